def raises(readings):
    raise ValueError("no")


def dawdles(readings):
    return sum(n % 2 for n in range(10**9))


def hoards(readings):
    return len(b"x" * (200 << 20))


def chatters(readings):
    for _ in range(200):
        print("x" * (1 << 20))
