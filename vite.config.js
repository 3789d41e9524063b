import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

/**
 * The oldest browsers in which everything works. Chrome's is set by CSS subgrid, Firefox's by
 * `ClipboardItem`, and Safari's by wasm's vector instructions.
 */
const target = ["chrome117", "edge117", "firefox127", "safari16.4", "ios16.4"];

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "connect-src 'self'",
  "img-src 'self' data: blob:",
  "worker-src blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** A static host cannot be asked to send the policy as a header. @type {import("vite").Plugin} */
const contentSecurityPolicy = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace(
      "<title>",
      `<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n    <title>`,
    ),
};

/** A classic script is read in its host page's encoding, which may be GBK. @type {import("vite").Plugin} */
const asciiOnly = {
  name: "ascii-only",
  generateBundle(_, files) {
    const escaped = (/** @type {string} */ unit) =>
      `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    for (const file of Object.values(files))
      if (file.type === "chunk") file.code = file.code.replace(/[\u0080-\uffff]/g, escaped);
  },
};

/** One classic script with everything in it, which also runs from `file://`. @type {import("vite").UserConfig} */
const element = {
  plugins: [asciiOnly],
  build: {
    target,
    lib: {
      entry: "www/element.js",
      formats: ["iife"],
      name: "knightsTour",
      fileName: () => "knights-tour-element.js",
    },
    emptyOutDir: false,
  },
  // The wasm's address is a data URL, so any base will do.
  define: { "import.meta.url": '"about:blank"' },
};

export default defineConfig(({ mode }) => ({
  base: "./",
  logLevel: "warn",
  build: { target, modulePreload: false },
  server: { watch: { ignored: ["**/target/**"] } },
  plugins: [mode === "offline" ? viteSingleFile() : contentSecurityPolicy],
  ...(mode === "element" && element),
}));
