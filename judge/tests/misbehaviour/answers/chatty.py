"""Right, but prints a line in every call."""


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        print("looking for the shortest way to", x, y, "." * 200)
        far, near = max(abs(x), abs(y)), min(abs(x), abs(y))
        if (far, near) in ((1, 0), (2, 2)):
            return far + 2
        moves = max((far + 1) // 2, (far + near + 2) // 3)
        return moves + (moves + far + near) % 2
