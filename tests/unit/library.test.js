// The solver in wasm, through the npm package's interface.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import * as library from "../../lib/index.js";
import { resultOf } from "./node.js";
import { seeded } from "./random.js";

const { findTour, solve, trim } = library;
const isMove = (a, b) => Math.abs((a.row - b.row) * (a.col - b.col)) === 2;

test("the package exports just these", () =>
  assert.deepEqual(Object.keys(library), [
    "check",
    "countTours",
    "findTour",
    "listTours",
    "makePuzzle",
    "parseBoard",
    "parsePuzzle",
    "search",
    "solve",
    "solvePuzzle",
    "trim",
    "writePuzzle",
  ]));

test("every board from 5×5 to 64×64 with an even area has a closed tour", () => {
  for (let rows = 5; rows <= 64; rows++) {
    for (let cols = 5 + (rows % 2); cols <= 64; cols += 1 + (rows % 2)) {
      const { kind, tour } = solve({ rows, cols }, { row: rows - 2, col: 3 });
      const flat = tour.squares();
      const at = (i) => ({
        row: flat[(2 * i) % flat.length],
        col: flat[(2 * i + 1) % flat.length],
      });
      const seen = new Uint8Array(rows * cols);
      for (let i = 0; i < rows * cols; i++) {
        const { row, col } = at(i);
        if (col >= cols || !isMove(at(i), at(i + 1)))
          assert.fail(`${rows}×${cols} at step ${i + 1}`);
        seen[row * cols + col] = 1;
      }
      assert.deepEqual(
        [kind, at(0), seen.includes(0)],
        ["closed", { row: rows - 2, col: 3 }, false],
      );
    }
  }
});

test("huge boards hold at sampled steps", () => {
  const random = seeded(1);
  const sizes = [
    [1e9, 1e9],
    [1e9 - 1, 1e9 - 1],
    [3, 1e9 - 2],
    [4, 1e9],
  ];
  for (let i = 0; i < 30; i++) sizes.push([5 + random(1e9 - 5), 5 + random(10 ** (1 + random(8)))]);
  for (const [rows, cols] of sizes) {
    const start = { row: 0, col: 2 * random(Math.floor(cols / 2)) };
    const { tour } = solve({ rows, cols }, start);
    assert.deepEqual(tour.start, start);
    assert.equal(
      isMove(tour.squareAt(tour.length), start),
      rows !== 4 && (rows % 2) * (cols % 2) === 0,
    );
    for (let i = 0; i < 100; i++) {
      const square = { row: random(rows), col: random(cols) };
      const step = tour.stepOf(square);
      assert.deepEqual(tour.squareAt(step), square);
      assert.ok(step === 1n || isMove(tour.squareAt(step - 1n), square));
      assert.deepEqual([...tour.squares(step, 1)], [square.row, square.col]);
    }
  }
});

test("wasm gives the same tours and texts as the native build", () => {
  for (const line of readFileSync("tests/golden/links.txt", "utf8").trim().split("\n").slice(1)) {
    const [rows, cols, row, col, step, ...square] = line.split(/[ x,]/);
    const { tour } = solve({ rows: +rows, cols: +cols }, { row: +row, col: +col });
    assert.deepEqual(tour.squareAt(BigInt(step)), { row: +square[0], col: +square[1] }, line);
  }
  const { tour } = solve({ rows: 5, cols: 6 }, { row: 1, col: 2 });
  for (const format of ["table", "plain", "pairs", "textbook", "algebraic", "csv", "json", "svg"]) {
    assert.equal(tour.text(format), readFileSync(`tests/golden/5x6.${format}`, "utf8"));
  }
});

test("boards without a closed tour give their reason", () => {
  const answer = (rows, cols, start) =>
    (({ kind, reason }) => [kind, reason])(solve({ rows, cols }, start));
  assert.deepEqual(answer(5, 5), ["open", "oddArea"]);
  assert.deepEqual(answer(5, 5, { row: 0, col: 1 }), ["impossible", "minorityColour"]);
  assert.deepEqual(answer(2, 1e9), ["impossible", "unreachable"]);
});

