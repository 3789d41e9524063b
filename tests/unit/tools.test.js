// The build tools: how they start other programs, and which Nodes they accept.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import semver from "semver";
import { isInRange } from "../../tools/setup.js";
import { onPath, output } from "../../tools/shell.js";
import { evaluate } from "./node.js";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const { engines } = readJson("package.json");

test("arguments with spaces and shell characters arrive whole", (t) => {
  const cwd = mkdtempSync(join(tmpdir(), "knights tour "));
  t.after(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, "echo.js"), "console.log(JSON.stringify(process.argv.slice(2)))");
  writeFileSync(join(cwd, "package.json"), '{ "scripts": { "start": "node echo.js" } }');
  const args = ["two words", "C:\\My Files\\", "", "a&b|c;d", "<(x)>", "$HOME", "*", "it's", "马"];
  for (const [program, ...first] of [
    ["node", join(cwd, "echo.js")],
    ["npm", "start", "--silent", "--"],
  ]) {
    assert.equal(output(program, [...first, ...args], { cwd }), JSON.stringify(args), program);
  }
});

test("a program that is missing or fails has no output, and stops a run", () => {
  assert.equal(output("no-such-program", []), undefined);
  assert.equal(output("node", ["--eval", "console.log(1); process.exit(3)"]), undefined);
  const ended = evaluate('import { run } from "./tools/shell.js"; run("no-such-program", ["x"])');
  assert.equal(ended.status, 1);
  assert.match(ended.stderr, /^Failed: no-such-program x\n.*ENOENT/);
});

test("the first of several programs that is on PATH is found", () => {
  const node = onPath(["no-such-program", "node", "npm"]);
  assert.equal(output(node, ["--print", "6 * 7"]), "42");
  assert.equal(onPath(["no-such-program"]), undefined);
});

test("engines and the set-up admit exactly the Nodes that the tools and the library run on", () => {
  const packages = Object.entries(readJson("package-lock.json").packages).filter(
    ([path, { optional }]) => path && !optional,
  );
  const getBuiltinModule = "^20.16.0 || >=22.3.0";
  const needs = [getBuiltinModule, ...packages.map(([, { engines }]) => engines?.node ?? "*")];
  for (let major = 16; major <= 30; major++) {
    for (let minor = 0; minor <= 30; minor++) {
      const version = `${major}.${minor}.0`;
      const works = needs.every((range) => semver.satisfies(version, range));
      assert.equal(semver.satisfies(version, engines.node), works, `engines: ${version}`);
      assert.equal(isInRange(version, engines.node), works, `set-up: ${version}`);
    }
  }
});

test("the set-up tells a user of another Node which to install", () => {
  const { status, stderr } = evaluate(`import { setUp } from "./tools/setup.js";
    Object.defineProperty(process.versions, "node", { value: "22.11.0" });
    setUp();`);
  const advice = "Install Node 20.19.0 or a later 20.x, or 22.12.0 or later.";
  assert.deepEqual([status, stderr], [1, `Node 22.11.0 is not supported. ${advice}\n`]);
});

test("an unknown stage of the tests is refused before any is run", () => {
  const ended = spawnSync(process.execPath, ["tools/test.js", "unit", "units"], {
    encoding: "utf8",
  });
  const advice = "Choose from: build lint unit rust browser installed";
  assert.deepEqual(
    [ended.status, ended.stdout, ended.stderr],
    [1, "", `There is no stage "units". ${advice}\n`],
  );
});
