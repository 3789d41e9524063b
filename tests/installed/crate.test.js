// The crate and the command, installed outside the checkout as their users would.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import which from "which";
import {
  env,
  examples,
  folder,
  gitUrl,
  repository,
  run,
  scratch,
  searchPath,
  withPath,
} from "./common.js";

/** Runs a line in a POSIX shell. Git has one even on Windows, and uses it for an alias with "!". */
const runInShell = (cwd, line, options) =>
  run(cwd, "git", ["-c", `alias.line=!${line}`, "line"], options);

function installCommand(name, ...source) {
  const root = folder(name);
  run(root, "cargo", ["install", "--debug", "--locked", "--root", root, ...source]);
  const bin = join(root, "bin");
  const printed = run(root, which.sync("knights-tour", { path: bin }), [], { input: "5 6 1 2" });
  assert.equal(printed, readFileSync("tests/golden/5x6.plain", "utf8"));
  return bin;
}

function unpackedCrate() {
  run(repository, "cargo", ["package", "--locked", "--no-verify"]);
  const packages = join(env.CARGO_TARGET_DIR, "package");
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  // GNU tar would take a Windows drive letter for the name of a host.
  const input = readFileSync(join(packages, `knights-tour-${version}.crate`));
  run(scratch, "tar", ["xzf", "-"], { input });
  return join(scratch, `knights-tour-${version}`);
}

test("the packaged crate installs, and every command in the docs prints what they say", () => {
  const bin = installCommand("from package", "--path", unpackedCrate());
  const cwd = folder("examples");
  const commands = examples("console").flatMap((block) =>
    block.split(/^\$ (?!echo \$\?)/m).slice(1),
  );
  for (const example of commands) {
    // A command must succeed, unless the docs go on to show its status.
    const [shown, status = 0] = example.split("$ echo $?\n");
    const [command, ...expected] = shown.split("\n");
    const options = { ...withPath([bin, ...searchPath]), status: Number(status) };
    const printed = runInShell(cwd, `{ ${command}; } 2>&1`, options);
    assert.equal(printed.replace(/ +$/gm, "").trim(), expected.join("\n").trim(), command);
  }
});

test("the command installs from a git URL", () => {
  installCommand("from git", "--git", gitUrl);
});

function assertLibraryWorks(name, source) {
  const project = folder(name, {
    "Cargo.toml": `[package]\nname = "user"\nedition = "2024"\n[[bin]]\nname = "user"\npath = "main.rs"\n[dependencies]\nknights-tour = { ${source}, default-features = false }`,
    "main.rs":
      'fn main() { print!("{:?}", knights_tour::solve("8".parse().unwrap(), Default::default())) }',
  });
  assert.match(run(project, "cargo", ["run"]), /closed 8x8 from 0,0/);
  const crates = run(project, "cargo", ["tree", "--prefix=none", "--target=all"]).match(/^\S+/gm);
  assert.ok(crates.includes("serde_json"), "the tree lists the library's own dependencies");
  const unwanted = /^(clap|signal-hook|tempfile|wasm-bindgen|js-sys|web-sys|tsify)/;
  assert.deepEqual(
    crates.filter((name) => unwanted.test(name)),
    [],
  );
}

test("the library works from its package and from a git URL, without the command's or the page's dependencies", () => {
  assertLibraryWorks("rust-user", `path = ${JSON.stringify(unpackedCrate())}`);
  assertLibraryWorks("rust-git-user", `git = "${gitUrl}"`);
});
