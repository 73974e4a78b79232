// The names and packages that LeetCode offers an answer.
"use strict";

const { readFileSync } = require("node:fs");
const { Fault } = require("./faults.js");
const { Interval, ListNode, TreeNode } = require("./nodes.js");
const { presentedNames } = require("./tables.js");

const SCOPE = "@datastructures-js/";

/**
 * The classes in each package of that scope, and the file here that has them. Those without one must be installed.
 * @type {Record<string, { file?: string, names: string[] }>}
 */
const STRUCTURES = {
  "priority-queue": { file: "./priority_queues.js", names: ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"] },
  heap: { file: "./heaps.js", names: ["Heap", "MinHeap", "MaxHeap"] },
  queue: { file: "./sequences.js", names: ["Queue"] },
  deque: { file: "./sequences.js", names: ["Deque"] },
  stack: { file: "./sequences.js", names: ["Stack"] },
  set: { file: "./sets.js", names: ["EnhancedSet"] },
  "linked-list": { names: ["LinkedList", "LinkedListNode", "DoublyLinkedList", "DoublyLinkedListNode"] },
  "binary-search-tree": { names: ["BinarySearchTree", "BinarySearchTreeNode", "AvlTree", "AvlTreeNode"] },
  trie: { names: ["Trie", "TrieNode"] },
  graph: { names: ["Graph", "DirectedGraph"] },
};

/** The package `datastructures-js`, which has them all. Each is loaded when it is first used. */
const structures = {};
for (const [part, { file, names }] of Object.entries(STRUCTURES)) {
  for (const name of names) {
    const get = () => (file ? require(file) : requireInstalled(SCOPE + part))[name];
    Object.defineProperty(structures, name, { get, enumerable: true });
  }
}

/** The supplied classes, which also stand in for those of a helper file that is missing. */
const classes = Object.assign(Object.create(structures), { Interval, ListNode, TreeNode }, presentedNames);

/** Defines globals, so that the answer's own names win. */
function supplyNames() {
  for (const name in classes) supply(name, () => classes[name]);
  supply("_", () => requirePackage("lodash"));
  if (!("Iterator" in globalThis)) refuseIteratorHelpers();
}

/** Arrays have methods of the same names, so the judge cannot always tell from the text that these are meant. */
function refuseIteratorHelpers() {
  const prototype = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  for (const name of "drop every filter find flatMap forEach map reduce some take toArray".split(" ")) {
    const value = () => {
      const lack = `it uses \`${name}\` on an iterator, which needs Node.js 22 or later`;
      const remedy = "install a newer version, and name it in JUDGE_NODE";
      throw new Fault("environment", `${lack}, and Node.js ${process.versions.node} is too old: ${remedy}`);
    };
    Object.defineProperty(prototype, name, { value, writable: true, configurable: true });
  }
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
  const set = (/** @type {unknown} */ value) => {
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
    return value;
  };
  Object.defineProperty(globalThis, name, { get: () => set(make()), set, configurable: true });
}

/** @param {string} name */
function requirePackage(name) {
  const isOurs = name.startsWith(SCOPE) && STRUCTURES[name.slice(SCOPE.length)]?.file;
  if (isOurs || name === "datastructures-js") return structures;
  return requireInstalled(name, name.startsWith(SCOPE) ? {} : classes);
}

/** One of Node's own modules, or a package that is installed globally. @param {string} name @param {object} [standIns] */
function requireInstalled(name, standIns) {
  try {
    return require(name);
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code !== "MODULE_NOT_FOUND" && code !== "ERR_UNKNOWN_BUILTIN_MODULE") throw error;
  }
  if (name.includes(":")) return absent(`${name} is not available under Node.js ${process.versions.node}`, standIns);
  const whole = name.split("/", name.startsWith("@") ? 2 : 1).join("/");
  return absent(`the package ${whole} is not installed (npm install --global ${whole})`, standIns);
}

/**
 * Stands for a module that is missing: anything can be imported from it, but only `standIns` can be used.
 * @param {string} reason @param {any} standIns
 */
function absent(reason, standIns = {}) {
  const fail = () => {
    throw new Fault("environment", reason);
  };
  /** @type {any} */
  const module = new Proxy(function () {}, {
    get(_, name) {
      // Symbols are how a value is turned into a number or iterated over.
      if (typeof name === "symbol") return fail();
      if (name === "then") return undefined;
      return name === "__esModule" || (name in Object.prototype ? module : (standIns[name] ?? module));
    },
    apply: fail,
    construct: fail,
  });
  return module;
}

module.exports = { absent, classes, requirePackage, supplyNames, supplyShell };
