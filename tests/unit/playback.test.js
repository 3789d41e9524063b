import assert from "node:assert/strict";
import test from "node:test";
import { Playback } from "../../www/state/playback.js";

function playing(last, closed, settings) {
  const playback = Object.assign(new Playback(last, closed), settings);
  playback.open({}, false);
  return playback;
}

function run(playback, seconds, frames) {
  for (let i = 0; i < frames; i++) playback.advance(seconds / frames);
  return playback;
}

test("playback follows the clock, not the frame count", () => {
  for (const frames of [7, 60, 500])
    assert.equal(run(playing(64n, true, { speed: 5 }), 4.1, frames).step, 21n);
});

test("the top speed takes ten seconds over the largest board, and ends exactly", () => {
  const playback = playing(10n ** 18n, true);
  playback.speed = playback.topSpeed;
  assert.ok(run(playback, 9.9, 600).playing);
  run(playback, 0.2, 12);
  assert.deepEqual([playback.step, playback.home, playback.playing], [10n ** 18n, true, false]);
});

test("a closed tour has one move beyond its last step, and an open one has none", () => {
  for (const closed of [true, false]) {
    const playback = new Playback(30n, closed);
    playback.seek(99n);
    playback.nudge(1);
    assert.equal(run(playback, 1, 10).reached, closed ? 31n : 30n);
    playback.nudge(-1);
    assert.equal(playback.step, closed ? 30n : 29n);
  }
});

test("at the end it comes to rest, unless it loops", () => {
  assert.equal(run(playing(4n, true, { speed: 10 }), 4, 120).advance(0.1), false);
  const looping = playing(40n, true, { speed: 10, loop: true });
  assert.ok(run(looping, 4.5, 135).home);
  assert.ok(run(looping, 4, 120).playing && looping.step > 5n && looping.step < 20n);
});

test("with nothing to walk, nothing plays", () => {
  for (const last of [0n, 1n]) {
    const playback = playing(last, false);
    playback.toggle();
    playback.nudge(-1);
    assert.deepEqual([playback.playing, playback.step], [false, 1n]);
  }
});
