"""Answers on either side of a time limit of 300 ms and a memory limit of 64 MiB."""

import time


def work(seconds: float) -> None:
    end = time.process_time() + seconds
    while time.process_time() < end:
        pass


class Hurries:
    def echo(self, n: int) -> int:
        work(0.24)
        return n


class Dawdles:
    def echo(self, n: int) -> int:
        work(0.36)
        return n


class Spins:
    def echo(self, n: int) -> int:
        work(30)
        return n


class Sleeps:
    def echo(self, n: int) -> int:
        time.sleep(30)
        return n


class Hoards:
    def echo(self, n: int) -> int:
        return min(n, len(b"x" * (128 << 20)))


class Floods:
    def echo(self, n: int) -> int:
        for _ in range(1024):
            print("x" * 65536)
        return n
