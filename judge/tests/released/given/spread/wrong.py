def spread(readings):
    return max(0, *readings) - min(readings)
