// Which wasm objects are kept, and which are freed and made again.

import assert from "node:assert/strict";
import test from "node:test";
import { Held, releaseAll } from "../../lib/handles.js";
import { findTour, listTours, search, solve } from "../../lib/index.js";
import { RouteHandle, SearchHandle, ToursHandle } from "../../pkg/knights_tour.js";
import { resultOf } from "./node.js";

/** More than enough to fill the cache with new objects. */
function doOtherWork() {
  for (let i = 0; i < 50; i++) solve("1000000");
  for (let i = 0; i < 6; i++) search({ size: "600", method: "warnsdorff" });
}

test("a list of tours is not made again, whatever is done between its uses", (t) => {
  const freeing = t.mock.method(ToursHandle.prototype, "free");
  const list = listTours({ size: "6x8" });
  const tours = [1, 2, 3, 4, 5].map(list.get);
  doOtherWork();
  for (const [i, tour] of tours.entries())
    assert.deepEqual(list.get(i + 1).squares(), tour.squares());
  assert.equal(freeing.mock.callCount(), 0);
});

test("a long search does not repeat its placements after other work", (t) => {
  const running = search({ size: "8" });
  running.run(100_000);
  doOtherWork();
  const advancing = t.mock.method(SearchHandle.prototype, "advance");
  running.run(1);
  assert.deepEqual([advancing.mock.callCount(), running.placements], [1, 100_001n]);
});

test("a search that was freed goes on from where it was", () => {
  const [kept, freed] = [0, 1].map(() => search({ size: "5", open: true }));
  const next = (each) => each.run(1e9).tour.text();
  const expected = [next(kept), next(kept), next(kept)];
  assert.deepEqual([next(freed), next(freed)], expected.slice(0, 2));
  releaseAll();
  assert.equal(next(freed), expected[2]);
  assert.equal(freed.backtracks, kept.backtracks);
});

test("five seeded 1000×1000 tours that are used in turn are made again at most once each", (t) => {
  const tours = [1, 2, 3, 4, 5].map((seed) => findTour({ size: "1000", seed }).tour);
  const making = t.mock.method(RouteHandle, "listed");
  for (let step = 1; step <= 10; step++) {
    for (const tour of tours) assert.equal(tour.stepOf(tour.squareAt(step)), BigInt(step));
    doOtherWork();
  }
  assert.ok(making.mock.callCount() <= 5, `${making.mock.callCount()} times`);
});

test("memory is bounded for new, reused and costly objects alike", () => {
  let megabytes = 0;
  const make = () => {
    megabytes++;
    return { bytes: 1e6, free: () => megabytes-- };
  };
  const all = Array.from({ length: 2000 }, () => new Held(make));
  const megabytesAfter = (use) => {
    releaseAll();
    all.forEach(use);
    return megabytes;
  };
  const uses = [(it) => it.borrow(), (it) => it.borrow(), (it) => it.markCostly()];
  assert.deepEqual(uses.map(megabytesAfter), [24, 256, 512]);
});

test("a costly object is freed once nobody can reach it", () => {
  const script = `import { Held } from "./lib/handles.js";
    const freed = [];
    function costly(name) {
      const held = new Held(() => ({ bytes: 1, free: () => freed.push(name) }));
      held.markCostly();
      return held;
    }
    globalThis.kept = costly("kept");
    costly("dropped");
    for (let tries = 0; tries < 1000 && freed.length === 0; tries++) {
      await new Promise((resolve) => setTimeout(resolve));
      gc();
    }
    console.log(JSON.stringify(freed));`;
  assert.deepEqual(resultOf(script, "--expose-gc"), ["dropped"]);
});
