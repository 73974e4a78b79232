# expect: wrong-answer input [0,1]
def minKnightMoves(self, x, y):
    return self.blocks(x, y)


def blocks(self, x, y):
    return abs(x) + abs(y)
