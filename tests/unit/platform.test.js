// What the product assumes of its surroundings: browsers, encoders, workers and the environment.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import test from "node:test";
import { loadAll } from "../../lib/load.js";
import configure from "../../vite.config.js";
import { Solving } from "../../www/answer/solving.js";
import { fetchLanguage, speak } from "../../www/messages/index.js";
import { Job } from "../../www/worker/job.js";

test("the READMEs state the oldest browsers that the build is for", () => {
  for (const mode of ["production", "offline", "element"]) {
    const targets = configure({ mode }).build.target.join(" ");
    const version = (name) => new RegExp(`${name}(\\S+)`, "i").exec(targets)[1];
    for (const page of ["README.md", "README.zh.md"])
      for (const name of ["Chrome", "Firefox", "Safari"])
        assert.ok(readFileSync(page, "utf8").includes(`${name} ${version(name)}`), page + name);
  }
});

test("an MP4 is refused where the browser can encode anything but H.264", async () => {
  const asked = [];
  globalThis.VideoEncoder = {
    async isConfigSupported({ codec }) {
      asked.push(codec);
      return { supported: !codec.startsWith("avc") };
    },
  };
  globalThis.Path2D = class {};
  const { record } = await import("../../www/export/video.js");
  const frame = { width: 720, height: 720 };
  await assert.rejects(record("mp4", [], {}, frame), { name: "NotSupportedError" });
  assert.match(asked.join(), /^avc1/);
});

test("work whose worker fails is shown as failed, and work that is cancelled as cancelled", async () => {
  await loadAll();
  speak(await fetchLanguage(["en"]));
  // Node has no such worker, so every job fails here.
  const errors = [];
  globalThis.reportError = (error) => void errors.push(error);
  let changed;
  const job = new Job(undefined, () => changed());
  const request = { size: { rows: 200, cols: 200 }, start: { row: 0, col: 0 }, method: "merge" };
  const solving = new Solving(request, job);
  const notice = () => solving.whyNoTour().notice;
  await new Promise((resolve) => {
    changed = resolve;
    solving.finish();
  });
  assert.deepEqual([notice().title, notice().tone, errors.length], ["Failed.", "bad", 1]);

  const press = (label) =>
    notice()
      .actions.find((action) => action.label === label)
      .run();
  press("Try again");
  press("Cancel");
  assert.deepEqual([notice().title, notice().tone], ["Cancelled.", undefined]);
});

test("the server takes an empty PORT as not set", async (t) => {
  const server = spawn(process.execPath, ["lib/serve.js"], { env: { ...process.env, PORT: "" } });
  t.after(() => server.kill());
  const said = await Promise.race([once(server.stdout, "data"), once(server.stderr, "data")]);
  assert.match(String(said), /^Knight's tour: http:\/\/127\.0\.0\.1:\d+\//);
});
