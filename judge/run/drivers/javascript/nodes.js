// LeetCode's linked lists and trees, to and from lists of their values.
"use strict";

class ListNode {
  /** @param {number} val @param {ListNode | null} next */
  constructor(val = 0, next = null) {
    this.val = val;
    this.next = next;
  }
}

class TreeNode {
  /** @param {number} val @param {TreeNode | null} left @param {TreeNode | null} right */
  constructor(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}

class Interval {
  constructor(start = 0, end = 0) {
    this.start = start;
    this.end = end;
  }
}

/** @param {typeof ListNode} Node @param {number[]} values */
function linkedList(Node, values) {
  /** @type {ListNode | null} */
  let head = null;
  for (let i = values.length - 1; i >= 0; i--) {
    const node = new Node(values[i]);
    node.val = values[i];
    node.next = head;
    head = node;
  }
  return head;
}

/** @param {typeof TreeNode} Node @param {(number | null)[]} places */
function tree(Node, places) {
  const nodes = places.map((val) => (val === null ? null : Object.assign(new Node(val), { val })));
  let child = 1;
  for (const node of nodes) {
    if (!node) continue;
    node.left = nodes[child++] ?? null;
    node.right = nodes[child++] ?? null;
  }
  return nodes[0] ?? null;
}

/** The values in order; null if there is a cycle. @param {ListNode} head */
function listValues(head) {
  const values = [];
  let checkpoint = null;
  for (let /** @type {ListNode | null} */ node = head; node; node = node.next) {
    if (node === checkpoint) return null;
    // Brent's method: a checkpoint moved at each power of two is met again in any cycle.
    if ((values.length & (values.length - 1)) === 0) checkpoint = node;
    values.push(node.val);
  }
  return values;
}

/** The values in level order; null if there is a cycle. @param {TreeNode} root */
function levelOrder(root) {
  /** @type {(TreeNode | null)[]} */
  const places = [root];
  const seen = new Set();
  let depth = 0;
  for (let i = 0, levelEnd = 0; i < places.length; i++) {
    if (i === levelEnd) [depth, levelEnd] = [depth + 1, places.length];
    const node = places[i];
    if (!node) continue;
    seen.add(node);
    // Subtrees may be shared, so a node met twice proves nothing: a cycle shows as more levels than nodes.
    if (depth > seen.size || places.length > 1000 * seen.size + 1e6) return null;
    places.push(node.left, node.right);
  }
  while (!places[places.length - 1]) places.pop();
  return places.map((node) => (node ? node.val : null));
}

module.exports = { Interval, ListNode, TreeNode, levelOrder, linkedList, listValues, tree };
