# expect: accepted
class Node:
    def __init__(self, x: int, next: 'Node' = None, random: 'Node' = None):
        self.val, self.next, self.random = int(x), next, random

    def alone(self):
        return Node(self.val)


class Solution:
    def copyRandomList(self, head):
        copies, node = {}, head
        while node:
            copies[node], node = node.alone(), node.next
        for old, copy in copies.items():
            copy.next, copy.random = copies.get(old.next), copies.get(old.random)
        return copies.get(head)
