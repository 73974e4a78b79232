// Turns the judge's words into arguments, and results into JSON.
"use strict";

const { Fault, show } = require("./faults.js");
const { Interval, ListNode, TreeNode, levelOrder, linkedList, listValues, tree } = require("./nodes.js");
const { Tables, presentedNames } = require("./tables.js");

/**
 * @typedef {object} Member A function, a constructor or a method.
 * @property {string} name
 * @property {Shape[]} parameters
 * @property {string} result The type that is expected.
 * @property {number | null} inPlace The position of the argument that holds the result.
 * @property {boolean} countsPrefix Whether it returns how many of that argument's items are the result.
 */

/** @typedef {string | { item: Shape, container: string | null }} Shape A type's name, or a list. */

const LEAF_TYPES = ["int", "long", "double", "bool", "char", "string", "ListNode", "TreeNode", "Node", "Interval"];
const DEEPEST = 50;
const NO_NODE_HIGH_HALF = -(2 ** 31);

/** @type {Record<string, any>} */
const nodeClasses = { Interval, ListNode, TreeNode, ...presentedNames };

/** Builds arguments from the answer's own node classes, where it has them. @param {typeof nodeClasses} own */
function useNodeClasses(own) {
  // LeetCode's name for it is `_Node`, so an answer's `Node` is taken only if that is what the answer uses.
  const named = { ...own, Node: own._Node === nodeClasses._Node ? own.Node : own._Node };
  for (const [name, Class] of Object.entries(named)) if (Class?.prototype) nodeClasses[name] = Class;
}

/** @param {string} text `name:types:output:in place:declared` @returns {Member} */
function parseMember(text) {
  const [name, types, result, inPlace, declared] = text.split(":");
  const parameters = types ? types.split(",").map((type, i) => shapeOf(type, declared.split(",")[i] ?? "")) : [];
  return { name, parameters, result, inPlace: inPlace ? Number(inPlace) : null, countsPrefix: inPlace[0] === "+" };
}

/** @param {string} type @param {string} declared A typed array's name, `bigint` or nothing. @returns {Shape} */
function shapeOf(type, declared) {
  if (/^(int|long)$/.test(type) && /bigint/i.test(declared)) return "bigint";
  // The literal is interned, so `Words.value` compares it by address.
  if (!type.endsWith("[]")) return LEAF_TYPES[LEAF_TYPES.indexOf(type)];
  const isTyped = /^(int|long|double)\[]$/.test(type) && declared.endsWith("Array");
  return { item: shapeOf(type.slice(0, -2), declared), container: isTyped ? declared : null };
}

