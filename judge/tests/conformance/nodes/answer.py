class Solution:
    def mirrorUnder(self, root: TreeNode | None, lists: list[ListNode | None]) -> TreeNode | None:
        if root:
            root.left, root.right = self.mirrorUnder(root.right, []), self.mirrorUnder(root.left, [])
        for node in lists:
            while node:
                root, node = TreeNode(node.val, None, root), node.next
        return root
