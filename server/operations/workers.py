"""Several processes on one port. One that dies is replaced, and none outlives the first."""

import logging
import os
import signal
import sys
import time
from collections.abc import Callable
from typing import NoReturn

_STOPS = {signal.SIGINT, signal.SIGTERM}
_RESTART_SECONDS = 1
logger = logging.getLogger("turnlog")
Work = Callable[[int, int], object]  # given its number, and a file that can be read once the first process has gone


def supervise(workers: int, work: Work) -> None:
    """Returns when told to stop, once each worker has. It must be called with no other thread running."""
    awaited = {*_STOPS, signal.SIGCHLD}
    signal.signal(signal.SIGCHLD, lambda *_: None)  # some systems throw away a signal that is ignored
    signal.pthread_sigmask(signal.SIG_BLOCK, awaited)
    lifeline, held = os.pipe()
    running: dict[int, int] = {}

    def start(number: int) -> None:
        if process := os.fork():
            running[process] = number
        else:
            os.close(held)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, awaited)
            _work_and_exit(work, number, lifeline)

    sys.stdout.flush()
    for number in range(workers):
        start(number)
    while signal.sigwait(awaited) == signal.SIGCHLD:
        for process in [each for each in running if os.waitpid(each, os.WNOHANG)[0]]:
            number = running.pop(process)
            logger.error("A worker has stopped, and another takes its place.", extra={"worker": number})
            time.sleep(_RESTART_SECONDS)
            start(number)
    os.close(held)
    for process in running:
        os.waitpid(process, 0)


def _work_and_exit(work: Work, number: int, lifeline: int) -> NoReturn:
    status = 1
    try:
        work(number, lifeline)
        status = 0
    except Exception as error:
        logger.error("A worker failed: %s", error, extra={"worker": number})
    finally:
        os._exit(status)  # what follows the fork belongs to the first process
