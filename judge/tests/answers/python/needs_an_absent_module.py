# expect: error
from an_absent_library import *


def minKnightMoves(x, y):
    return shortest(x, y)
