// `npm run test:programs`. It is apart from `npm test` because it needs Python and a JDK.

import { defineConfig } from "@playwright/test";
import base from "../../playwright.config.js";

export default defineConfig({
  ...base,
  testDir: ".",
  outputDir: "../../test-results",
  timeout: 300_000,
  use: { ...base.use, actionTimeout: 30_000, permissions: ["clipboard-read", "clipboard-write"] },
  webServer: { ...base.webServer, cwd: "../.." },
  projects: base.projects.filter(({ name }) => name === "chromium"),
});
