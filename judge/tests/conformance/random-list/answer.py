class Solution:
    def copyRandomList(self, head: 'Optional[Node]') -> 'Optional[Node]':
        copies, node = {}, head
        while node:
            copies[node], node = Node(node.val), node.next
        for old, copy in copies.items():
            copy.next, copy.random = copies.get(old.next), copies.get(old.random)
        return copies.get(head)
