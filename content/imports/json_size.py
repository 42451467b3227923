"""Refuses JSON that would take far more memory than its size suggests. Decoded, "{}," takes 24 times its length."""

MOST_VALUES = 1_000_000
_LEAST_BYTES_A_VALUE = 16  # published files have about 40, so a large pack of them is not refused
TOO_MANY_VALUES = (
    f"It holds more than {MOST_VALUES:,} values, and more than one for each {_LEAST_BYTES_A_VALUE} bytes, "
    "which is the limit; split it into smaller files."
)


def _most_values(written: bytes) -> int:
    return max(MOST_VALUES, len(written) // _LEAST_BYTES_A_VALUE)


def has_too_many_values(written: bytes) -> bool:
    """Each value follows a comma, a bracket or a line break. Those in text count too, as nothing is parsed."""
    if len(written) <= MOST_VALUES:
        return False
    most = _most_values(written)
    return sum(map(written.count, (b",", b"[", b"{"))) > most or written.count(b"\n") > 2 * most


def has_too_many_objects(written: bytes) -> bool:
    """For a list of objects of which only a few fields are decoded."""
    return len(written) > MOST_VALUES and written.count(b"{") > _most_values(written)
