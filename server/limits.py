"""Stated limits, well above what a real table needs."""

import time

LARGEST_FRAME = 2**20
DEEPEST_NESTING = 64
MOST_SOCKETS = 20_000  # in one process, or as many as its system allows
SOCKETS_AT_A_TABLE = 2000  # in one process
SECONDS_TO_JOIN = 30
SECONDS_TO_STOP = 10  # for messages that are being handled
LARGEST_BACKLOG = 4 * 2**20  # unsent bytes, beyond which a client is dropped and must catch up from its cursor
LARGEST_UNPACED = 2**16  # a longer answer waits for the client to take it
MESSAGES_A_SECOND = 50
BURST = 500
SEATS_CPU_SHARE = 0.25  # of the event loop's time, in the long run
CPU_BURST = 5.0  # seconds that a seat may use before it is held to that share
SEARCHES_AT_ONCE = 2  # and other readings of a long stretch of the log, at one table
MOST_WATCHED = 4  # creatures whose offers one socket follows
MENUS_KEPT = 12  # at one table, of creatures that nobody is watching
VALUES_KEPT = 1000  # that a watching socket has been sent, before it starts anew
LARGEST_PICTURE = 20 * 2**20
MOST_PIXELS = 170_000_000  # 50 by 50 squares of 256 pixels
LONGEST_SIDE = 4096  # a picture is shrunk to this, and further if it would not fit the next limit
LARGEST_SERVED = 2 * 2**20
PICTURE_PART = 48_000  # bytes; half a second at 1 Mbit/s
RECENT_ENTRIES = 100
LARGEST_PAGE = 2**20  # bytes of history, after which the rest is left for the next request
STANDINGS_KEPT = 8  # in memory; an undo that goes further reads a snapshot
MOST_RUNS = 1000  # of one rehearsal
MOST_REHEARSED = 40  # creatures that are not dead
REHEARSALS_AT_ONCE = 2  # in one process, each at another table; more wait their turn
LONGEST_REHEARSAL = 300  # seconds
UNWATCHED_REHEARSAL = 30  # seconds for which one goes on while nobody asks how it stands
OPEN_DISPUTES = 20  # for each seat
LONGEST_SCENE = 5000  # entries
LARGEST_EXPORT = 2**30  # to restore through the socket
LARGEST_IMPORT = 256 * 2**20  # one message's files together
LARGEST_CHARACTER = 8 * 2**20
LONGEST_READING = 30  # seconds, for one batch of files
READING_MEMORY = 320 * 2**20  # bytes, for one batch of files
FILES_AT_ONCE = 200
MOST_THINGS = 50_000  # in a library
CARDS_SHOWN = 40
OPEN_SEATS = 50  # claimed through a table's open link
TABLES_LISTED = 200
IDLE_SECONDS = 300  # before a table with no sockets leaves memory


class Crowded(Exception):
    """A code and a sentence. The same message may be sent again later."""


class Allowance:
    """A token bucket."""

    def __init__(self) -> None:
        self._left, self._at = float(BURST), time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._left, self._at = min(BURST, self._left + (now - self._at) * MESSAGES_A_SECOND), now
        if self._left < 1:
            return False
        self._left -= 1
        return True
