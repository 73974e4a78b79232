class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        x, y = abs(x), abs(y)
        moves, queue = {(0, 0): 0}, deque([(0, 0)])
        while (x, y) not in moves:
            a, b = queue.popleft()
            for i, j in (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1):
                if -1 <= a + i <= x + 2 and -1 <= b + j <= y + 2 and (a + i, b + j) not in moves:
                    moves[a + i, b + j] = moves[a, b] + 1
                    queue.append((a + i, b + j))
        return moves[x, y]
