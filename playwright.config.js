import { defineConfig } from "@playwright/test";
import { pathOf } from "./tools/browsers.js";

const PORT = process.env.TEST_PORT ?? "4179";
/** The tests run against the built site, from a subpath. */
const BASE = "/some/sub/path/";
const baseURL = `http://127.0.0.1:${PORT}${BASE}`;
const firefox = pathOf("firefox");

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { baseURL, viewport: { width: 1280, height: 720 }, locale: "en-GB" },
  webServer: {
    command: `npx vite preview --host 127.0.0.1 --port ${PORT} --strictPort --base ${BASE}`,
    url: baseURL,
  },
  projects: [
    { name: "chromium", use: { launchOptions: { executablePath: pathOf("chromium") } } },
    {
      name: "firefox",
      grep: /@main/,
      // A stock Firefox is driven over WebDriver BiDi, which is what this channel means.
      use: {
        browserName: "firefox",
        channel: firefox && "moz-firefox",
        launchOptions: { executablePath: firefox },
      },
    },
  ],
});
