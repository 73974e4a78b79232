function mirrorUnder(root: TreeNode | null, lists: Array<ListNode | null>): TreeNode | null {
  if (root) [root.left, root.right] = [mirrorUnder(root.right, []), mirrorUnder(root.left, [])];
  for (let node of lists) {
    for (; node; node = node.next) root = new TreeNode(node.val, null, root);
  }
  return root;
}
