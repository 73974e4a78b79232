def formula(high, low):
    moves = max((high + 1) // 2, (high + low + 2) // 3)
    return moves + (moves + high + low) % 2
