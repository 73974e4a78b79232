// expect: accepted
class GraphNode {
  constructor(public val = 0, public neighbors: GraphNode[] = []) {}
}

function cloneGraph(node: GraphNode | null): GraphNode | null {
  if (node === null) return null;
  const copies = new Map([[node, new GraphNode(node.val)]]);
  for (const [old, copy] of copies) {
    for (const other of old.neighbors) {
      if (!copies.has(other)) copies.set(other, new GraphNode(other.val));
      copy.neighbors.push(copies.get(other)!);
    }
  }
  return copies.get(node)!;
}
