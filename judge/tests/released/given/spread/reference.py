def spread(readings: list[int]) -> int:
    return max(a - b for a in readings for b in readings)
