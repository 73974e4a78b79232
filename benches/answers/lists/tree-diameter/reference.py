class Solution:
    def diameter(self, root):
        order, heights, best = [root], {None: 0}, 0
        for node in order:
            order += [child for child in (node.left, node.right) if child]
        for node in reversed(order):
            left, right = heights[node.left], heights[node.right]
            heights[node] = 1 + max(left, right)
            best = max(best, left + right)
        return best
