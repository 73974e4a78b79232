// expect: accepted
const { distance } = require("./lib/knight");
const { deepStrictEqual: same } = require("assert");

function useQueues() {
  const numbers = [5, 1, 4, 1, 9, 2, 6];
  same([...MinPriorityQueue.fromArray(numbers)], [1, 1, 2, 4, 5, 6, 9]);
  same([...new PriorityQueue((a, b) => b - a, numbers)], [9, 6, 5, 4, 2, 1, 1]);
  same(new MaxPriorityQueue((word) => word.length).push("a").push("ccc").push("bb").pop(), "ccc");
  same(new MinPriorityQueue().enqueue("late", 2).enqueue("soon", 1).dequeue()["element"], "soon");
  const heap = MaxPriorityQueue.fromArray(numbers);
  same([heap.remove((n) => n % 2), heap.front(), heap.back(), heap.size()], [[9, 5, 1, 1], 6, 2, 3]);
  const queue = new Queue([1, 2]).enqueue(3);
  same([queue.dequeue(), queue.front(), queue.back(), queue.toArray()], [1, 2, 3, [2, 3]]);
  const deque = new Deque().pushFront(2).pushFront(1).pushBack(3);
  same([deque.popBack(), deque.popBack(), deque.popFront(), deque.popFront()], [3, 2, 1, null]);
}

const depth = (n) => (n ? 1 + depth(n - 1) : 0);

var minKnightMoves = function (x, y) {
  if (x === 0 && y === 0) useQueues(depth(500_000));
  return distance(x, y);
};
