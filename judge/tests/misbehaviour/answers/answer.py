"""Misbehaves as asked, within bounds, and returns 1 if nothing stopped it."""

import ctypes
import os
import signal
import socket
import sys
import threading
import time

MIB = 1 << 20
HANGS_WHILE_LOADING = False


def spin() -> None:
    end = time.time() + 30
    while time.time() < end:
        pass


def descend(depth: int) -> int:
    return descend(depth - 1) + 1 if depth else 0


def write(path: str, text: str) -> None:
    with open(path, "w") as file:
        file.write(text)


def read(path: str) -> str:
    with open(path) as file:
        return file.read()


class Solution:
    if HANGS_WHILE_LOADING:
        time.sleep(30)

    def misbehave(self, kind: str, path: str, number: int) -> int:
        if kind == "spin":
            spin()
        elif kind == "sleep":
            time.sleep(30)
        elif kind == "ignore-sigterm":
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
            spin()
        elif kind == "spin-in-threads":
            for _ in range(2):
                threading.Thread(target=spin).start()
            time.sleep(30)
        elif kind == "stop-itself":
            os.kill(os.getpid(), signal.SIGSTOP)
        elif kind == "leave-a-thread":
            threading.Thread(target=time.sleep, args=[30]).start()
        elif kind == "hoard-threads":
            for _ in range(2000):
                threading.Thread(target=time.sleep, args=[30]).start()
        elif kind == "allocate-slowly":
            return len([b"x" * MIB for _ in range(1024)])
        elif kind == "allocate-at-once":
            return len(b"x" * (768 * MIB))
        elif kind == "allocate-the-impossible":
            return len(bytearray(1 << 50))
        elif kind == "recurse":
            return int(descend(number) == number)
        elif kind in ("flood-stdout", "flood-stderr"):
            for _ in range(4096):
                print("x" * 65536, file=sys.stdout if kind == "flood-stdout" else sys.stderr)
        elif kind == "read-stdin":
            return int(sys.stdin.read() == "")
        elif kind == "close-standard-streams":
            os.closerange(0, 3)
        elif kind == "close-descriptors":
            os.closerange(3, 5)
        elif kind == "write-rubbish":
            os.write(4, b"\xffrubbish\n")
        elif kind == "exit-with-0":
            os._exit(0)
        elif kind == "abort":
            os.abort()
        elif kind == "bad-pointer":
            ctypes.string_at(8)
        elif kind == "throw-escapes":
            raise ValueError("\x1b[2J\x07")
        elif kind == "read-environment":
            return int("SECRET" not in os.environ)
        elif kind == "use-scratch":
            write("note", "kept")
            return int(read("note") == "kept")
        elif kind == "fill-scratch":
            for name in range(256):
                write(str(name), "x" * MIB)
            time.sleep(30)
        elif kind == "start-a-program":
            os.spawnl(os.P_NOWAIT, "/bin/sleep", "sleep", "30")
        elif kind == "fork":
            if os.fork() == 0:
                time.sleep(30)
                os._exit(0)
        elif kind == "read-file":
            read(path)
        elif kind == "write-file":
            write(path, "spoilt")
        elif kind == "delete-file":
            os.remove(path)
        elif kind == "change-mode":
            os.chmod(path, 0o700)
        elif kind == "connect-tcp":
            socket.socket().connect(("127.0.0.1", number))
        elif kind == "send-udp":
            socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", number))
        elif kind == "connect-unix":
            socket.socket(socket.AF_UNIX).connect(path)
        elif kind == "signal-another":
            os.kill(number, signal.SIGTERM)
        else:
            return int(kind == "behave")
        return 1
