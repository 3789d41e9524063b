import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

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

export default defineConfig(({ mode }) => ({
  base: "./",
  logLevel: "warn",
  build: { modulePreload: false },
  server: { watch: { ignored: ["**/target/**"] } },
  plugins: [mode === "offline" ? viteSingleFile() : contentSecurityPolicy],
}));
