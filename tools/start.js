// Builds the site and serves it.

import "./build.js";

await import("../lib/serve.js");
