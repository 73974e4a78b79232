class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        low, high = sorted((abs(x), abs(y)))
        if (high, low) == (1, 0):
            return 3
        if (high, low) == (2, 2):
            return 4
        moves = ceil(max(high / 2, (high + low) / 3))
        return moves + (moves + high + low) % 2
