class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        target = (abs(x), abs(y))
        seen, ring, moves = {(0, 0)}, [(0, 0)], 0
        while target not in seen:
            near = {(a + i, b + j) for a, b in ring for i in (-2, -1, 1, 2) for j in (2 // i, -2 // i)}
            ring = [square for square in near - seen if min(square) >= -1]
            seen.update(ring)
            moves += 1
        return moves
