class Solution:
    def mirror(self, root: 'Node') -> 'Node':
        return root and Node(root.val, [self.mirror(child) for child in reversed(root.children)])
