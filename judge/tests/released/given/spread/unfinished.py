def spread(readings:
