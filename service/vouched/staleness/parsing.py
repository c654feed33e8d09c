"""The rules that parse a caller's file, run in child processes: a native parser can crash on what it is given.

The service reaches those rules through this module alone.
"""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from vouched.platform.children import ON_BEHALF_OF, ChildFailed, Children
from vouched.rules import anchoring
from vouched.rules.anchoring import Definition, Finding, Pin, Sighting
from vouched.rules.caching import Recent
from vouched.rules.truth import tasks
from vouched.rules.truth.binding import Binding
from vouched.rules.truth.holding import Seen

T = TypeVar("T")


class Unparsed(Exception):
    """The parser failed on a file. The message is a reason to show the caller."""


_children = Children()
_failures: Recent[str] = Recent(1000)
"""So that a file with many anchors costs one child, not one for each."""
_packed: Recent[tasks.Packed] = Recent(20_000_000)
"""A sync sends a file again for each batch."""


def judge(fingerprint: dict[str, Any], path: str, content: str) -> Finding:
    return _run(path, content, anchoring.judge, fingerprint, path, content)


def sighting(fingerprint: dict[str, Any], origin: str, path: str, content: str, *, deleted: bool) -> Sighting | None:
    return _run(path, content, partial(anchoring.sighting, deleted=deleted), fingerprint, origin, path, content)


def pin(
    path: str,
    content: str | None,
    start: int | None = None,
    end: int | None = None,
    symbol: str | None = None,
    blob: str | None = None,
) -> Pin:
    """If the parser fails, the lines are anchored as plain text."""
    if content is None:
        return anchoring.pin(path, content, start, end, symbol, blob)
    given = (path, content, start, end, symbol, blob)
    try:
        return _run(path, content, anchoring.pin, *given)
    except Unparsed as failure:
        if start is not None:
            with suppress(ChildFailed):
                return _children.run(partial(anchoring.pin, parse=False), *given)
        raise anchoring.AnchorRefused(f"{failure} Anchor it by lines, or the whole file.") from None


def definitions(path: str, content: str) -> list[Definition]:
    try:
        return _run(path, content, anchoring.definitions, path, content)
    except Unparsed:
        return []


def declarations(path: str, content: str) -> tasks.Packed | None:
    """None if the file is binary, or too large to parse."""
    key = _key(path, content)
    if (found := _packed.get(key)) is None and (found := _run(path, content, tasks.pack, path, content)):
        _packed.put(key, found, 1000 + len(found.data))
    return found


def examine(path: str, content: str, bindings: Sequence[Binding]) -> list[tuple[Seen, str | None]]:
    return _run(path, content, tasks.examine, path, content, bindings)


def _run(path: str, content: str, rule: Callable[..., T], *arguments: object) -> T:
    if len(content) > anchoring.MAX_FILE_CHARS:
        return rule(*arguments)  # Every rule refuses it unparsed, and sending it would hold the interpreter.
    key = _key(path, content)
    if (failure := _failures.get(key)) is None:
        try:
            return _children.run(rule, *arguments)
        except ChildFailed as error:
            _failures.put(key, failure := f"{path} cannot be parsed: its parser {error}.")
    raise Unparsed(failure)


def _key(path: str, content: str) -> Hashable:
    # A string keeps its hash, so a file with many anchors is read once. The seed is this process's secret.
    return ON_BEHALF_OF.get(), path, len(content), hash(content)
