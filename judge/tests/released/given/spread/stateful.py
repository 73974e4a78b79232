seen = []


def spread(readings):
    seen.extend(readings)
    return max(seen) - min(seen)
