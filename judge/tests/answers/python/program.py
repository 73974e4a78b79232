# expect: accepted problem knights-tour
m, n, r, c = map(int, input().split())
path = [(r, c)]


def exits(square):
    return [(i, j) for i, j in product(range(m), range(n)) if abs((i - square[0]) * (j - square[1])) == 2 and (i, j) not in path]


def extend():
    for square in sorted(exits(path[-1]), key=lambda square: len(exits(square))):
        path.append(square)
        if extend():
            return True
        path.pop()
    return len(path) == m * n


extend()
print(*(path.index(square) for square in product(range(m), range(n))), sep="  \n")
