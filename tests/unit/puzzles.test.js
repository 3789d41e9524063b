// Puzzles and patterns through the npm package, and a puzzle's sheet without a browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import {
  check,
  findTour,
  makePuzzle,
  parseBoard,
  parsePuzzle,
  solvePuzzle,
  writePuzzle,
} from "../../lib/index.js";
import { decodePuzzle, encodePuzzle } from "../../www/answer/puzzle.js";
import { localDate, noteSolvedToday, runOfDays } from "../../www/state/effort.js";
import { save } from "../../www/state/saves.js";
import { todaysPuzzle } from "../../www/views/puzzle/choose.js";
import { Sheet } from "../../www/views/puzzle/sheet.js";

test("every case gets its verdict in wasm, with a tour through the given steps", () => {
  for (const line of readFileSync("tests/cases/puzzles.jsonl", "utf8").trim().split("\n")) {
    const { table, solutions } = JSON.parse(line);
    const puzzle = parsePuzzle(table.join("\n"));
    const { kind, tour } = solvePuzzle(puzzle);
    assert.equal(kind, solutions);
    if (!tour) continue;
    assert.match(check([...tour], { size: puzzle.size, holes: puzzle.holes }).kind, /closed|open/);
    for (const { square, step } of puzzle.given) assert.deepEqual(tour.squareAt(step), square);
  }
});

test("a puzzle is made, written, read and solved", () => {
  const puzzle = makePuzzle({ size: "5x5", holes: ["c3"], level: "hard", seed: 3 });
  assert.deepEqual(parsePuzzle(writePuzzle(puzzle)), puzzle);
  assert.equal(solvePuzzle(writePuzzle(puzzle)).kind, "one");
  assert.equal(makePuzzle({ size: "4x4" }), undefined);
  const far = {
    size: "5x5",
    given: [
      { square: "a5", step: 1 },
      { square: "e1", step: 3 },
    ],
  };
  assert.deepEqual(solvePuzzle(far).reason, { kind: "tooFar", from: 1, to: 3, moves: 4 });
  assert.deepEqual(solvePuzzle({ size: "8", given: [] }, { budget: 1 }), { kind: "gaveUp" });
});

test("a bad puzzle or pattern is refused with its kind", () => {
  const given = (...steps) => ({
    size: "5",
    given: steps.map((step, col) => ({ square: { row: 0, col }, step })),
  });
  for (const [kind, call] of [
    ["badRequest", () => solvePuzzle(undefined)],
    ["badRequest", () => solvePuzzle(given(1.5))],
    ["badRequest", () => solvePuzzle({ ...given(), start: "a1" })],
    ["badRequest", () => makePuzzle({ size: "5", level: "evil" })],
    ["badRequest", () => makePuzzle({ size: "5", seed: -1 })],
    ["badStep", () => solvePuzzle(given(26))],
    ["stepTwice", () => solvePuzzle(given(2, 2))],
    ["tooLargeForPuzzle", () => makePuzzle({ size: "1000000000" })],
    ["badRequest", () => findTour({ size: "8", pattern: "spiral" })],
    ["badRequest", () => findTour({ size: "8", pattern: "whirl", weave: { size: "8" } })],
    ["figureSize", () => findTour({ size: "8", weave: "..\n.." })],
    ["tooLargeForPattern", () => findTour({ size: "1000000000", weave: { size: "1000000000" } })],
  ])
    assert.throws(call, { kind }, String(call));
});

test("each pattern has the same tour as natively, in tests/patterns.rs", () => {
  const figure = "......######\n".repeat(12);
  const sum = (request) =>
    [...findTour({ size: "12", ...request }).tour].reduce(
      (sum, { row, col }) => (sum * 31 + row * 12 + col) % 1_000_003,
      0,
    );
  const sums = [
    { pattern: "straight" },
    { pattern: "untangled" },
    { pattern: "whirl" },
    { weave: figure },
  ].map((request) => [sum(request), sum({ ...request, seed: 7, symmetry: "half" })]);
  assert.deepEqual(sums, [
    [143966, 89999],
    [153694, 596346],
    [843543, 241022],
    [68443, 749146],
  ]);
  assert.equal(sum({ weave: parseBoard(figure) }), sums[3][0]);
});

const SMALL = "1.0.0.10_12.0.0.0_0.0.0.0";
const at = (row, col) => ({ row, col });
function sheetOf(given) {
  save({ puzzles: [] });
  return new Sheet(decodePuzzle(given), { given });
}

test("a link spells a puzzle with its holes, and nothing else is taken for one", () => {
  for (const text of [SMALL, "1.0.0_0.x.0_0.0.8"])
    assert.equal(encodePuzzle(decodePuzzle(text)), text);
  for (const text of ["", "1.0_0", "1.a", "1..0"]) assert.equal(decodePuzzle(text), undefined);
  assert.throws(() => decodePuzzle("1.1.0"), { kind: "stepTwice" });
});

test("writing carries on past written numbers, either way, and refuses what is no move", () => {
  const sheet = sheetOf(SMALL);
  assert.equal(sheet.write(at(0, 1)).step, 1);
  assert.deepEqual([sheet.write(at(1, 2)), sheet.next], [undefined, 3]);
  sheet.select(12);
  assert.equal(sheet.next, 11);
  assert.equal(sheet.write(at(0, 2)).step, 10);
  sheet.write(at(2, 2));
  assert.equal(sheet.next, 9);
  sheet.erase([sheet.erasable]);
  assert.deepEqual([sheet.next, sheet.own.length], [11, 1]);
  sheet.undo();
  assert.deepEqual(new Sheet(sheet.puzzle, { given: SMALL }).own, sheet.own);
});

test("the puzzle of a day is the same for all, and days in a row are counted", () => {
  assert.deepEqual(todaysPuzzle("2027-01-03"), todaysPuzzle("2027-01-03"));
  assert.deepEqual(
    ["2027-01-03", "2027-01-04"].map((day) => todaysPuzzle(day).level),
    ["hard", "easy"],
  );
  for (const [daysAgo, run] of [
    [0, 4],
    [1, 5],
    [2, 1],
  ]) {
    save({ run: { last: localDate(daysAgo), days: 4 } });
    noteSolvedToday();
    assert.equal(runOfDays(), run);
  }
});
