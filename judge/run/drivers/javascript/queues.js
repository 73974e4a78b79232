// The queues of the datastructures-js packages, which LeetCode supplies.
"use strict";

/** @typedef {(a: any, b: any) => number} Compare Positive if `b` leaves first. */
/** @typedef {(value: any) => any} Key */

/** `wrapsElements` chooses version 5's behaviour for a queue whose use does not show which is meant. */
const defaults = { wrapsElements: false };

class Deque {
  /** The front half is held reversed, so that both ends are ends of arrays. @type {any[]} */
  #front = [];
  #back;

  /** @param {any[]} [values] */
  constructor(values) {
    this.#back = values ? [...values] : [];
  }

  /** @param {any[]} values */
  static fromArray(values) {
    return new this(values);
  }

  /** @param {any} value */
  pushFront(value) {
    this.#front.push(value);
    return this;
  }

  /** @param {any} value */
  pushBack(value) {
    this.#back.push(value);
    return this;
  }

  popFront() {
    if (!this.#front.length) this.#front = takeInnerHalf(this.#back);
    return this.isEmpty() ? null : this.#front.pop();
  }

  popBack() {
    if (!this.#back.length) this.#back = takeInnerHalf(this.#front);
    return this.isEmpty() ? null : this.#back.pop();
  }

  front() {
    return this.#front.length ? this.#front[this.#front.length - 1] : (this.#back[0] ?? null);
  }

  back() {
    return this.#back.length ? this.#back[this.#back.length - 1] : (this.#front[0] ?? null);
  }

  size() {
    return this.#front.length + this.#back.length;
  }

  isEmpty() {
    return this.size() === 0;
  }

  toArray() {
    return [...this.#front].reverse().concat(this.#back);
  }

  clear() {
    [this.#front, this.#back] = [[], []];
  }

  clone() {
    return Reflect.construct(this.constructor, [this.toArray()]);
  }
}

/** @param {any[]} half */
function takeInnerHalf(half) {
  return half.splice(0, (half.length + 1) >> 1).reverse();
}

class Queue extends Deque {}

class PriorityQueue {
  /** A binary heap. @type {any[]} */
  #items = [];
  #compare;

  /** @param {Compare | { compare: Compare }} order @param {any[]} values */
  constructor(order, values = []) {
    this.#compare = typeof order === "function" ? order : order?.compare;
    if (!this.#compare) throw new TypeError("a PriorityQueue needs a compare function");
    for (const value of values) this.#add(value);
  }

  /** @param {any[]} values @param {any} order */
  static fromArray(values, order) {
    return new this(order, values);
  }

  /** @param {any} value */
  enqueue(value) {
    this.#add(value);
    return this;
  }

  /** @param {any} value */
  #add(value) {
    const items = this.#items;
    let at = items.length;
    for (; at > 0 && this.#compare(items[(at - 1) >> 1], value) > 0; at = (at - 1) >> 1) {
      items[at] = items[(at - 1) >> 1];
    }
    items[at] = value;
  }

  dequeue() {
    const items = this.#items;
    if (items.length < 2) return items.pop() ?? null;
    const first = items[0];
    const last = items.pop();
    let at = 0;
    for (let child = 1; child < items.length; at = child, child = 2 * at + 1) {
      if (child + 1 < items.length && this.#compare(items[child], items[child + 1]) > 0) child++;
      if (!(this.#compare(last, items[child]) > 0)) break;
      items[at] = items[child];
    }
    items[at] = last;
    return first;
  }

  front() {
    return this.#items[0] ?? null;
  }

  back() {
    return this.isEmpty() ? null : this.#items.reduce((last, item) => (this.#compare(item, last) > 0 ? item : last));
  }

  /** @param {(value: any) => boolean} test */
  contains(test) {
    return this.#items.some((item) => test(item));
  }

  /** @param {(value: any) => boolean} test */
  remove(test) {
    /** @type {any[]} */
    const removed = [];
    const items = this.toArray();
    this.clear();
    for (const item of items) (test(item) ? removed : this.#items).push(item);
    return removed;
  }

  size() {
    return this.#items.length;
  }

  isEmpty() {
    return this.size() === 0;
  }

  toArray() {
    return [...this.#items].sort((a, b) => (this.#compare(a, b) > 0 ? 1 : -1));
  }

  clear() {
    this.#items = [];
  }

  *[Symbol.iterator]() {
    while (!this.isEmpty()) yield this.dequeue();
  }
}

/** The queue that gives the least key first, or for a `sign` of -1 the greatest. @param {1 | -1} sign */
function keyedQueue(sign) {
  return class extends PriorityQueue {
    /** Whether items are version 5's `{ priority, element }`. @type {{ wraps: boolean }} */
    #mode;
    /** @type {Key} */
    #key;
    #takesPriorities;

    /** @param {Key | { priority?: Key, compare?: Compare }} [order] @param {any[]} values */
    constructor(order, values = []) {
      const { priority, compare } = typeof order === "object" && order ? order : {};
      const key = typeof order === "function" ? order : (priority ?? ((value) => value));
      const mode = { wraps: priority !== undefined || (!order && defaults.wrapsElements) };
      const rank = (/** @type {any} */ item) => (mode.wraps ? item.priority : key(item));
      super(compare ?? ((a, b) => (rank(a) > rank(b) ? sign : rank(a) < rank(b) ? -sign : 0)));
      this.#mode = mode;
      this.#key = key;
      this.#takesPriorities = !order;
      for (const value of values) this.enqueue(value);
    }

    /** @param {any} element @param {number} [priority] */
    enqueue(element, priority) {
      if (priority !== undefined && this.#takesPriorities && this.isEmpty()) this.#mode.wraps = true;
      return super.enqueue(this.#mode.wraps ? { priority: priority ?? this.#key(element), element } : element);
    }
  };
}

const [MinPriorityQueue, MaxPriorityQueue] = [keyedQueue(1), keyedQueue(-1)];

/** @param {{ prototype: any }} Class @param {Record<string, string>} names Each other name, and the method's own. */
function alias({ prototype }, names) {
  for (const [other, own] of Object.entries(names)) prototype[other] = prototype[own];
}

alias(Queue, { enqueue: "pushBack", push: "pushBack", dequeue: "popFront", pop: "popFront" });
for (const Class of [PriorityQueue, MinPriorityQueue, MaxPriorityQueue]) {
  alias(Class, { push: "enqueue", insert: "enqueue", pop: "dequeue", extractRoot: "dequeue" });
  alias(Class, { top: "front", root: "front", leaf: "back" });
}

module.exports = {
  defaults,
  Queue,
  Deque,
  PriorityQueue,
  MinPriorityQueue,
  MaxPriorityQueue,
  Heap: PriorityQueue,
  MinHeap: MinPriorityQueue,
  MaxHeap: MaxPriorityQueue,
};
