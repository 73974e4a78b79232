function mirror(root: Node | null): Node | null {
  if (root === null) return null;
  const image = new Node(root.val);
  for (const child of root.children) image.children.unshift(mirror(child)!);
  return image;
}
