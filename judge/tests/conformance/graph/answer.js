var cloneGraph = function (node, copies = new Map()) {
  if (node === null) return null;
  if (!copies.has(node)) {
    copies.set(node, new _Node(node.val));
    for (const other of node.neighbors) copies.get(node).neighbors.push(cloneGraph(other, copies));
  }
  return copies.get(node);
};
