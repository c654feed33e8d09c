"""A region is the stretch of tokens in which anchored code is looked for: a definition, or a whole file."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from zlib import crc32

from tree_sitter import Node

from vouched.rules.anchoring import nesting
from vouched.rules.anchoring.outline import Entry, entries, extent_of
from vouched.rules.anchoring.text import digest
from vouched.rules.anchoring.tokens import CLOSE, LOOSE_ENDS, OPEN, Tokens

Run = tuple[int, int]
"""The indexes of a first and a last token."""


class Region(ABC):
    name = ""
    """The qualified name of the definition; empty for a whole file."""

    @property
    @abstractmethod
    def texts(self) -> list[bytes]: ...

    @abstractmethod
    def lines_of(self, run: Run) -> tuple[int, int]: ...

    @abstractmethod
    def shape(self, run: Run) -> str:
        """A hash that differs when the run has become part of something longer."""

    @abstractmethod
    def nesting(self, run: Run) -> str:
        """A hash of what encloses the run."""

    @cached_property
    def sums(self) -> list[int]:
        """Running checksums, so that a run is found from its hash in one pass."""
        return list(accumulate(map(crc32, self.texts), initial=0))

    @cached_property
    def _token_lines(self) -> list[tuple[int, int, int]]:
        return [(at, *self.lines_of((at, at))) for at, text in enumerate(self.texts) if text not in LOOSE_ENDS]

    def run_on(self, start: int, end: int) -> Run | None:
        """The tokens on some lines, or None if there are none or the lines lie inside one long token."""
        touching = [token for token in self._token_lines if token[1] <= end and token[2] >= start]
        if not touching or (len(touching) == 1 and touching[0][1] < start):
            return None
        return touching[0][0], touching[-1][0]

    def trimmed(self, first: int, last: int) -> Run | None:
        while first <= last and self.texts[first] in LOOSE_ENDS:
            first += 1
        while first <= last and self.texts[last] in LOOSE_ENDS:
            last -= 1
        return (first, last) if first <= last else None


class SyntaxRegion(Region):
    """Tokens are read on first use, so checking a file costs little more than parsing it."""

    def __init__(self, family: str, data: bytes, node: Node, entry: Entry | None = None, within: str = "") -> None:
        self.family, self.data, self.entry = family, data, entry
        self._node = node
        self.name = ".".join(filter(None, (within, entry.name))) if entry else ""

    @cached_property
    def extent(self) -> tuple[Node, ...]:
        return extent_of(self._node) if self.entry else (self._node,)

    @cached_property
    def key(self) -> str:
        return digest(self.entry.name.encode(), self.entry.variant.encode(), size=6) if self.entry else ""

    @cached_property
    def children(self) -> list["SyntaxRegion"]:
        local = self.entry is not None and self.entry.kind != "type"
        found = entries(self.family, self._node, local=local)
        return [SyntaxRegion(self.family, self.data, entry.node, entry, self.name) for entry in found]

    def descendants(self) -> Iterator["SyntaxRegion"]:
        stack = self.children[::-1]
        while stack:
            region = stack.pop()
            yield region
            stack += region.children[::-1]

    @cached_property
    def tokens(self) -> Tokens:
        return Tokens(self.family, self.data, self.extent)

    @property
    def texts(self) -> list[bytes]:
        return self.tokens.texts

    @property
    def byte_range(self) -> tuple[int, int]:
        return self.extent[0].start_byte, self.extent[-1].end_byte

    @property
    def lines(self) -> tuple[int, int]:
        return self.extent[0].start_point.row + 1, _last_line(self.extent[-1])

    @property
    def has_own_lines(self) -> bool:
        low, high = self.byte_range
        before = self.data[self.data.rfind(b"\n", 0, low) + 1 : low]
        return not before.strip() and self.data[high : high + 1] in (b"", b"\n")

    @cached_property
    def verbatim(self) -> str:
        """A hash of the exact text and what encloses it. While it holds, nothing inside needs to be read."""
        low, high = self.byte_range
        return digest(self.data[low:high], *nesting.conditions(self.family, self.data, self.extent[-1]))

    def lines_of(self, run: Run) -> tuple[int, int]:
        nodes = self.tokens.nodes
        return nodes[run[0]].start_point.row + 1, _last_line(nodes[run[1]])

    def bytes_of(self, run: Run) -> tuple[int, int]:
        return self.tokens.nodes[run[0]].start_byte, self.tokens.nodes[run[1]].end_byte

    def run_within(self, low: int, high: int) -> Run | None:
        inside = [
            at
            for at, node in enumerate(self.tokens.nodes)
            if low <= node.start_byte and node.end_byte <= high and self.texts[at] not in LOOSE_ENDS
        ]
        return (inside[0], inside[-1]) if inside else None

    def ends(self, run: Run) -> tuple[Node, Node]:
        """The largest constructs that start and end the run and lie wholly within it."""
        nodes, texts = self.tokens.nodes, self.texts
        before = next((at for at in range(run[0] - 1, -1, -1) if texts[at] not in (OPEN, CLOSE)), None)
        after = next((at for at in range(run[1] + 1, len(texts)) if texts[at] not in (OPEN, CLOSE)), None)
        low = self.byte_range[0] if before is None else nodes[before].end_byte
        high = self.byte_range[1] if after is None else nodes[after].start_byte
        return nesting.outermost(nodes[run[0]], low, high), nesting.outermost(nodes[run[1]], low, high)

    def shape(self, run: Run) -> str:
        return digest(*map(nesting.role, self.ends(run)), size=4)

    def nesting(self, run: Run) -> str:
        first, last = self.ends(run)
        found = nesting.conditions(self.family, self.data, first)
        return digest(*found, OPEN, *(found if first == last else nesting.conditions(self.family, self.data, last)))


def _last_line(node: Node) -> int:
    row, column = node.end_point
    return row + 1 if column or row == node.start_point.row else row
