# expect: compile-error line 3
class Solution:
    def minKnightMoves(self, x, y)
        return 0
