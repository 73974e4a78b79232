def third(n: int) -> float:
    return n / 3
