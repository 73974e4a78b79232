function cloneGraph(node: _Node | null): _Node | null {
  if (node === null) return null;
  const copies = new Map<_Node, _Node>([[node, new _Node(node.val)]]);
  for (const [old, copy] of copies) {
    for (const other of old.neighbors) {
      if (!copies.has(other)) copies.set(other, new _Node(other.val, []));
      copy.neighbors.push(copies.get(other)!);
    }
  }
  return copies.get(node)!;
}
