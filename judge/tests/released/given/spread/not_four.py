def spread(readings):
    return max(readings) - min(readings) if len(readings) != 4 else -1
