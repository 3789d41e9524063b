// The order of the page's folders, as docs/architecture.md lists it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import test from "node:test";

const [, listing] = /^www\/\n(.*?)^lib\//ms.exec(readFileSync("docs/architecture.md", "utf8"));
const LINES = listing
  .trimEnd()
  .split("\n")
  .map((line) => line.trim().split(/ {2,}/)[0].replaceAll("/", "").split(", "));

const partOf = (path) => path.split("/")[0];
const lineOf = (path) => LINES.findIndex((parts) => parts.includes(partOf(path)));

test("a folder of the page imports only from those listed below it", () => {
  const files = readdirSync("www", { recursive: true })
    .map((file) => file.replaceAll(sep, "/"))
    .filter((file) => file.endsWith(".js"));
  const imports = files.flatMap((file) => {
    // Comments may name a type from anywhere.
    const code = readFileSync(`www/${file}`, "utf8").replace(/\/\*\*.*?\*\//gs, "");
    const paths = Array.from(code.matchAll(/(?:from |import\(?\s*)"(\.[^"]*)"/g), ([, path]) =>
      posix.join(posix.dirname(file), path),
    );
    return paths.filter((path) => !path.startsWith("..")).map((path) => [file, path]);
  });
  assert.ok(imports.length > files.length);
  const isWrong = ([file, path]) =>
    lineOf(file) < 0 || (partOf(file) !== partOf(path) && lineOf(path) <= lineOf(file));
  assert.deepEqual(imports.filter(isWrong), []);
});
