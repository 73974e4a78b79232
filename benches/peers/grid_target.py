"""What online-judge-tools needs for `grid-target`: with `input` a generator, and with `output` a solution."""

import sys


def generate() -> None:
    import random

    x, y = start = random.randint(1, 100), random.randint(1, 100)
    for _ in range(random.randint(0, 20)):
        x, y = random.choice([(x + max(x, y), y), (x, y + max(x, y))])
    print(*start, x, y)


def min_moves(sx: int, sy: int, tx: int, ty: int) -> int:
    moves = 0
    while (tx, ty) != (sx, sy):
        if tx < ty or (tx == ty and sx):
            sx, sy, tx, ty = sy, sx, ty, tx
        if tx < sx or ty < sy or (tx >= 2 * ty and tx % 2):
            return -1
        tx = tx // 2 if tx >= 2 * ty else tx - ty
        moves += 1
    return moves


if sys.argv[1] == "input":
    generate()
else:
    print(min_moves(*map(int, input().split())))
