// What the npm package offers beside finding a tour: strings, iteration, checking and searching.

import assert from "node:assert/strict";
import test from "node:test";
import { check, findTour, listTours, parseBoard, search, solve, trim } from "../../lib/index.js";

const TABLE = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";

test("sizes and squares may be strings wherever they are taken", () => {
  const { tour } = findTour({ size: "8x8", start: "b8", end: "7,7", holes: ["a8", "h8"] });
  assert.deepEqual(
    [tour.stepOf("0,1"), tour.stepOf("h1"), tour.stepOf("a8")],
    [1n, 62n, undefined],
  );
  assert.deepEqual(solve("6×8", "c2").tour.start, { row: 4, col: 2 });
  assert.equal(findTour(trim({ size: "7", start: "d4" })).tour.stepOf("d4"), 1n);
  assert.throws(() => solve("eight"), { kind: "badSize" });
  assert.throws(() => solve("8", "z9"), { kind: "offBoard" });
  assert.throws(() => solve("8", "?"), { kind: "badSquare" });
});

test("a tour yields its squares in order, across batches and on the largest board", () => {
  const { tour } = solve("100");
  assert.deepEqual(
    [...tour].flatMap(({ row, col }) => [row, col]),
    [...tour.squares()],
  );
  const huge = solve("1000000000").tour;
  const [, second] = huge;
  assert.deepEqual(second, huge.squareAt(2));
  assert.equal(huge.text("pairs", { first: 2, count: 1 }).trim(), `(${second.row},${second.col})`);
  assert.throws(() => huge.text("pairs", { first: 2 }), { kind: "tooManySquares" });
  assert.throws(() => tour.text("pairs", { first: 0 }), { kind: "badStep" });
  assert.throws(() => huge.facts(), { kind: "tooManySquares" });
});

test("squares are judged up to their first flaw, however they are given", () => {
  const { tour } = solve("6");
  for (const squares of [tour, [...tour], tour.squares()])
    assert.equal(check(squares, { size: "6" }).kind, "closed");
  const judged = (squares, holes) => {
    const { kind, legalSteps, message } = check(squares, { size: "8", holes });
    return [kind, legalSteps, message];
  };
  assert.deepEqual(judged(["a8", "b6"]), ["partial", 2, "partial"]);
  assert.deepEqual(judged(["a8", "b6", "a8"]), [
    "invalid",
    2,
    "invalid: step 3 at 0,0 repeats step 1",
  ]);
  assert.match(judged(["a8", "b6"], ["b6"])[2], /step 2 at 2,1 is on a hole/);
  assert.match(judged([{ row: 9, col: 0 }])[2], /step 1 at 9,0 is off the board/);
  for (const bad of [
    [{ row: -1, col: 0 }],
    [{ row: 0.5, col: 0 }],
    [null],
    [[0, 0]],
    7,
    new Uint32Array(3),
  ])
    assert.throws(() => check(bad, { size: "8" }), { kind: "badRequest" });
  assert.throws(() => check([]), { kind: "badRequest" });
});

test("a text gives its verdict and its tour, and several give one each", () => {
  const { kind, size, tour } = check(`Solution:\r\n${TABLE}`);
  assert.deepEqual([kind, size, tour.stepOf("1,0")], ["open", { rows: 3, cols: 4 }, 12n]);
  assert.match(check(TABLE.replace("12 9", "9 12")).message, /^invalid 3x4\n.*not a knight's move/);
  assert.equal(check("a8 b6", { size: "8" }).kind, "partial");
  assert.throws(() => check("no tour"), { kind: "unreadable", message: /found no table/ });

  const tables = [...listTours({ size: "5x6" })].map((tour) => tour.text());
  tables[2] = tables[2].replace("30", "31");
  const kinds = check(tables.join("\n")).verdicts.map(({ kind }) => kind);
  assert.deepEqual(
    kinds,
    tables.map((_, i) => (i === 2 ? "invalid" : "closed")),
  );
});

test("a board file is a request", () => {
  const request = parseBoard("S..\n.#E\n...\n");
  assert.deepEqual(request.holes, [{ row: 1, col: 1 }]);
  assert.equal(findTour(request).tour.stepOf("1,2"), 8n);
});

test("a search pauses anywhere, and goes on to every tour", () => {
  const classic = search({ size: "6", start: "0,2" });
  assert.equal(classic.run(33_215).kind, "unfinished");
  assert.deepEqual([classic.placements, classic.path().length], [33_215n, 35]);
  assert.equal(classic.run(1).tour.closed, true);

  const all = search({ size: "5", open: true });
  let tours = 0;
  while (all.run(1e9).kind === "found") tours++;
  assert.deepEqual([tours, all.path().length], [304, 1]);
  assert.throws(() => search({ size: "8", method: "divide" }), { kind: "badRequest" });
  assert.throws(() => classic.run(-1), { kind: "badRequest" });
});

test("a text is judged with holes on request, and a good tour hides no broken one", () => {
  const ring = "1 4 7\n6 . 2\n3 8 5\n";
  assert.match(check(ring).message, /^partial 3x3\n.*closed 3x3 with 1 hole/s);
  assert.equal(check(ring, { holes: true }).tour.length, 8n);
  assert.throws(() => check(["a1"], { size: "3", holes: true }), { kind: "badRequest" });
  const { verdicts } = check(`${solve("6").tour.text()}\n${TABLE.replace("12", "13")}`);
  assert.deepEqual(
    verdicts.map(({ kind }) => kind),
    ["closed", "invalid"],
  );
});
