"""What is kept of anchored code so that it can be recognised later. Only hashes and counts: never its text."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from itertools import islice
from typing import Any

from vouched.rules.anchoring.prose import LineRegion
from vouched.rules.anchoring.regions import Region, Run, SyntaxRegion
from vouched.rules.anchoring.source import Source
from vouched.rules.anchoring.text import digest

VERSION = 1
NEIGHBOURS = (1, 2, 4, 8, 16, 32)
"""How many tokens on each side are hashed. The more of these agree, the surer the match."""
_MAX_MATCHES = 200
_MAX_TWINS = 16
_MAX_CONSTANTS = 32
_MAX_SCOPE_DEPTH = 32
_HEAD_TOKENS = 12


@dataclass(frozen=True)
class Print:
    """A run of tokens, as one way of reading the file sees it."""

    tokens: str
    count: int
    checksum: int
    shape: str
    nesting: str
    around: list[str]
    scope: list[str] = field(default_factory=list)
    """The keys of the enclosing definitions, outermost first."""
    twins: list[list[str]] = field(default_factory=list)
    """What stood around each identical run in the same scope."""
    copies: int = 1
    place: int = 0
    """Which of the `copies` this one was."""
    whole: bool = False
    """The run is the whole of its definition."""
    verbatim: str | None = None
    offsets: list[int] = field(default_factory=list)
    """The run's lines, counted from the first line of its definition."""


@dataclass(frozen=True)
class Fingerprint:
    family: str | None
    pinned_at: list[int]
    """The anchored lines in the version that it was taken from."""
    syntax: Print | None
    lines: Print
    had_errors: bool
    margins: list[int]
    """The anchored lines before the first token and after the last: comments and blanks."""
    constants: dict[str, str]
    siblings: list[str]
    """The keys of definitions near this one, which tell a moved file from a lookalike."""

    def to_json(self) -> dict[str, Any]:
        return {"version": VERSION, **asdict(self)}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Fingerprint | None":
        """None for a fingerprint that a later release wrote."""
        if stored.get("version") != VERSION:
            return None
        fields = {name: value for name, value in stored.items() if name != "version"}
        syntax = Print(**stored["syntax"]) if stored["syntax"] else None
        return cls(**{**fields, "syntax": syntax, "lines": Print(**stored["lines"])})


def take(source: Source, start: int, end: int) -> tuple[Fingerprint, str | None] | None:
    """The fingerprint of some lines and the symbol around them. None if the lines are blank."""
    root = source.parsed
    chain = _around_lines(root, start, end) if isinstance(root, SyntaxRegion) else []
    lines = LineRegion(source.lines, chain[-1].lines) if len(chain) > 1 else source.by_line
    if (line_run := lines.run_on(start, end)) is None:
        return None
    by_line = _print(lines, line_run, [lines], [])
    holder = chain[-1] if chain else root
    run = holder.run_on(start, end) if holder else None
    if root is None or holder is None or run is None:
        return Fingerprint(source.family, [start, end], None, by_line, False, [0, 0], {}, []), None
    first, last = holder.lines_of(run)
    margins = [max(first - start, 0), max(end - last, 0)]
    if not isinstance(root, SyntaxRegion):
        return Fingerprint(
            source.family, [start, end], _print(root, run, [root], []), by_line, False, margins, {}, []
        ), None
    chain, run = _innermost(chain, run)
    region, scope = chain[-1], [link.key for link in chain[1:]]
    syntax = _print(region, run, in_scope(root, scope), scope)
    named = set(region.texts[run[0] : run[1] + 1])
    constants = {
        digest(value.name.encode(), size=6): digest(*value.texts)
        for value in islice((v for v in values_near(chain) if _short_name(v) in named), _MAX_CONSTANTS)
    }
    symbol = next((link.name for link in reversed(chain) if link.entry and "(" not in link.name), None)
    fingerprint = Fingerprint(
        source.family, [start, end], syntax, by_line, source.has_errors, margins, constants, _siblings(chain)
    )
    return fingerprint, symbol


