"""Record ids: short enough for a prompt, and sorted by time so that lists page by id alone."""

import secrets
import threading
import time

_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
_lock = threading.Lock()
_last = 0


def new_id(prefix: str) -> str:
    global _last
    with _lock:
        # Random steps keep the order within a millisecond without two processes counting into each other.
        drawn = (time.time_ns() // 1_000_000) << 35 | secrets.randbits(34)
        _last = value = drawn if drawn > _last else _last + 1 + secrets.randbits(20)
    return prefix + "_" + "".join(_ALPHABET[value >> shift & 31] for shift in range(75, -1, -5))
