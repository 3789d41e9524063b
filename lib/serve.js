#!/usr/bin/env node
// Serves the built page on loopback: `knights-tour-web [--port N]`.

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const USAGE = "Usage: knights-tour-web [--port N]   (0 takes any free port; the default is 8080)";
const HOST = "127.0.0.1";

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`knights-tour-web: ${message}`);
  process.exit(2);
}

function readOptions() {
  try {
    return parseArgs({
      options: { port: { type: "string" }, help: { type: "boolean", short: "h" } },
    }).values;
  } catch (error) {
    fail(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  }
}

// As in a shell, a variable that is empty counts as not set.
const { port = process.env.PORT || undefined, help } = readOptions();
if (help) {
  console.log(USAGE);
  process.exit(0);
}
if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65536)) {
  fail(`a port is a whole number from 0 to 65535, not "${port}"`);
}

const server = createServer(
  sirv(fileURLToPath(new URL("../dist", import.meta.url)), { dev: true }),
);
server.on("listening", () => {
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Knight's tour: http://${HOST}:${bound.port}/`);
});
server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  // If the usual port is taken and none was asked for, any will do.
  if (port === undefined && error.code === "EADDRINUSE") server.listen(0, HOST);
  else fail(error.message);
});
server.listen(Number(port ?? 8080), HOST);
