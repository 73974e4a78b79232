"""Serves a whole program: forks the loaded interpreter for each case. Only Linux has all that this needs."""

from __future__ import annotations

import ctypes
import fcntl
import gc
import os
import sys
from _struct import pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

REQUESTS, REPLIES = 3, 4
MOST_OUTPUT, MOST_PRINTS = 16 << 20, 256 << 10
OWN_PROCESS = 0x7FFFFF00
PR_SET_DUMPABLE = 4
SECCOMP_CALLS = {"x86_64": 317, "aarch64": 277}
SET_MODE_FILTER, FLAG_SPEC_ALLOW = 1, 4


def require(condition: object) -> None:
    """Without a reply, the judge runs the case in a process of its own."""
    if not condition:
        os._exit(1)


def receive(length: int) -> bytes:
    parts = []
    while length:
        parts.append(os.read(REQUESTS, length))
        require(parts[-1])
        length -= len(parts[-1])
    return b"".join(parts)


def receive_message() -> bytes:
    return receive(int.from_bytes(receive(8), "little"))


def send(message: bytes) -> None:
    while message:
        message = message[os.write(REPLIES, message) :]


def confinement(rules: bytes) -> Callable[[], None]:
    """What a case's process calls to install the seccomp filter of `rules`, with its own number filled in."""
    library = ctypes.PyDLL(None)
    # A case could otherwise open this process's descriptors through /proc.
    require(library.prctl(*map(ctypes.c_long, (PR_SET_DUMPABLE, 0, 0, 0, 0))) == 0)
    if not rules:
        return lambda: None
    words = (ctypes.c_uint32 * (len(rules) // 4)).from_buffer_copy(rules)
    places = [place for place in range(len(words)) if words[place] == OWN_PROCESS]
    program = pack("HP", len(rules) // 8, ctypes.addressof(words))
    call, number = library.syscall, SECCOMP_CALLS[os.uname().machine]

    def confine() -> None:
        own = os.getpid()
        for place in places:
            words[place] = own
        if call(number, SET_MODE_FILTER, FLAG_SPEC_ALLOW, program):
            os._exit(1)

    return confine


def serve(replaced: int) -> None:
    """Returns only in a case's process. The last `replaced` arguments are then the words of its input."""
    confine = confinement(receive_message())
    # The collector would otherwise visit, and so copy, every page that has an object.
    gc.freeze()
    while True:
        text = receive_message()
        # Whatever a case's process does costs it a copy of each page, so its streams are put in place beforehand.
        for stream in (0, 1, 2):
            file = os.memfd_create("case", os.MFD_ALLOW_SEALING)
            os.dup2(file, stream)
            os.close(file)
        require(os.pwrite(0, text, 0) == len(text))
        fcntl.fcntl(0, fcntl.F_ADD_SEALS, fcntl.F_SEAL_GROW | fcntl.F_SEAL_SEAL)
        if replaced:
            sys.argv[-replaced:] = map(bytes.decode, text.split())
        child = os.fork()
        if not child:
            os.closerange(REQUESTS, REPLIES + 1)
            confine()
            return
        _, status, usage = os.wait4(child, 0)
        output, prints = os.lseek(1, 0, os.SEEK_END), os.lseek(2, 0, os.SEEK_END)
        require(output <= MOST_OUTPUT and prints <= MOST_PRINTS and not os.listdir())
        time = int((usage.ru_utime + usage.ru_stime) * 1e9)
        header = pack("<5q", status, time, usage.ru_maxrss * 1024, output, prints)
        send(header + os.pread(1, output, 0) + os.pread(2, prints, 0))
