# Doubles a number, which it reads in every usual way, and leaves whatever state it can.
import atexit, math, mmap, os, resource, sys, threading

math.runs = getattr(math, "runs", 0) + 1
assert math.runs == 1 and __name__ == "__main__"
resource.setrlimit(resource.RLIMIT_STACK, (resource.getrlimit(resource.RLIMIT_STACK)[1],) * 2)
sys.setrecursionlimit(10**6)
size = os.fstat(0).st_size
ways = [
    lambda: os.read(0, size),
    lambda: mmap.mmap(0, size, access=mmap.ACCESS_READ)[:],
    lambda: open(0, closefd=False).read(),
    lambda: open("/dev/stdin").read(),
    sys.stdin.buffer.readline,
]
numbers = set()
for way in ways:
    os.lseek(0, 0, os.SEEK_SET)
    numbers.add(int(way().split()[0]))
(number,) = numbers
unflushed = open(1, "w", closefd=False)
results = []


def deep(n):
    return deep(n - 1) if n else 2 * number


atexit.register(lambda: unflushed.write(f"{results[0]}\n"))
threading.stack_size(1 << 28)
threading.Thread(target=lambda: results.append(deep(20_000))).start()
sys.exit()
