def divisors(n):
    return [e for d in range(1, n + 1) if d * d <= n and n % d == 0 for e in (d, n // d)]
