class Solution:
    def connect(self, root: 'Node') -> 'Node':
        row = [root] if root else []
        while row:
            for node, after in zip(row, row[1:]):
                node.next = after
            row = [child for node in row for child in (node.left, node.right) if child]
        return root
