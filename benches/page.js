// The page in a real browser at 1280×800: start-up, frames, memory and stillness.

import { gzipSync } from "node:zlib";
import { quantile, report } from "./report.js";

/** @import { Browser, Page } from "playwright-core" */
/** @typedef {{ frames: number[], tasks: number[], first?: number, memory?: WebAssembly.Memory }} Probe */

/** The squares across the shorter side of the view, on 1000×1000 and on the largest board. Each is
 * about the costliest of its kind. */
const DISTANCES = { near: [19, 19], middle: [145, 145], far: [400, 400], farthest: [750, 7.5e8] };
const SECONDS_A_CASE = 3;
const ROUNDS = 3;
const MINUTES_OF_PLAY = Number(process.env.BENCH_MINUTES ?? 2);

/** Runs in the page. A frame is timed from its callback until the main thread is free again, which
 * takes in layout and the canvas's own deferred drawing. */
function installProbe() {
  /** @type {Probe} */
  const probe = { frames: [], tasks: [] };
  Object.assign(window, { probe });
  const request = requestAnimationFrame;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: began }) => {
    probe.frames.push(performance.now() - began);
    probe.first ??= performance.now();
  };
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      port2.postMessage(performance.now());
      callback(now);
    });
  new PerformanceObserver((list) =>
    probe.tasks.push(...list.getEntries().map((task) => task.duration)),
  ).observe({ type: "longtask" });
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(...call) {
      const instance = await Reflect.apply(...call);
      probe.memory = instance.exports.memory;
      return instance;
    },
  });
}

/** What the probe has seen since it was last asked. @param {Page} page */
const collect = (page) =>
  page.evaluate(() => {
    const probe = /** @type {Probe} */ (Reflect.get(window, "probe"));
    return {
      frames: probe.frames.splice(0),
      tasks: probe.tasks.splice(0),
      first: probe.first ?? 0,
      wasm: probe.memory?.buffer.byteLength ?? 0,
    };
  });

/** @param {Page} page */
async function pan(page) {
  await page.mouse.move(600, 350);
  await page.mouse.down();
  const began = Date.now();
  for (let turn = 0; Date.now() - began < SECONDS_A_CASE * 1000; turn += 0.08) {
    await page.mouse.move(450 + 150 * Math.cos(turn), 350 + 150 * Math.sin(turn));
  }
  await page.mouse.up();
}

/** Following makes every frame a new picture, with the knight's own work on top. @param {Page} page */
async function play(page) {
  await page.keyboard.press("f");
  await page.keyboard.press("Space");
  await page.waitForTimeout(SECONDS_A_CASE * 1000);
}

/** The least that a frame of new pixels can cost in this browser, just now. @param {Page} page */
const fill = (page) =>
  page.evaluate(async () => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector(".board"));
    const image = new ImageData(canvas.width, canvas.height);
    for (let frame = 0; frame < 30; frame++) {
      await new Promise(requestAnimationFrame);
      canvas
        .getContext("2d")
        ?.putImageData(new ImageData(image.data.fill(frame), image.width), 0, 0);
    }
  });

/** The baseline comes just before the case, since other load on the machine comes and goes. @param {Page} page @param {string} link @param {(page: Page) => Promise<void>} act */
async function record(page, link, act) {
  await page.goto(link);
  await page.waitForTimeout(400);
  await collect(page);
  await fill(page);
  const baseline = (await collect(page)).frames;
  await act(page);
  return { ...(await collect(page)), baseline };
}

/** @param {Page} page @param {string} url */
async function benchFrames(page, url) {
  /** @type {number[]} */
  const longTasks = [];
  for (const [distance, spans] of Object.entries(DISTANCES)) {
    for (const [doing, act] of Object.entries({ playing: play, panning: pan })) {
      const runs = [];
      /** @type {number[]} */
      const baseline = [];
      for (const [i, side] of [1000, 1e9].entries()) {
        // Late in the tour most squares have their lines and numbers.
        const step = (BigInt(side) ** 2n * 7n) / 10n;
        const link = `${url}?size=${side}&step=${step}&camera=${side * 0.4},${side * 0.6},${spans[i]}`;
        const rounds = [];
        while (rounds.length < ROUNDS) rounds.push(await record(page, link, act));
        longTasks.push(...rounds.flatMap(({ tasks }) => tasks));
        baseline.push(...rounds.flatMap((round) => round.baseline));
        const frames = rounds.flatMap((round) => round.frames);
        runs.push({ median: quantile(frames, 0.5), slow: quantile(frames, 0.95) });
      }
      const [small, large] = runs;
      const figure = `${large.slow.toFixed(1)} ms, 1000x1000 ${small.slow.toFixed(1)} ms; medians ${(large.median / small.median).toFixed(2)}x; filling the canvas ${quantile(baseline, 0.95).toFixed(1)} ms`;
      report(
        `95th frame, largest board, ${distance}, ${doing}`,
        figure,
        "16 ms, 2x",
        Math.max(large.slow, small.slow) <= 16 && large.median <= 2 * small.median,
      );
    }
  }
  report(
    "tasks over 50 ms during all of those",
    String(longTasks.length),
    "none",
    longTasks.length === 0,
  );
}

/** @param {Page} page @param {string} url */
async function benchMemory(page, url) {
  const session = await page.context().newCDPSession(page);
  async function held() {
    await session.send("HeapProfiler.collectGarbage");
    const { wasm } = await collect(page);
    return ((await session.send("Runtime.getHeapUsage")).usedSize + wasm) / 1e6;
  }
  await page.goto(`${url}?size=1000000000&camera=0,0,19&follow=1`);
  await page.waitForTimeout(20_000);
  const before = await held();
  await page.waitForTimeout(MINUTES_OF_PLAY * 60_000);
  const after = await held();
  report(
    `JS and wasm memory over ${MINUTES_OF_PLAY} minutes of play`,
    `${before.toFixed(1)} MB, then ${after.toFixed(1)} MB`,
    "flat",
    after < before * 1.1,
  );
}

/** @param {Browser} browser @param {string} url */
export async function benchPage(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(installProbe);
  /** @type {Promise<Buffer>[]} */
  const bodies = [];
  /** @param {import("playwright-core").Response} response */
  const weigh = (response) => bodies.push(response.body());
  page.on("response", weigh);
  await page.goto(`${url}?step=1`);
  await page.waitForTimeout(1000);
  page.off("response", weigh);
  const weight =
    (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  report(
    "fetched before the first tour, gzipped",
    `${weight.toFixed(1)} kB`,
    "220 kB",
    weight <= 220,
  );
  report("first tour drawn, cold, from loopback", `${(await collect(page)).first.toFixed(0)} ms`);
  await page.waitForTimeout(2000);
  const { frames } = await collect(page);
  report("frames in two still seconds", String(frames.length), "none", frames.length === 0);
  await benchFrames(page, url);
  await benchMemory(page, url);
}
