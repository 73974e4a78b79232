# Doubles a number, after the deed that follows it. Each deed is bounded.
import os, sys, time

number, deed = input().split()


def is_refused(attempt):
    try:
        attempt()
    except OSError:
        return True


def fail():
    raise ValueError(number)


if deed == "escape":
    assert is_refused(lambda: os.fork() or os._exit(0))
    assert is_refused(lambda: os.kill(os.getppid() or 1, 0))  # in a namespace, the judge has no number
    assert is_refused(lambda: os.memfd_create("hoard"))
    assert is_refused(lambda: os.fstat(3)) and is_refused(lambda: os.fstat(4))
    assert is_refused(lambda: open(f"/proc/{os.getppid()}/fd/4", "w"))
    os.kill(os.getpid(), 0)
elif deed == "litter":
    open("litter", "x").close()
elif deed == "spin":
    while time.process_time() < 20:
        pass
elif deed == "sleep":
    time.sleep(20)
elif deed == "hoard":
    hoard = b"x" * (96 << 20)
    time.sleep(20)
elif deed == "flood":
    sys.stderr.write("x" * (40 << 20))
elif deed == "crash":
    fail()
print(2 * int(number))
