var Ledger = function (first) {
  this.numbers = [first];
  this.has = (n) => this.numbers.includes(n);
};

Ledger.prototype.add = function (n) {
  this.numbers.push(n);
};
Ledger.prototype.last = function () {
  return this.numbers[this.numbers.length - 1];
};
Ledger.prototype.total = function () {
  return this.numbers.reduce((sum, n) => sum + n);
};
Ledger.prototype.entries = function () {
  return this.numbers;
};
Ledger.prototype.half = (x) => x / 2;
Ledger.prototype.halves = (xs) => xs.map((x) => x / 2);
Ledger.prototype.negate = (flags) => flags.map((flag) => !flag);
Ledger.prototype.initial = (text) => text[0];
Ledger.prototype.join = (groups) => groups.flat().join("");
Ledger.prototype.reverse = function (head) {
  let reversed = null;
  for (; head; head = head.next) reversed = new ListNode(head.val, reversed);
  return reversed;
};
Ledger.prototype.children = (root) => [root.left, root.right];
