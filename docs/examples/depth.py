class Solution:
    def maxDepth(self, root: Optional[TreeNode]) -> int:
        return self.depth(root) if root else 0

    def depth(self, node: TreeNode) -> int:
        print("at", node.val)
        if node.right is None and node.left is None:
            return 1
        return 1 + max(self.depth(node.left), self.depth(node.right))
