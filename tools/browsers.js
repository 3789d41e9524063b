// Finds the browsers for tests and benchmarks, and installs any that are missing.

import { existsSync } from "node:fs";
import { onPath, output, run } from "./shell.js";

const BROWSERS = {
  chromium: {
    setting: "CHROMIUM_PATH",
    // The headless shell is Playwright's own default. It opens a page for a third of the work.
    names: ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
    debian: "chromium-headless-shell",
  },
  firefox: { setting: "FIREFOX_PATH", names: ["firefox-esr", "firefox"], debian: "firefox-esr" },
};

/** @typedef {keyof typeof BROWSERS} Name */

/** The browser named in its setting or found on PATH. Without one, Playwright uses its own. @param {Name} name */
export const pathOf = (name) => process.env[BROWSERS[name].setting] || onPath(BROWSERS[name].names);

/** @param {Name} name */
export async function install(name) {
  const playwright = await import("playwright-core");
  if (pathOf(name) || existsSync(playwright[name].executablePath())) return;
  const { debian } = BROWSERS[name];
  if (
    process.getuid?.() === 0 &&
    existsSync("/etc/debian_version") &&
    output("apt-get", ["update"]) !== undefined
  ) {
    // Ubuntu has no such package, or only a stub for a snap.
    const isReal = /^Version: (?!.*snap)/m.test(output("apt-cache", ["show", debian]) ?? "");
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    if (isReal)
      return run(
        "apt-get",
        [
          "install",
          "--yes",
          "--no-install-recommends",
          debian,
          "fonts-wqy-microhei",
          "fonts-dejavu-core",
        ],
        { env },
      );
  }
  run("npx", ["playwright", "install", ...(process.env.CI ? ["--with-deps"] : []), name]);
}

/** Serves the built site and opens Chromium, for a script to drive. */
export async function withSite(
  /** @type {(browser: import("playwright-core").Browser, url: string) => Promise<void>} */ work,
) {
  await install("chromium");
  const [{ chromium }, { preview }] = await Promise.all([
    import("playwright-core"),
    import("vite"),
  ]);
  const server = await preview({ preview: { host: "127.0.0.1", port: 0 } });
  const browser = await chromium.launch({ executablePath: pathOf("chromium") });
  try {
    await work(browser, server.resolvedUrls?.local[0] ?? "");
  } finally {
    await browser.close();
    await server.close();
  }
}
