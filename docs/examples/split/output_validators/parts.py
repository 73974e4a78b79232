"""Accepts any two positive numbers whose sum is the input."""

import sys
from pathlib import Path


def reject(message):
    Path(sys.argv[3], "judgemessage.txt").write_text(message)
    sys.exit(43)


words = sys.stdin.read().split()
if len(words) != 2 or not all(word.isdecimal() for word in words):
    reject("two numbers are due")
parts = [int(word) for word in words]
if min(parts) == 0:
    reject("both parts must be positive")
if sum(parts) != int(Path(sys.argv[1]).read_text()):
    reject("the sum is wrong")
sys.exit(42)
