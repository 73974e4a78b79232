# expect: error
from an_absent_library import memoise


@memoise
def minKnightMoves(x, y):
    return 0
