# expect: runtime-error line 4 input [0,0,0,0]
def min_moves(sx, sy, tx, ty):
    steps = iter(())
    return next(steps)
