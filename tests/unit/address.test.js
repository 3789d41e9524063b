import assert from "node:assert/strict";
import test from "node:test";
import { decodeMoves, encodeMoves, formatAddress, parseAddress } from "../../www/address.js";
import { load } from "../../www/solver.js";

await load();

const DEFAULTS = {
  view: "tour",
  size: { rows: 8, cols: 8 },
  start: { row: 0, col: 0 },
  open: false,
  moves: "",
  step: undefined,
  camera: undefined,
  follow: false,
  path: true,
  numbers: true,
  labels: undefined,
  lang: undefined,
};

/** Released links and what they mean. Entries may be added, but never changed. */
const LINKS = {
  "?size=8x8&start=0,0&step=12&lang=en": { step: 12n, lang: "en" },
  "?size=10x12&start=3,4&hide=path,numbers&labels=numbers&lang=zh": {
    size: { rows: 10, cols: 12 },
    start: { row: 3, col: 4 },
    path: false,
    numbers: false,
    labels: "numbers",
    lang: "zh",
  },
  "?size=1000000000x1000000000&start=0,0&step=999999999999999999&camera=999999990.25,7.5,12&follow=1":
    {
      size: { rows: 1e9, cols: 1e9 },
      step: 999999999999999999n,
      camera: { row: 999999990.25, col: 7.5, span: 12 },
      follow: true,
    },
  "?size=8x8&start=0,0&method=backtrack": { view: "backtrack" },
  "?size=8x8&start=0,0&method=warnsdorff&open=1": { view: "warnsdorff", open: true },
  "?size=8x8&start=0,0&view=story&step=4": { view: "story", step: 4n },
  "?size=8x8&start=0,0&view=race": { view: "race" },
  "?size=8x8&start=0,0&view=check": { view: "check" },
  "?size=8x8&start=0,0&view=play&moves=tjx": { view: "play", moves: "tjx" },
};

test("released links mean what they meant, and are written the same way", () => {
  for (const [query, meaning] of Object.entries(LINKS)) {
    assert.deepEqual(parseAddress(query), { address: { ...DEFAULTS, ...meaning }, problems: [] });
    assert.equal(formatAddress({ ...DEFAULTS, ...meaning }), query);
  }
});

test("other spellings are understood, and unknown parameters ignored", () => {
  const parsed = parseAddress("?size=8%C3%978&start=A8&method=DIVIDE&lang=zh-CN&utm_source=x");
  assert.deepEqual(parsed, { address: { ...DEFAULTS, lang: "zh" }, problems: [] });
});

test("each bad parameter is reported and left out", () => {
  const { address, problems } = parseAddress(
    "?size=0&start=9,9&step=65&view=x&camera=1,,3&moves=Z&lang=fr&hide=all",
  );
  assert.deepEqual(address, DEFAULTS);
  assert.deepEqual(problems.map(({ name }) => name).sort(), [
    "camera",
    "hide",
    "lang",
    "moves",
    "size",
    "start",
    "step",
    "view",
  ]);
});

test("each of the eight moves has its letter", () => {
  const squares = decodeMoves({ row: 4, col: 4 }, "bdfjptvx");
  const offsets = squares
    .slice(1)
    .map(({ row, col }, i) => [row - squares[i].row, col - squares[i].col].join());
  assert.deepEqual(offsets, ["-2,-1", "-2,1", "-1,-2", "-1,2", "1,-2", "1,2", "2,-1", "2,1"]);
  assert.equal(encodeMoves(squares), "bdfjptvx");
});
