"""Run a command and print what it cost: `launcher.py CAP_IN_BYTES COMMAND...`. A cap of 0 is none.

Linux counts a parent's memory in its child's peak, so the parent has to be this small process.
"""

import os
import resource
import signal
import sys
import time

PATIENCE = 900
"""Seconds after which the command is killed."""


def main() -> None:
    cap, command = int(sys.argv[1]), sys.argv[2:]
    if cap:
        resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
    start = time.perf_counter()
    stdout_to_stderr = [(os.POSIX_SPAWN_DUP2, 2, 1)]
    child = os.posix_spawnp(command[0], command, os.environ, file_actions=stdout_to_stderr)
    signal.signal(signal.SIGALRM, lambda *_: os.kill(child, signal.SIGKILL))
    signal.alarm(PATIENCE)
    _, status, usage = os.wait4(child, 0)
    seconds = time.perf_counter() - start
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(os.waitstatus_to_exitcode(status), seconds, usage.ru_utime + usage.ru_stime, peak / 1e6)


if __name__ == "__main__":
    main()
