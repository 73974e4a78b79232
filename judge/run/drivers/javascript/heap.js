// Finds the most that a call holds, by collecting the garbage a few times while it runs.
//
// Every case is sent twice. The first call only counts its moments, so that the second can spread its samples.
"use strict";

const { getHeapStatistics } = require("node:v8");

const SAMPLES = 5;

let isSecond = true;
let [moments, momentsOfFirst, samples, before, most] = [0, 0, 0, 0, 0];

function held() {
  globalThis.gc?.();
  const { used_heap_size: inside, external_memory: outside = 0 } = getHeapStatistics();
  return inside + outside;
}

function begin() {
  [isSecond, momentsOfFirst, moments, samples] = [!isSecond, moments, 0, 0];
  most = before = isSecond ? held() : 0;
}

/** A step, or a built-in operation. */
function passMoment() {
  if (++moments * SAMPLES >= momentsOfFirst * (samples + 1) && isSecond && samples++ < SAMPLES) {
    most = Math.max(most, held());
  }
}

/** The most that was held, and what still is. */
function report() {
  const kept = isSecond ? Math.max(before, held()) : 0;
  return [Math.max(most, kept) - before, kept - before];
}

module.exports = { begin, passMoment, report };