test("bad numbers are refused, not coerced, and the tour goes on working", () => {
  const { tour } = solve({ rows: 8, cols: 8 });
  for (const bad of [
    -1,
    2.5,
    Number.NaN,
    Number.POSITIVE_INFINITY,
    2 ** 64,
    2n ** 64n + 8n,
    -8n,
    "8",
    null,
  ]) {
    assert.throws(() => solve({ rows: bad, cols: 8 }), { kind: "badRequest" });
    assert.throws(() => solve({ rows: 8, cols: 8 }, { row: bad, col: 0 }), { kind: "badRequest" });
    assert.throws(() => tour.squareAt(bad), { kind: "badRequest" });
    assert.throws(() => tour.stepOf({ row: 0, col: bad }), { kind: "badRequest" });
    assert.throws(() => tour.squares(1, bad), { kind: "badRequest" });
  }
  assert.throws(() => tour.squareAt(2 ** 53 + 2), { kind: "badRequest" });
  assert.throws(() => solve({ rows: 2 ** 32 + 8, cols: 8 }), { kind: "badRequest" });
  assert.throws(() => solve({ rows: 1e9 + 1, cols: 8 }), {
    kind: "badSide",
    message: /1 to 1000000000/,
  });
  assert.throws(() => solve({ rows: 8, cols: 8 }, { row: 8, col: 0 }), { kind: "offBoard" });
  assert.throws(() => tour.text("gif"), { kind: "badRequest" });
  const largest = solve({ rows: 1e9, cols: 1e9 }).tour;
  assert.throws(() => largest.squares(), { kind: "tooManySquares" });
  assert.throws(() => largest.text(), { kind: "tooManySquares" });
  assert.deepEqual(
    [tour.squareAt(1), tour.squareAt(0), tour.squareAt(65)],
    [{ row: 0, col: 0 }, undefined, undefined],
  );
});

test("a bad argument is named in JS's own terms, and never coerced", () => {
  const { tour } = solve({ rows: 8, cols: 8 });
  const calls = [
    [/a size must be \{ rows, cols \}/, (bad) => solve(bad)],
    [/a square must be \{ row, col \}/, (bad) => solve({ rows: 8, cols: 8 }, bad)],
    [/a square must be \{ row, col \}/, (bad) => tour.stepOf(bad)],
    [/must be a whole number/, (bad) => tour.squareAt(bad)],
    [/must be a whole number/, (bad) => tour.squares(bad)],
    [/a format must be one of the strings table, /, (bad) => tour.text(bad)],
  ];
  for (const [message, call] of calls) {
    for (const bad of [
      null,
      true,
      8.5,
      [8, 8],
      ["csv"],
      {},
      { toString: () => "csv" },
      Symbol("8"),
    ])
      assert.throws(() => call(bad), { kind: "badRequest", message });
  }
});

test("10,000 tours in one synchronous loop stay under 150 MB, and the first still answers", () => {
  const program = `
    import { solve } from "./lib/index.js";
    const size = { rows: 1000, cols: 1000 };
    const first = solve(size).tour;
    const before = first.squareAt(123456);
    size.rows = 8;
    for (let i = 0; i < 10000; i++) solve({ rows: 1000, cols: 1000 }).tour.squareAt(2);
    console.log(JSON.stringify([process.resourceUsage().maxRSS / 1000, before, first.squareAt(123456)]));`;
  const [megabytes, before, after] = resultOf(program);
  assert.ok(megabytes < 150, `${megabytes} MB`);
  assert.deepEqual(after, before);
});

/** Fails unless the tour visits just the request's squares, by knight's moves, between its ends. */
function assertTour(tour, { size, holes = [], start, end, open }) {
  const squares = Array.from({ length: Number(tour.length) }, (_, i) => tour.squareAt(i + 1));
  const all = [...squares, ...holes].map(({ row, col }) =>
    col < size.cols ? row * size.cols + col : -1,
  );
  assert.deepEqual(
    all.sort((a, b) => a - b),
    [...Array(size.rows * size.cols).keys()],
  );
  assert.ok(squares.slice(1).every((square, i) => isMove(squares[i], square)));
  assert.deepEqual([squares[0], squares.at(-1)], [start ?? squares[0], end ?? squares.at(-1)]);
  assert.ok(end || open || isMove(squares[0], squares.at(-1)));
}