def in_scope(root: Region, scope: list[str]) -> list[Region]:
    """Every definition with this chain of keys: overloads share one."""
    if not isinstance(root, SyntaxRegion):
        return [root]
    regions = [root]
    for key in scope:
        regions = [child for region in regions for child in region.children if child.key == key]
    return list(regions)


def values_near(chain: list[SyntaxRegion]) -> Iterator[SyntaxRegion]:
    """The constants and fields that code at the end of a chain of definitions can name."""
    for link in chain:
        if link.entry is None or link.entry.kind == "type":
            yield from (c for c in link.children if c.entry and c.entry.kind == "value" and c is not chain[-1])


def runs_like(region: Region, tokens: str, count: int, checksum: int) -> list[Run]:
    sums, texts = region.sums, region.texts
    likely = (at for at in range(len(texts) - count + 1) if sums[at + count] - sums[at] == checksum)
    return [(at, at + count - 1) for at in islice(likely, _MAX_MATCHES) if digest(*texts[at : at + count]) == tokens]


def around(region: Region, run: Run) -> list[str]:
    """Hashes of the tokens before the run, of those after it, and of how its definition begins."""
    texts = region.texts
    before = [digest(*texts[max(run[0] - width, 0) : run[0]], size=2) for width in NEIGHBOURS]
    after = [digest(*texts[run[1] + 1 : run[1] + 1 + width], size=2) for width in NEIGHBOURS]
    return [*before, *after, digest(*texts[:_HEAD_TOKENS], size=2)]


def _print(region: Region, run: Run, namesakes: list[Region], scope: list[str]) -> Print:
    count = run[1] - run[0] + 1
    tokens = digest(*region.texts[run[0] : run[1] + 1])
    checksum = region.sums[run[1] + 1] - region.sums[run[0]]
    shape, nesting = region.shape(run), region.nesting(run)
    copies = [
        (other, found)
        for other in namesakes
        for found in runs_like(other, tokens, count, checksum)
        if other.shape(found) == shape and other.nesting(found) == nesting
    ]
    place = copies.index((region, run)) if (region, run) in copies else len(copies)
    nearest = sorted((at for at in range(len(copies)) if at != place), key=lambda at: abs(at - place))[:_MAX_TWINS]
    definition = region if isinstance(region, SyntaxRegion) else None
    return Print(
        tokens,
        count,
        checksum,
        shape,
        nesting,
        around(region, run),
        scope,
        twins=[around(*copies[at]) for at in nearest],
        copies=max(len(copies), place + 1),
        place=place,
        whole=bool(scope) and region.trimmed(0, len(region.texts) - 1) == run,
        verbatim=definition.verbatim if definition else None,
        offsets=[line - definition.lines[0] for line in region.lines_of(run)] if definition else [],
    )


def _around_lines(root: SyntaxRegion, start: int, end: int) -> list[SyntaxRegion]:
    """The definitions that plainly hold some lines, found without reading a token."""
    chain = [root]
    while len(chain) < _MAX_SCOPE_DEPTH:
        inner = next((c for c in chain[-1].children if c.lines[0] <= start and end <= c.lines[1]), None)
        if inner is None or not inner.has_own_lines:
            break
        chain.append(inner)
    return chain


def _innermost(outer: list[SyntaxRegion], run: Run) -> tuple[list[SyntaxRegion], Run]:
    """The chain of definitions that hold the run, and the run within the last of them."""
    low, high = outer[-1].bytes_of(run)
    chain = list(outer)
    while len(chain) < _MAX_SCOPE_DEPTH:
        inner = next((c for c in chain[-1].children if c.byte_range[0] <= low and high <= c.byte_range[1]), None)
        if inner is None or (narrowed := inner.run_within(low, high)) is None:
            break
        chain.append(inner)
        run = narrowed
    return chain, run


def _short_name(region: SyntaxRegion) -> bytes:
    return region.name.rpartition(".")[2].encode()


def _siblings(chain: list[SyntaxRegion]) -> list[str]:
    tops = chain[0].children
    at = tops.index(chain[1]) if len(chain) > 1 else 0
    return [other.key for other in tops[max(at - 3, 0) : at + 4] if len(chain) == 1 or other.key != chain[1].key]
