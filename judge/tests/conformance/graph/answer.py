class Solution:
    def cloneGraph(self, node: Optional['Node']) -> Optional['Node']:
        copies = {}

        def copy(old):
            if old not in copies:
                copies[old] = Node(old.val)
                for other in old.neighbors:
                    copies[old].neighbors.append(copy(other))
            return copies[old]

        return copy(node) if node else None
