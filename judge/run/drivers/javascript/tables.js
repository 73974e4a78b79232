// The tables that start a case where the problem presents its arguments: its nodes, and what its API answers.
"use strict";

const { Fault, show } = require("./faults.js");

const [CLASS_NAME, ...DECLARED_LINKS] = (process.env.JUDGE_NODES ?? "").split(",");
const HOLDS_LIST = DECLARED_LINKS.some((link) => link.endsWith("[]"));
const LINKS = DECLARED_LINKS.map((link) => link.replace("[]", ""));
const [API_NAME, API_RESULT] = (process.env.JUDGE_API ?? "").split(":");
const KEY_STRIDE = 2 ** 20;

/** A function and no class, since answers may call it without `new` in a constructor of their own. @this {any} */
function Node(val = 0, /** @type {any[]} */ ...links) {
  this.val = val;
  LINKS.forEach((link, i) => (this[link] = links[i] ?? (HOLDS_LIST ? [] : null)));
}

class Tables {
  /** Those of the case that is running. @type {Tables} */
  static current;

  /** @param {() => number[]} nextTable @param {Record<string, any>} classes */
  constructor(nextTable, classes) {
    /** @type {any[]} */
    this.nodes = [];
    /** @type {any[]} */
    this.watched = [];
    if (CLASS_NAME) this.readNodes(nextTable(), classes[CLASS_NAME]);
    /** The limit on calls, then pairs of a key and a result. */
    this.steps = API_NAME ? nextTable() : [];
    this.calls = 0;
  }

  /** @param {number[]} table @param {any} Class */
  readNodes(table, Class) {
    let next = 0;
    /** @type {<T>(item: () => T) => T[]} */
    const list = (item) => Array.from({ length: table[next++] }, item);
    const watched = list(() => table[next++]);
    this.nodes = list(() => new Class(0));
    const target = () => this.nodes[table[next++]] ?? null;
    for (const node of this.nodes) {
      node.val = table[next++];
      for (const link of LINKS) node[link] = HOLDS_LIST ? list(target) : target();
    }
    this.watched = watched.map((position) => this.nodes[position]);
  }

  /** The reply with every node that `result` and the watched arguments lead to. @param {any} result */
  report(result) {
    const origins = new Map(this.nodes.map((node, position) => [node, position]));
    const positions = new Map();
    const positionOf = (/** @type {any} */ node) => {
      if (node === null || node === undefined) return -1;
      if (!positions.has(node)) positions.set(node, positions.size);
      return positions.get(node);
    };
    const words = [result, ...this.watched].map(positionOf);
    for (const node of positions.keys()) {
      if (typeof node !== "object" || !("val" in node)) return `?${show(node)} in place of a node`;
      words.push(origins.get(node) ?? -1, node.val);
      for (const link of LINKS) {
        const targets = HOLDS_LIST ? Array.from(node[link] ?? []) : [node[link]];
        if (HOLDS_LIST) words.push(targets.length);
        for (const target of targets) words.push(positionOf(target));
      }
    }
    return JSON.stringify(words);
  }
}

/** @param {number} first @param {number} [second] */
function ask(first, second) {
  const tables = Tables.current;
  const { steps } = tables;
  if (++tables.calls > steps[0]) throw new Fault("wrong", `it called ${API_NAME} more than ${steps[0]} times`);
  const key = second === undefined ? first : first * KEY_STRIDE + second;
  let [low, high] = [0, (steps.length - 1) / 2];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    [low, high] = steps[1 + 2 * middle] <= key ? [middle, high] : [low, middle];
  }
  return API_RESULT === "bool" ? steps[2 + 2 * low] !== 0 : steps[2 + 2 * low];
}

/** The names that this problem gives an answer. */
const presentedNames = {
  ...(CLASS_NAME === "Node" && { Node, _Node: Node }),
  ...(API_NAME && { [API_NAME]: ask }),
};

module.exports = { Tables, ask, hasTables: Boolean(CLASS_NAME || API_NAME), presentedNames };
