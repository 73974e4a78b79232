// Records what a rewritten answer does on a case: its steps, its depth and the operands of its comparisons.
"use strict";

const [MODE, MOST] = String(process.env.JUDGE_PROBE).split(":");
const MOST_STEPS = Number(MOST);
const WATCHES_OPERANDS = MODE === "operands";
const heap = MODE === "space" ? require("./heap.js") : undefined;
const [LESS, EQUAL, GREATER] = [1, 2, 4];
const FAR = 1e300;
const CUT_SHORT = new Error("it has taken too many steps");

let stepsLeft = Infinity;
let bulk = 0;
let depth = 0;
let deepest = 0;
/** For each site: its number, hits, orders seen, nearest unequal left side with its gap, and largest left side. @type {number[][]} */
let sites = [];
/** @type {unknown[]} */
const lefts = [];

/** @param {any} value @returns {number} NaN for what has no place on a line of numbers. */
function asNumber(value) {
  if (typeof value === "string") return value.length === 1 ? value.charCodeAt(0) : NaN;
  return ["number", "bigint", "boolean"].includes(typeof value) ? Number(value) : NaN;
}

/** @param {number} site @param {unknown} a @param {unknown} b */
function note(site, a, b) {
  const record = (sites[site] ??= [site, 0, 0, 0, FAR, 0]);
  let left = asNumber(a);
  let gap = asNumber(b) - left;
  if (Number.isNaN(gap)) [left, gap] = [0, a === b ? 0 : 1];
  record[1]++;
  record[2] |= gap > 0 ? LESS : gap < 0 ? GREATER : EQUAL;
  if (gap !== 0 && Math.abs(gap) < Math.abs(record[4])) [record[3], record[4]] = [left, gap];
  if (record[5] < Math.abs(left) && Math.abs(left) < FAR) record[5] = Math.abs(left);
}

/** @param {any} value @returns {number} */
function size(value) {
  if (value instanceof Map || value instanceof Set) return value.size;
  return typeof value === "string" || Array.isArray(value) || ArrayBuffer.isView(value) ? Object(value).length : 0;
}

/** What rewritten code calls. Each function that is given a value returns it. */
const probe = {
  step() {
    if (--stepsLeft <= 0) throw CUT_SHORT;
    heap?.passMoment();
  },
  enter() {
    probe.step();
    if (++depth > deepest) deepest = depth;
  },
  leave: () => void depth--,
  left: (/** @type {number} */ site, /** @type {unknown} */ value) => (lefts[site] = value),
  right(/** @type {number} */ site, /** @type {unknown} */ value) {
    if (WATCHES_OPERANDS) note(site, lefts[site], value);
    return value;
  },
  condition(/** @type {number} */ site, /** @type {unknown} */ value) {
    if (WATCHES_OPERANDS) note(site, typeof value === "number" ? value : Boolean(value), 0);
    return value;
  },
  index: (/** @type {number} */ site, /** @type {unknown} */ value) => probe.condition(site, value),
  whole(/** @type {unknown} */ value) {
    heap?.passMoment();
    bulk += size(value);
    return value;
  },
  sorted(/** @type {unknown} */ value) {
    heap?.passMoment();
    bulk += Math.round(size(value) * Math.log2(size(value) + 1));
    return value;
  },
};

/**
 * `entry`, made to put a trace before each output.
 * @param {import("./driver.js").Entry} entry @returns {import("./driver.js").Entry}
 */
function probed(entry) {
  let trace = "";
  return {
    read: entry.read,
    call(input) {
      [stepsLeft, bulk, depth, deepest, sites] = [MOST_STEPS, 0, 0, 0, []];
      let result = CUT_SHORT;
      heap?.begin();
      try {
        result = entry.call(input);
      } catch (error) {
        if (stepsLeft > 0) throw error;
      }
      const held = heap?.report() ?? [0, 0];
      trace = `~${[MOST_STEPS - stepsLeft, bulk, deepest, ...held, ...sites.flat()].join(" ")}`;
      return result;
    },
    encode: (input, result) => `${trace}\n${result === CUT_SHORT ? "?" : entry.encode(input, result)}`,
  };
}

Object.defineProperty(globalThis, "$judgeProbe", { value: probe });

module.exports = { probed };
