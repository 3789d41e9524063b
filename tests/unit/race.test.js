import assert from "node:assert/strict";
import { test } from "node:test";
import { standingsOf } from "../../www/views/race/standings.js";

for (const [tick, percent] of [
  [0.1, 2],
  [1, 5],
  [16.67, 7],
]) {
  test(`a clock with ticks of ${tick} ms times short and long jobs within ${percent}%`, async (context) => {
    // The module measures the tick once, so each clock needs its own copy.
    const { Stopwatch } = await import(`../../www/worker/stopwatch.js?${tick}`);
    let time = 0.37;
    const { now } = performance;
    context.after(() => Object.assign(performance, { now }));
    performance.now = () => {
      time += 0.0001;
      return Math.floor(time / tick) * tick;
    };
    for (const [parts, each] of [
      [1, 0.02],
      [1, 3.3],
      [400, 2],
    ]) {
      const stopwatch = new Stopwatch(function* () {
        for (let part = 0; part < parts; part++) {
          time += each;
          yield;
        }
        return "done";
      });
      // The page draws between two slices, which must not count.
      for (const _ of stopwatch.run()) time += 5.3;
      const error = stopwatch.milliseconds / (parts * each) - 1;
      assert.ok(Math.abs(error) < percent / 100, `${parts} × ${each} ms: off by ${error}`);
      assert.equal(stopwatch.result, "done");
    }
  });
}

/** The standings of entrants with those statuses and times, each as its number, place and ratio. */
function standings(...runs) {
  const entrants = runs.map(([status, milliseconds], number) => ({ number, status, milliseconds }));
  return standingsOf(entrants).map(({ entrant, place, ratio }) => [entrant.number, place, ratio]);
}

test("nobody has won while another may yet be quicker", () => {
  assert.deepEqual(standings(["found", 5], ["searching", 4]), []);
});

test("the order is named while a slower method still searches", () => {
  assert.deepEqual(standings(["found", 6], ["searching", 90], ["exhausted", 2]), [
    [2, 1, 1],
    [0, 2, 3],
    [1, undefined, 45],
  ]);
});

test("a time within the spread of a quicker one ties with it, and the next is third", () => {
  const places = (...runs) =>
    standingsOf(
      runs.map(([status, milliseconds, spread]) => ({ status, milliseconds, spread })),
    ).map(({ entrant, place, isTied }) => [entrant.milliseconds, place, isTied]);
  assert.deepEqual(places(["found", 12, 1], ["found", 90, 1], ["found", 10, 3]), [
    [12, 1, true],
    [10, 1, true],
    [90, 3, false],
  ]);
  assert.deepEqual(places(["found", 14, 9], ["found", 20, 1], ["found", 10, 3]), [
    [10, 1, false],
    [14, 2, true],
    [20, 2, true],
  ]);
  assert.deepEqual(places(["found", 10, 3], ["searching", 12]), []);
});

test("the spread is that of the usual round, and never nothing", async (context) => {
  const { timeAtOnce } = await import("../../www/worker/stopwatch.js?spread");
  let time = 0;
  context.mock.method(performance, "now", () => {
    time += 0.0001;
    return time;
  });
  const spreadOf = (...rounds) =>
    Math.round(
      timeAtOnce(() => {
        time += rounds.shift() ?? 20;
      }).spread,
    );
  assert.deepEqual([spreadOf(10, 60), spreadOf(), spreadOf(1000)], [10, 6, 300]);
});

test("giving up early wins no place", () => {
  assert.deepEqual(standings(["found", 4], ["gaveUp", 1], ["tooLarge", 0]), [
    [0, 1, 1],
    [1, undefined, 0.25],
  ]);
});

test("a quick cure has its count before any slow one has a second turn", async () => {
  await (await import("../../lib/load.js")).loadAll();
  const { runTrials } = await import("../../www/views/search/cures.js");
  const quick = { method: "warnsdorff" };
  const trials = [{ method: "backtrack" }, quick, { method: "backtrack" }];
  const lifetime = new AbortController();
  const turns = runTrials({ size: { rows: 8, cols: 8 } }, trials, lifetime.signal);
  for (const _ of trials) turns.next();
  assert.deepEqual(
    trials.map(({ counts }) => counts.status),
    ["searching", "found", "searching"],
  );
  lifetime.abort();
});
