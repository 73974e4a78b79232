// The names and packages that LeetCode offers an answer.
"use strict";

const { readFileSync } = require("node:fs");
const { Fault } = require("./faults.js");
const { ListNode, TreeNode } = require("./nodes.js");

const QUEUES = [
  "Queue",
  "Deque",
  "PriorityQueue",
  "MinPriorityQueue",
  "MaxPriorityQueue",
  "Heap",
  "MinHeap",
  "MaxHeap",
];
const QUEUE_PACKAGE = /^(datastructures-js|@datastructures-js\/(queue|deque|priority-queue|heap))$/;
/** Only version 5 of the priority queues gave `{ priority, element }`. */
const READS_ELEMENTS = /\.element\b|\{\s*(priority\s*,\s*)?element\s*[,:}]/;

/** What makes each name, when it is first used. @type {Map<string | symbol, () => unknown>} */
const supplied = new Map();

/** Defines globals, so that the answer's own names win. @param {string} source The answer's text. */
function supplyNames(source) {
  const queue = (/** @type {string} */ name) => {
    const queues = require("./queues.js");
    queues.defaults.wrapsElements = READS_ELEMENTS.test(source);
    return Reflect.get(queues, name);
  };
  for (const name of QUEUES) supply(name, () => queue(name));
  supply("ListNode", () => ListNode);
  supply("TreeNode", () => TreeNode);
  supply("_", () => requirePackage("lodash"));
}

/** Defines `readline` and `print`, as in the V8 shell that Codeforces runs. */
function supplyShell() {
  supply("print", () => console.log);
  supply("readline", () => {
    const lines = readFileSync(0, "utf8")
      .replace(/\r?\n$/, "")
      .split(/\r?\n/)
      .values();
    return () => lines.next().value;
  });
}

/** @param {string} name @param {() => unknown} make */
function supply(name, make) {
  supplied.set(name, make);
  const set = (/** @type {unknown} */ value) => {
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
    return value;
  };
  Object.defineProperty(globalThis, name, { get: () => set(make()), set, configurable: true });
}

/** One of Node's own modules, or a package that is installed globally. @param {string} name */
function requirePackage(name) {
  if (QUEUE_PACKAGE.test(name)) return Object.fromEntries(QUEUES.map((queue) => [queue, supplied.get(queue)?.()]));
  try {
    return require(name);
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== "MODULE_NOT_FOUND") throw error;
    if (name.includes(":")) return absent(`${name} is not available under Node.js`);
    return absent(`the package ${name} is not installed (npm install --global ${name})`);
  }
}

/** Stands for a module that is missing: anything can be imported from it, but only the supplied names can be used. @param {string} reason */
function absent(reason) {
  const fail = () => {
    throw new Fault("environment", reason);
  };
  /** @type {any} */
  const module = new Proxy(function () {}, {
    get(_, name) {
      // Symbols are how a value is turned into a number or iterated over.
      if (typeof name === "symbol") return fail();
      if (name === "then") return undefined;
      return name === "__esModule" || (supplied.get(name)?.() ?? module);
    },
    apply: fail,
    construct: fail,
  });
  return module;
}

module.exports = { absent, requirePackage, supplyNames, supplyShell };
