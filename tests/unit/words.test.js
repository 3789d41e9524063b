// The types see every word, but the page has only those of the tabs that have been opened.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const WWW = new URL("../../www/", import.meta.url);
const REGISTRY = new URL("views/registry.js", WWW);
const source = (file) => readFileSync(file, "utf8").replace(/\/\*.*?\*\//gs, "");

/** The page's files that `entry` can load, without the views that the registry fetches. */
function filesUnder(entry) {
  const files = new Set([entry.href]);
  for (const href of files) {
    for (const [, how, path] of source(new URL(href)).matchAll(/(from |import\()"(\..*?\.js)"/g)) {
      const next = new URL(path, href).href;
      const hasOwnWords =
        how !== "from " && (href === REGISTRY.href || /^\.\/(facts|poster-menu)/.test(path));
      if (next.startsWith(WWW.href) && !hasOwnWords) files.add(next);
    }
  }
  return [...files];
}

const views = [...source(REGISTRY).matchAll(/import\("([^"]*)"\),\s*(\[.*?\])/g)];
const partsOfEntry = [
  ["../main.js", []],
  ["../panel/facts.js", ["facts"]],
  ["../panel/poster-menu.js", ["poster"]],
  ...views.map(([, path, parts]) => [path, JSON.parse(parts)]),
];

test("a view uses only the words that are fetched with it", async () => {
  assert.ok(partsOfEntry.length >= 8);
  const missing = [];
  for (const [entry, parts] of partsOfEntry) {
    const words = {};
    for (const name of ["page", "reasons", "export", ...parts]) {
      Object.assign(words, (await import(new URL(`messages/en/${name}.js`, WWW))).default);
    }
    for (const href of filesUnder(new URL(entry, REGISTRY))) {
      for (const [, word] of source(new URL(href)).matchAll(/\bt\.(\w+)/g)) {
        if (!(word in words)) missing.push(`${entry}: ${word} in ${href.slice(WWW.href.length)}`);
      }
    }
  }
  assert.deepEqual(missing, []);
});

test("no part of the words replaces a word of another", async () => {
  const names = [];
  for (const part of readdirSync(new URL("messages/en/", WWW)))
    names.push(...Object.keys((await import(new URL(`messages/en/${part}`, WWW))).default));
  assert.deepEqual(
    names.filter((name, i) => names.indexOf(name) !== i),
    [],
  );
});
