"""Gives freed memory back. An allocator other than glibc's is left as it is."""

import ctypes
import sys

from vouched.platform import children

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8  # From malloc.h.


def _call(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)


def keep_little_freed() -> None:
    """After one large request, glibc would keep up to 64 MB for each thread, where no trim reaches it.

    Call it before threads start. The thresholds stay above a model's largest tensor, so that those are reused.
    """
    _call("mallopt", _ARENA_MAX, 4)
    _call("mallopt", _MMAP_THRESHOLD, 4 * 2**20)
    _call("mallopt", _TRIM_THRESHOLD, 8 * 2**20)


def release_freed() -> None:
    """Loading a model or a large batch frees tens of megabytes between blocks that are still in use."""
    _call("malloc_trim", 0)
    children.end_large()
