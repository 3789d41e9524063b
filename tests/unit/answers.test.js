// What the page makes of the solver's answers, as far as that needs no browser.

import assert from "node:assert/strict";
import test from "node:test";
import { findTour } from "../../lib/index.js";
import { loadAll } from "../../lib/load.js";
import { factsOf, merge, pack } from "../../lib/solver.js";
import english from "../../www/messages/en/reasons.js";
import { misfitsOf, revised } from "../../www/state/request.js";
import { squaresOf } from "../../www/views/gallery/tours.js";
import { lineOf, otherSeed, otherTour, startWithTour } from "../../www/worker/tries.js";
import { seeded } from "./random.js";

await loadAll();

const CORNER = { row: 0, col: 0 };
const boardOf = (rows, cols, more) => ({ size: { rows, cols }, start: CORNER, ...more });

test("another seed gives each tour of a small board once before any comes again", () => {
  for (const [request, closed, tours] of [
    [boardOf(3, 4, { open: true }), false, 2],
    [boardOf(5, 6), true, 8],
    [boardOf(3, 10), true, 16],
    [boardOf(6, 6, { symmetry: "quarter" }), true, 10],
  ]) {
    const line = (seed) => lineOf(merge({ ...request, seed }, false).squares, closed);
    const seen = [line(1n)];
    while (seen.length <= tours) seen.push(line(otherSeed({ ...request, seed: 1n }, closed, seen)));
    assert.equal(new Set(seen).size, tours);
    assert.equal(seen[tours], seen[0]);
  }
});

test("with a pattern, another seed gives another tour once both are combed", () => {
  const request = boardOf(6, 6, { pattern: "straight" });
  const line = (seed) =>
    lineOf(pack([...findTour({ size: "6", pattern: "straight", seed }).tour]), true);
  const seen = [line(1n)];
  while (seen.length < 5) seen.push(line(otherSeed({ ...request, seed: 1n }, true, seen)));
  assert.equal(new Set(seen).size, 5);
});

test("a loop is the board's only one, although it can be walked both ways", () => {
  const request = boardOf(3, 3, { holes: new Uint8Array(9).fill(1, 4, 5), seed: 1n });
  const seen = [lineOf(merge(request, false).squares, true)];
  assert.deepEqual(otherTour(request, true, seen), { seed: undefined, isOnly: true });
});

test("a start is offered exactly when some start has a tour", () => {
  const random = seeded(3);
  const answers = new Set();
  for (let round = 0; round < 150; round++) {
    const holes = new Uint8Array(30).map((_, place) => place > 0 && random(9) === 0);
    const request = boardOf(5, 6, { holes, open: true });
    const { proof } = merge(request, false);
    if (!proof) continue;
    const hasTour = (start) => Boolean(merge({ ...request, start }, false).squares);
    const starts = [...holes.keys()]
      .filter((place) => !holes[place])
      .map((place) => ({ row: Math.floor(place / 6), col: place % 6 }));
    const offered = startWithTour(request, proof);
    assert.equal(offered !== "none" && hasTour(offered), starts.some(hasTour));
    answers.add(typeof offered);
  }
  assert.deepEqual([...answers].sort(), ["object", "string"]);
});

test("a proof with several red squares explains both of its sums", () => {
  const proof = { squares: Array(6), neighbours: Array(4), needed: 5, available: 4 };
  assert.equal(
    english.tooFewMoves(proof, { hasEnd: true }),
    "The 3 red squares need 5 moves in or out, as one may be the end. A neighbour gives at most two, and their 2 amber neighbours can give only 4.",
  );
  assert.match(english.tooFewMoves({ ...proof, needed: 6 }, {}), /6 moves in or out, two each\./);
  assert.match(
    english.tooFewMoves(
      { ...proof, needed: 4 },
      { hasStart: true, hasEnd: true, isEndGiven: true },
    ),
    /as one is the start and one is the end\./,
  );
});

test("a symmetry fits only the boards that can have it", () => {
  const old = boardOf(10, 10, { symmetry: "quarter" });
  for (const [changes, why] of [
    [{ start: { row: 1, col: 1 } }, undefined],
    [{ size: { rows: 14, cols: 14 } }, undefined],
    [{ size: { rows: 8, cols: 8 } }, "noQuarterTurn"],
    [{ holes: new Uint8Array(100).fill(1, 44, 46) }, "symmetryNotOffered"],
    [{ end: { row: 0, col: 1 } }, "symmetryNotOffered"],
  ])
    assert.equal(misfitsOf(revised(old, changes))[0]?.refusal.kind, why);
});

test("Euler's tour fills one half of the board first, and is the same turned round", () => {
  const squares = squaresOf("euler");
  assert.ok(squares.slice(0, 32).every(({ row }) => row >= 4));
  assert.deepEqual(
    squares.slice(32),
    squares.slice(0, 32).map(({ row, col }) => ({ row: 7 - row, col: 7 - col })),
  );
  assert.ok(factsOf({ rows: 8, cols: 8 }, pack(squares)).halfTurn);
});