test("every drawn board with a known answer gets it, as a tour or a proof", () => {
  const square = (pair) => pair && { row: pair[0], col: pair[1] };
  for (const line of readFileSync("tests/cases/drawn-boards.jsonl", "utf8").trim().split("\n")) {
    const { board, start, end, tour } = JSON.parse(line);
    const holes = board.flatMap((marks, row) =>
      [...marks].flatMap((mark, col) => (mark === "#" ? [{ row, col }] : [])),
    );
    const request = {
      size: { rows: board.length, cols: board[0].length },
      holes,
      start: square(start),
      end: square(end),
    };
    const answer = findTour(request);
    if (tour) assertTour(answer.tour, request);
    else assert.match(answer.kind, /^(proof|noTour|noClosedTour)$/, line);
  }
});

test("a request takes any method, and a proof names its squares", () => {
  const size = { rows: 6, cols: 6 };
  for (const method of ["divide", "merge", "backtrack", "warnsdorff"]) {
    const request = { size, start: { row: 0, col: 2 }, method };
    assertTour(findTour(request).tour, request);
  }
  assert.deepEqual(findTour({ size, method: "backtrack", budget: 10 }), { kind: "gaveUp" });
  assert.deepEqual(findTour({ size: { rows: 5, cols: 5 } }), {
    kind: "noClosedTour",
    reason: "oddArea",
  });
  const holes = [
    { row: 1, col: 2 },
    { row: 2, col: 1 },
    { row: 3, col: 3 },
    { row: 2, col: 2 },
  ];
  assert.deepEqual(findTour({ size, holes }).proof, {
    kind: "parts",
    squares: [{ row: 0, col: 0 }],
    others: 31,
  });
  const trimmed = trim({ size, holes });
  assertTour(findTour(trimmed).tour, trimmed);
  assert.equal(findTour(trim({ size: "7", method: "divide" })).tour.length, 48n);
});

test("a start that is not given stands in the way of no end", () => {
  assert.equal(findTour({ size: "8", end: "0,0" }).tour.stepOf("0,0"), 64n);
  // Trimming restores 0,0, which would become the default start.
  const { tour } = findTour(trim({ size: "5x5", holes: ["0,0"], end: "3,2" }));
  assert.deepEqual([tour.start, tour.stepOf("3,2")], [{ row: 0, col: 1 }, tour.length]);
});

test("a budget bounds trimming", () => {
  assert.equal(trim({ size: "99", budget: 1000 }), undefined);
  assert.equal(trim({ size: "99" }).holes.length, 1);
});

test("a bad request is refused with its cause", () => {
  const [size, corner] = [
    { rows: 8, cols: 8 },
    { row: 0, col: 0 },
  ];
  for (const [request, kind] of [
    [undefined, "badRequest"],
    [{ size, hole: [] }, "badRequest"],
    [{ size, holes: corner }, "badRequest"],
    [{ size, holes: [null] }, "badRequest"],
    [{ size, holes: [[1, 2]] }, "badRequest"],
    [{ size, open: 1 }, "badRequest"],
    [{ size, method: "magic" }, "badRequest"],
    [{ size, holes: [{ row: 0, col: 8 }] }, "offBoard"],
    [{ size, holes: [corner], start: corner }, "startOnHole"],
    [{ size, end: corner, start: corner }, "endIsStart"],
    [{ size, holes: [corner], method: "divide" }, "cannotDivide"],
    [{ size: { rows: 1e9, cols: 1e9 }, holes: [corner] }, "tooLargeToDraw"],
  ])
    assert.throws(() => findTour(request), { kind }, JSON.stringify(request));
});
