// What the tests of installing share: a scratch folder, a git repository of the project, and the docs.

import assert from "node:assert/strict";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import spawn from "cross-spawn";

export const checkout = resolve(".");
export const scratch = mkdtempSync(join(tmpdir(), "knights-tour-"));
after(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

export const env = {
  ...process.env,
  // Dependencies are kept between runs. Each test file has a folder, since Cargo locks it.
  CARGO_TARGET_DIR: join(checkout, "target/installed", basename(process.argv[1], ".test.js")),
  // Every install compiles the solver anew, and optimising it would take most of the time.
  CARGO_INCREMENTAL: "0",
  CARGO_PROFILE_DEV_DEBUG: "false",
  CARGO_PROFILE_DEV_OPT_LEVEL: "0",
  CARGO_PROFILE_WASM_OPT_LEVEL: "0",
  CARGO_PROFILE_WASM_LTO: "false",
};
// Windows spells this name "Path", and only `process.env` itself ignores the case.
export const searchPath = process.env.PATH.split(delimiter);
export const withPath = (folders) => ({ env: { ...env, PATH: folders.join(delimiter) } });

/** What a program prints. It must end with the given status. */
export function run(cwd, program, args, { status = 0, ...options } = {}) {
  const result = spawn.sync(program, args, { cwd, env, encoding: "utf8", ...options });
  assert.ifError(result.error);
  assert.equal(
    result.status,
    status,
    `${program} ${args.join(" ")}\n${result.stdout}${result.stderr}`,
  );
  return result.stdout;
}

export function folder(name, files = {}) {
  const path = join(scratch, name);
  mkdirSync(path, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(path, file), text);
  return path;
}

/** A git repository of the files as they are now, committed or not. */
export const repository = folder("repository");
for (const file of run(checkout, "git", ["ls-files", "--cached", "--others", "--exclude-standard"])
  .trim()
  .split("\n")) {
  if (existsSync(file)) cpSync(file, join(repository, file));
}
run(repository, "git", ["init"]);
run(repository, "git", ["add", "."]);
run(repository, "git", [
  "-c",
  "user.name=test",
  "-c",
  "user.email=test@example.invalid",
  "commit",
  "--no-gpg-sign",
  "-m",
  "test",
]);
export const gitUrl = pathToFileURL(repository).href;

/** The fenced blocks of one language in the READMEs and the docs. */
export function examples(language) {
  const pages = [
    "README.md",
    "README.zh.md",
    ...readdirSync("docs")
      .filter((name) => name.endsWith(".md"))
      .map((name) => `docs/${name}`),
  ];
  const fence = new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm");
  const found = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(fence)].map((match) => match[1]),
  );
  assert.notEqual(found.length, 0);
  return found;
}
