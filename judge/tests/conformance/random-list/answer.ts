function copyRandomList(head: _Node | null): _Node | null {
  const copies = new Map<_Node, _Node>();
  for (let node = head; node; node = node.next) copies.set(node, new _Node(node.val));
  for (const [old, copy] of copies) {
    copy.next = copies.get(old.next) ?? null;
    copy.random = copies.get(old.random) ?? null;
  }
  return copies.get(head) ?? null;
}
