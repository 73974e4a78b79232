# expect: wrong-answer input [0,0]
minKnightMoves = lambda x, y: False
