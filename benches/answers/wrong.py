class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        x, y = abs(x), abs(y)
        if x < y:
            x, y = y, x
        if (x, y) == (1, 0):
            return 3
        moves = max((x + 1) // 2, (x + y + 2) // 3)
        return moves + (moves + x + y) % 2
