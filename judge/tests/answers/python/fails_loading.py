# expect: runtime-error line 2
TABLE = [0][1]


def minKnightMoves(x, y):
    return TABLE
