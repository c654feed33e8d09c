"""Caches for pure functions of users' text. A count of entries alone does not bound their memory."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, Generic, TypeVar, cast

T = TypeVar("T")
Function = TypeVar("Function", bound=Callable[..., Any])

_LONG_ONES = 32
_LEAST_WEIGHT = 100


def cached(most: int, *, longest: int) -> Callable[[Function], Function]:
    """Keeps `most` results for texts of up to `longest` characters, and a few for longer ones."""

    def decorate(function: Function) -> Function:
        for_short, for_long = lru_cache(most)(function), lru_cache(_LONG_ONES)(function)

        @wraps(function)
        def call(text: str, *others: Any, **named: Any) -> Any:
            return (for_short if len(text) <= longest else for_long)(text, *others, **named)

        return cast(Function, call)

    return decorate


class Recent(Generic[T]):
    """Keeps what was used last, up to a total weight. The very last stays whatever it weighs."""

    def __init__(self, most: int) -> None:
        self._room = most
        self._kept: OrderedDict[Hashable, tuple[T, int]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            if key not in self._kept:
                return None
            self._kept.move_to_end(key)
            return self._kept[key][0]

    def put(self, key: Hashable, value: T, weight: int = 1) -> None:
        with self._lock:
            if key not in self._kept:
                self._kept[key] = value, weight
                self._room -= weight
            while self._room < 0 and len(self._kept) > 1:
                self._room += self._kept.popitem(last=False)[1][1]


def per_file(characters: int) -> Callable[[Callable[[str], T]], Callable[[str], T]]:
    """Keeps what was made of the last files, for up to this many of their characters."""

    def decorate(make: Callable[[str], T]) -> Callable[[str], T]:
        kept: Recent[T] = Recent(characters)

        def call(content: str) -> T:
            if (made := kept.get(content)) is None:
                kept.put(content, made := make(content), len(content) + _LEAST_WEIGHT)
            return made

        return call

    return decorate
