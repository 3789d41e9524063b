// The npm package, installed outside the checkout as its users would.

import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import test, { after } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import spawn from "cross-spawn";
import { chromium } from "playwright-core";
import treeKill from "tree-kill";
import { build, preview } from "vite";
import which from "which";
import { pathOf } from "../../tools/browsers.js";
import {
  checkout,
  examples,
  folder,
  gitUrl,
  repository,
  run,
  scratch,
  searchPath,
  withPath,
} from "./common.js";

const browser = await chromium.launch({ executablePath: pathOf("chromium") });
after(() => browser.close());

test("a fresh clone installs the packages that its own tools need", () => {
  const clone = join(scratch, "fresh clone");
  run(scratch, "git", ["clone", repository, clone]);
  const script = `import "./tools/browsers.js";
    import { setUp } from "./tools/setup.js";
    import { output } from "./tools/shell.js";
    setUp();
    console.log(output("npx", ["--no", "--", "vite", "--version"]));`;
  assert.match(run(clone, process.execPath, ["--input-type=module", "--eval", script]), /^vite\//);
});

function installPackage(name, source, options) {
  const project = folder(name, { "package.json": '{ "type": "module" }' });
  run(project, "npm", ["install", "--no-audit", "--no-fund", source], options);
  for (const example of examples("js")) {
    // An example states what it prints in comments that begin with an arrow.
    const expected = [...example.matchAll(/\/\/ → (.*)/g)].map((match) => `${match[1]}\n`).join("");
    assert.equal(
      run(project, process.execPath, ["--input-type=module", "--eval", example], options),
      expected,
    );
  }
  return project;
}

async function assertServes(project, options) {
  const server = spawn("npx", ["--no", "--", "knights-tour-web", "--port", "0"], {
    cwd: project,
    ...options,
  });
  try {
    const [url] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//);
    const page = await browser.newPage({ locale: "en" });
    await page.goto(`${url}?step=12`);
    await page.getByText("Step 12 of 64").waitFor();
  } finally {
    // The server is a child of npx, or of its shell.
    await promisify(treeKill)(server.pid);
  }
}

const ELEMENT = '<knights-tour lang="en" size="8x8" start="d4" step="1"></knights-tour>';

async function assertWorksInBrowsers(project) {
  const script = (from) =>
    `<script type="module">import { solve } from "${from}"; document.body.append("length " + solve({ rows: 8, cols: 9 }).tour.length)</script>`;
  const bundled = `${ELEMENT}<script type="module">import "knights-tour/element"</script>`;
  writeFileSync(join(project, "index.html"), bundled + script("knights-tour"));
  await build({ root: project, configFile: false, logLevel: "error" });
  // Once bundled, and once as the plain files that were installed.
  cpSync(join(project, "node_modules/knights-tour"), join(project, "dist/plain"), {
    recursive: true,
  });
  writeFileSync(
    join(project, "dist/plain.html"),
    `${ELEMENT}<script src="plain/dist/knights-tour-element.js"></script>${script("./plain/lib/index.js")}`,
  );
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
      await page.getByText("Step 1 of 64 · d4").waitFor();
    }
  } finally {
    await server.close();
  }
  // Each example of the manual, as a file beside the one script.
  const files = join(project, "dist/plain/dist");
  for (const example of examples("html")) {
    writeFileSync(join(files, "example.html"), `<!doctype html><html lang="en">${example}`);
    const page = await browser.newPage({ offline: true });
    await page.goto(pathToFileURL(join(files, "example.html")).href);
    await page
      .getByText(/Step \d+ of/)
      .first()
      .waitFor();
  }
}

function assertTyped(project) {
  const source = `import { solve } from "knights-tour";
    import "knights-tour/element";
    const solution = solve({ rows: 8, cols: 8 });
    export const step: bigint | undefined = solution.kind === "closed" ? solution.tour.stepOf({ row: 0, col: 1 }) : 0n;
    // @ts-expect-error
    solve(8);
    export const rows: number[] = [...(solve("8x8", "d4").tour ?? [])].map(({ row }) => row);
    document.querySelector("knights-tour")?.addEventListener("step", ({ detail }) => detail.step + 1n);`;
  writeFileSync(join(project, "user.ts"), source);
  run(project, which.sync("tsc", { path: join(checkout, "node_modules/.bin") }), [
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "user.ts",
  ]);
}

/** Options for a process that has no part of Rust on its PATH. */
function withoutRust() {
  const rust = ["cargo", "rustc", "rustup"];
  const has = (path, program) => which.sync(program, { path, nothrow: true });
  const folders = searchPath.filter((path) => !rust.some((program) => has(path, program)));
  // These may have shared a folder with Rust, as in /usr/bin.
  const links = folder("links");
  for (const program of ["node", "npm", "npx", "sh"]) {
    const found = which.sync(program, { nothrow: true });
    if (found && !has(folders.join(delimiter), program)) symlinkSync(found, join(links, program));
  }
  const options = withPath([...folders, links]);
  for (const program of rust)
    assert.equal(spawn.sync(program, ["--version"], options).error?.code, "ENOENT", program);
  return options;
}

test("the npm package works from its tarball without Rust", async () => {
  const tarball = run(checkout, "npm", ["pack", "--pack-destination", scratch], {
    env: process.env,
  })
    .trim()
    .split("\n")
    .at(-1);
  const noRust = withoutRust();
  const packed = installPackage("from tarball", join(scratch, tarball), noRust);
  assertTyped(packed);
  await assertWorksInBrowsers(packed);
  await assertServes(packed, noRust);
  const offline = await browser.newPage({ locale: "en", offline: true });
  cpSync(
    join(packed, "node_modules/knights-tour/dist/knights-tour.html"),
    join(scratch, "alone.html"),
  );
  await offline.goto(`${pathToFileURL(join(scratch, "alone.html"))}?step=12`);
  await offline.getByText("Step 12 of 64").waitFor();
});

test("the npm package works from a git URL", async () => {
  const cloned = installPackage("from-git-url", `git+${gitUrl}`);
  await assertWorksInBrowsers(cloned);
  await assertServes(cloned);
});
