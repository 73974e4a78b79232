def spread(readings):
    return max(readings) - readings[0]