/** The words of a request. */
class Words {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.offset = 0;
    /** Whether a long was too large to be a number. */
    this.gaveBigInt = false;
    /** Set when an argument does not fit its declared type, since the rest must still be read. @type {Error | null} */
    this.mismatch = null;
    /** Those of the case that is being read. @type {any[]} */
    this.nodes = [];
  }

  tables() {
    const tables = new Tables(() => this.list(() => Number(this.long())), nodeClasses);
    this.nodes = tables.nodes;
    return tables;
  }

  /** @param {Member} member */
  arguments({ parameters }) {
    const input = [];
    for (let i = 0; i < parameters.length; i++) input.push(this.value(parameters[i]));
    return input;
  }

  /** Where the next word starts, which is then passed. */
  take() {
    return (this.offset += 8) - 8;
  }

  integer() {
    return this.view.getInt32(this.take(), true);
  }

  long() {
    const at = this.take();
    const number = this.view.getInt32(at + 4, true) * 2 ** 32 + this.view.getUint32(at, true);
    if (Number.isSafeInteger(number)) return number;
    this.gaveBigInt = true;
    return this.view.getBigInt64(at, true);
  }

  string() {
    const length = this.integer();
    const start = this.offset;
    this.offset += (length + 7) & ~7;
    return this.bytes.toString("utf8", start, start + length);
  }

  place() {
    const missing = this.view.getInt32(this.offset + 4, true) === NO_NODE_HIGH_HALF;
    const value = this.integer();
    return missing ? null : value;
  }

  /** @template T @param {() => T} item */
  list(item) {
    const items = [];
    for (let left = this.integer(); left > 0; left--) items.push(item());
    return items;
  }

  /** @param {string} name @param {any[]} items */
  typedArray(name, items) {
    const array = Reflect.get(globalThis, name).from(items, name.startsWith("Big") ? BigInt : Number);
    const lost = name === "Float32Array" ? undefined : items.find((item, i) => `${item}` !== `${array[i]}`);
    if (lost) this.mismatch = new Fault("environment", `${lost} does not fit in the ${name} that the answer declares`);
    return array;
  }

  /** Throws if an argument read since the last call did not fit. */
  checkFit() {
    const { mismatch } = this;
    this.mismatch = null;
    if (mismatch) throw mismatch;
  }

  /** @param {Shape} shape @returns {any} */
  value(shape) {
    if (typeof shape !== "string") {
      const items = this.list(() => this.value(shape.item));
      return shape.container ? this.typedArray(shape.container, items) : items;
    }
    switch (shape) {
      case "int":
        return this.integer();
      case "long":
        return this.long();
      case "bigint":
        return this.view.getBigInt64(this.take(), true);
      case "double":
        return this.view.getFloat64(this.take(), true);
      case "bool":
        return this.integer() !== 0;
      case "char":
        return String.fromCodePoint(this.integer());
      case "string":
        return this.string();
      case "Node":
        return this.nodes[this.integer()] ?? null;
      case "Interval":
        return new nodeClasses.Interval(...this.list(this.integer.bind(this)));
      case "ListNode":
        return linkedList(nodeClasses.ListNode, this.list(this.integer.bind(this)));
      default:
        return tree(nodeClasses.TreeNode, this.list(this.place.bind(this)));
    }
  }
}

/** A result has no JSON form. Without a message, it is shown as it is. */
class Foreign extends Error {}

/** The reply for a result that should have this type. @param {any} result @param {string} type */
function encode(result, type) {
  if (type === "void") return "null";
  if (type.endsWith("Node") && Array.isArray(result) && result.length > 0) return `?an array in place of a ${type}`;
  try {
    return toJson(result, 0, type.includes("Node"));
  } catch (error) {
    if (error instanceof Foreign) return `?${error.message || show(result)}`;
    throw error;
  }
}

/** @param {any} value @param {number} depth @param {boolean} holdsNodes @returns {string} */
function toJson(value, depth, holdsNodes) {
  switch (typeof value) {
    case "number":
      if (Number.isSafeInteger(value)) return `${value}`;
      // With an exponent, so that a number that may have been rounded is not taken for an exact integer.
      if (Number.isFinite(value)) return value.toExponential();
      throw new Foreign();
    case "bigint":
    case "boolean":
      return `${value}`;
    case "string":
      return JSON.stringify(value);
  }
  if (value === null || (value === undefined && holdsNodes)) return "null";
  if (typeof value !== "object" || depth === DEEPEST) throw new Foreign();
  const items = itemsOf(value);
  const parts = [];
  for (let i = 0; i < items.length; i++) parts.push(toJson(items[i], depth + 1, holdsNodes));
  return `[${parts.join()}]`;
}

/** @param {any} value @returns {ArrayLike<any>} */
function itemsOf(value) {
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) return /** @type {any} */ (value);
  if (!("val" in value)) throw new Foreign();
  const isTree = "left" in value || "right" in value;
  const values = isTree ? levelOrder(value) : listValues(value);
  if (!values) throw new Foreign(`a ${isTree ? "tree" : "linked list"} with a cycle`);
  return values;
}

module.exports = { Words, useNodeClasses, encode, parseMember };
