def double(n):
    return 2 * n if n != 4 else -1


def small(n):
    return 60 if n != 4 else -1


def following(n):
    return n + 1


def check(n, output):
    return output % n == 0


def validate(n):
    return n != 4


def generate(seed):
    return f"n = {seed % 3 + 1}"
