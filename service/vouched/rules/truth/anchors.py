"""From a claim's bindings to its anchors: one for each definition, with all that the claim states of it."""

import re
from array import array
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any

from vouched.rules.anchoring.text import normalised, split_lines
from vouched.rules.caching import per_file
from vouched.rules.truth.binder import Bound
from vouched.rules.truth.binding import VERSION, Binding, to_json
from vouched.rules.truth.declared import LONGEST_SHOWN

MOST_ANCHORS, _OWN_ANCHORS = 24, 14
_LONGEST_CODE, _MOST_USES = 10_000, 8


def by_definition(bound: Sequence[Bound]) -> list[list[Bound]]:
    """The closest first, in each and among them."""
    groups: dict[tuple[str, int, int], dict[tuple[str, str], Bound]] = {}
    for each in sorted(bound, key=lambda each: (-each.bearing, each.binding.about != "value")):
        path, declared = each.place
        group = groups.setdefault((path, declared.start, declared.end), {})
        group.setdefault((each.binding.key, each.binding.about), each)
    found = [list(group.values()) for group in groups.values()]
    # A pasted --help names more flags than a claim can have anchors. Those of one file then share one.
    others: dict[str, list[Bound]] = {}
    for further in found[_OWN_ANCHORS:]:
        others.setdefault(further[0].place.path, []).extend(further)
    return [*found[:_OWN_ANCHORS], *others.values()][:MOST_ANCHORS]


def fingerprint(group: Sequence[Bound], content: str, of: int) -> dict[str, Any]:
    """`of` is how many anchors the claim has."""
    declared = group[0].place.declared
    return {
        "version": VERSION,
        "states": [to_json(each.binding) for each in group],
        "pinned_at": [declared.start, declared.end],
        "line": declared.line,
        "reach": reach(group[0].binding, content, declared.line, declared.start, declared.end),
        "bearing": group[0].bearing,
        "focus": round(1 / of + (group[0].binding.about in ("value", "version")), 2),
    }


def reach(binding: Binding, content: str, line: int, start: int, end: int) -> list[tuple[int, int]]:
    """The lines that a statement bears on: a definition's own, or those that use an option or a value."""
    if binding.kind in ("list", "wording"):
        return [(each, each) for each in range(start, end + 1)][:_MOST_USES]
    if binding.kind in ("function", "type"):
        return [(start, end)]
    using = _read(content).lines_with(binding.name) if binding.about != "version" else []
    return [(each, each) for each in sorted({line, *sorted(using, key=lambda each: abs(each - line))[:_MOST_USES]})]


def symbol_of(group: Sequence[Bound]) -> str | None:
    """The outermost thing that is stated of the definition."""
    declared = min((each.place.declared for each in group), key=lambda each: (not each.name, each.line))
    if declared.kind == "parameter" or declared.name == "__init__":
        return declared.owner
    return (
        f"{declared.owner}.{declared.name}" if declared.owner and declared.kind != "target" else declared.name or None
    )


def code_of(content: str, start: int, end: int) -> str:
    return "\n".join(_read(content).lines[start - 1 : min(end, start + LONGEST_SHOWN)])[:_LONGEST_CODE]


class _File:
    def __init__(self, content: str) -> None:
        self.lines = split_lines(normalised("", content))
        self.lines_with = lru_cache(16)(partial(_lines_with, self.lines))


_read = per_file(1_000_000)(_File)


def _lines_with(lines: Sequence[str], name: str) -> Sequence[int]:
    word = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
    return array("i", (number for number, line in enumerate(lines, 1) if name in line and word.search(line)))
