// The crate, the command and the npm package, installed outside the checkout as their users would.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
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
import { delimiter, join, resolve } from "node:path";
import test, { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { build, preview } from "vite";
import { pathOf } from "../../tools/browsers.js";

const checkout = resolve(".");
const scratch = mkdtempSync(join(tmpdir(), "knights-tour-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

// Dependencies are compiled once for all of these, and kept between runs.
const env = { ...process.env, CARGO_TARGET_DIR: join(checkout, "target/installed") };
const run = (cwd, program, args, options) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe", ...options });

function folder(name, files = {}) {
  const path = join(scratch, name);
  mkdirSync(path, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(path, file), text);
  return path;
}

/** A git repository of the files as they are now, committed or not. */
const repository = folder("repository");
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
const gitUrl = pathToFileURL(repository).href;

/** The fenced blocks of one language in the READMEs and the docs. */
function examples(language) {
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

function installCommand(name, ...source) {
  const root = folder(name);
  run(root, "cargo", ["install", "--debug", "--locked", "--root", root, ...source]);
  const printed = run(root, join(root, "bin/knights-tour"), [], { input: "5 6 1 2" });
  assert.equal(printed, readFileSync("tests/golden/5x6.plain", "utf8"));
  return join(root, "bin");
}

function unpackedCrate() {
  run(repository, "cargo", ["package", "--locked", "--no-verify"]);
  const packages = join(env.CARGO_TARGET_DIR, "package");
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  run(scratch, "tar", ["xzf", join(packages, `knights-tour-${version}.crate`)]);
  return join(scratch, `knights-tour-${version}`);
}

test("the packaged crate installs, and every command in the docs prints what they say", () => {
  const bin = installCommand("from-package", "--path", unpackedCrate());
  const cwd = folder("examples");
  for (const example of examples("console").flatMap((block) => block.split(/^\$ /m).slice(1))) {
    const [command, ...expected] = example.split("\n");
    const printed = run(cwd, "sh", ["-c", `{ ${command}; } 2>&1; true`], {
      env: { PATH: bin + delimiter + env.PATH },
    });
    assert.equal(printed.replace(/ +$/gm, "").trim(), expected.join("\n").trim(), command);
  }
});

test("the command installs from a git URL", () => {
  installCommand("from-git", "--git", gitUrl);
});

test("the library has no dependencies", () => {
  const project = folder("rust-user", {
    "Cargo.toml": `[package]\nname = "user"\nedition = "2024"\n[[bin]]\nname = "user"\npath = "main.rs"\n[dependencies]\nknights-tour = { path = ${JSON.stringify(unpackedCrate())}, default-features = false }`,
    "main.rs":
      'fn main() { print!("{:?}", knights_tour::solve("8".parse().unwrap(), Default::default())) }',
  });
  assert.match(run(project, "cargo", ["run"]), /closed 8x8 from 0,0/);
  assert.deepEqual(run(project, "cargo", ["tree", "--prefix=none"]).match(/^\S+/gm), [
    "user",
    "knights-tour",
  ]);
});

function installPackage(name, source, options) {
  const project = folder(name, { "package.json": '{ "type": "module" }' });
  run(project, "npm", ["install", "--no-audit", "--no-fund", source], options);
  for (const example of examples("js")) {
    // An example states what it prints in comments that begin with an arrow.
    const expected = [...example.matchAll(/\/\/ → (.*)/g)].map((match) => `${match[1]}\n`).join("");
    assert.equal(
      run(project, process.execPath, ["--input-type=module", "--eval", example]),
      expected,
    );
  }
  return project;
}

async function assertServes(project, browser) {
  const server = spawn("npx", ["--no", "--", "knights-tour-web", "--port", "0"], {
    cwd: project,
    detached: true,
  });
  try {
    const [url] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//);
    const page = await browser.newPage({ locale: "en" });
    await page.goto(`${url}?step=12`);
    await page.getByText("Step 12 of 64").waitFor();
  } finally {
    process.kill(-server.pid);
  }
}

async function assertWorksInBrowsers(project, browser) {
  const script = (from) =>
    `<script type="module">import { solve } from "${from}"; document.body.append("length " + solve({ rows: 8, cols: 9 }).tour.length)</script>`;
  writeFileSync(join(project, "index.html"), script("knights-tour"));
  await build({ root: project, configFile: false, logLevel: "error" });
  // Once bundled, and once as the plain files that were installed.
  cpSync(join(project, "node_modules/knights-tour"), join(project, "dist/plain"), {
    recursive: true,
  });
  writeFileSync(join(project, "dist/plain.html"), script("./plain/lib/index.js"));
  const server = await preview({
    root: project,
    configFile: false,
    preview: { host: "127.0.0.1", port: 0 },
  });
  try {
    for (const path of ["", "plain.html"]) {
      const page = await browser.newPage();
      await page.goto(server.resolvedUrls.local[0] + path);
      await page.getByText("length 72").waitFor();
    }
  } finally {
    await server.close();
  }
}

function assertTyped(project) {
  const source = `import { solve } from "knights-tour";
    const solution = solve({ rows: 8, cols: 8 });
    export const step: bigint | undefined = solution.kind === "closed" ? solution.tour.stepOf({ row: 0, col: 1 }) : 0n;
    // @ts-expect-error
    solve("8x8");`;
  writeFileSync(join(project, "user.ts"), source);
  run(project, join(checkout, "node_modules/.bin/tsc"), [
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "user.ts",
  ]);
}

test("the npm package works from its tarball without Rust, and from a git URL", async (t) => {
  const browser = await chromium.launch({ executablePath: pathOf("chromium") });
  t.after(() => browser.close());
  const tarball = run(checkout, "npm", ["pack", "--pack-destination", scratch], {
    env: process.env,
  })
    .trim()
    .split("\n")
    .at(-1);
  const PATH = env.PATH.split(delimiter)
    .filter((path) => !existsSync(join(path, "cargo")) || existsSync(join(path, "node")))
    .join(delimiter);
  const packed = installPackage("from-tarball", join(scratch, tarball), { env: { ...env, PATH } });
  assertTyped(packed);
  await assertWorksInBrowsers(packed, browser);
  await assertServes(packed, browser);
  const offline = await browser.newPage({ locale: "en", offline: true });
  cpSync(
    join(packed, "node_modules/knights-tour/dist/knights-tour.html"),
    join(scratch, "alone.html"),
  );
  await offline.goto(`${pathToFileURL(join(scratch, "alone.html"))}?step=12`);
  await offline.getByText("Step 12 of 64").waitFor();
  await assertServes(installPackage("from-git-url", `git+${gitUrl}`), browser);
});
