function connect(root: _Node | null): _Node | null {
  for (let first = root; first !== null; ) {
    const before = new _Node();
    let last = before;
    for (let node = first; node !== null; node = node.next) {
      if (node.left) last = last.next = node.left;
      if (node.right) last = last.next = node.right;
    }
    first = before.next;
  }
  return root;
}
