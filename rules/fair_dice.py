"""The server's dice: `HMAC(seed, counter)`. Secret rolls have a counter of their own, so that nobody can count them."""

import hmac
from hashlib import sha256


def seed_of(table_secret: bytes, entry: int) -> bytes:
    """The seed that an entry commits to. Revealing one tells nothing of another."""
    return hmac.digest(table_secret, b"seed %d" % entry, "sha256")


def commitment(seed: bytes) -> str:
    return sha256(seed).hexdigest()


class SeededDice:
    def __init__(self, seed: bytes, thrown: tuple[int, int] = (0, 0)) -> None:
        self.seed, self.thrown = seed, thrown

    def __call__(self, sides: int, secret: bool) -> int:
        in_the_open, in_secret = self.thrown
        message = b"secret %d" % in_secret if secret else b"open %d" % in_the_open
        self.thrown = (in_the_open + (not secret), in_secret + secret)
        return int.from_bytes(hmac.digest(self.seed, message, "sha256")) % sides + 1
