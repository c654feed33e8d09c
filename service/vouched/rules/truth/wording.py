"""Words that a page repeats from the source: a docstring, a help text or a message.

Both sides are read as bare words, so that wrapping, quotes and comment marks do not count. No parser is needed.
"""

import re
from array import array
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import count, pairwise

from vouched.rules.anchoring.tokens import names
from vouched.rules.caching import per_file
from vouched.rules.text import STOP_WORDS, stem
from vouched.rules.truth.binding import mark
from vouched_client.wording import SHORTEST, WORD, bare_words, marked_off, without_markup

_SURE, _LONGEST = 9, 80
"""Fewer words than the first meet by chance, unless they are most of their sentence or line."""
_MOST_PLACES, _MOST_VARIANTS = 400, 8
_AROUND, _TYPO = 4, 0.8
_SYNTAX = frozenset("(){}[]<>=;")
_DENYING = names("no not nor never cannot t only unless except")


@dataclass(frozen=True)
class Run:
    path: str
    said: str
    """As the claim spells it."""
    start: int
    end: int
    """Lines of the file."""


@dataclass(frozen=True)
class Variant:
    """A place in a file that reads like a run."""

    start: int
    end: int
    mark: str
    before: str = ""
    after: str = ""
    """The part that differs, in the claim and in the file. Empty if they say the same."""


class Index:
    """Finds the runs that a text shares with any of many files. It keeps their words as hashes, which are smaller."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self._texts, self._paths = texts, list(texts)
        self._words: dict[str, Sequence[int]] = {}
        self._places: dict[int, int] = {}
        for number, path in reversed(list(enumerate(texts))):
            words = bare_words(texts[path])
            self._words[path] = array("q", map(hash, words))
            self._places.update(zip(marked_off(words), count(number, 3 * len(self._paths)), strict=False))

    def runs(self, text: str) -> Iterator[Run]:
        plain = without_markup(text)
        words, found = bare_words(text), set[tuple[int, int, str, int]]()
        hashes = list(map(hash, words))
        reached: dict[tuple[str, int], int] = {}
        for at in range(len(words) - 3):
            if (place := self._places.get(hash(tuple(words[at : at + 4])))) is None:
                continue
            there, number = divmod(place, len(self._paths))
            path, shift = self._paths[number], there - at
            if reached.get((path, shift), -1) < at:
                first, last = _extent(hashes, self._words[path], at, shift)
                reached[path, shift] = last
                found.add((first, last, path, shift))
        taken, spans = set[int](), [each.span() for each in WORD.finditer(plain)] if found else []
        for first, last, path, shift in sorted(found, key=lambda run: (run[0] - run[1], run)):
            is_long = last - first >= _SURE or (last - first >= SHORTEST and _fills_line(plain, spans, first, last))
            if is_long and len(taken.intersection(range(first, last))) < _AROUND:
                taken.update(range(first, last))
                file = _read(self._texts[path])
                for start in range(first, last, _LONGEST):
                    start, end = max(first, min(start, last - _SURE)), min(start + _LONGEST, last)
                    said = " ".join(plain[spans[start][0] : spans[end - 1][1]].split())
                    yield Run(path, said, *file.lines(start + shift, end + shift))


def is_prose(said: str) -> bool:
    """As a message or a help text is, and code is not."""
    gaps = WORD.split(said)[1:-1]
    is_sparse = 5 * sum(not _SYNTAX.isdisjoint(gap) for gap in gaps) < len(gaps)
    return is_sparse and not said.startswith(("import ", "from ")) and (" ", " ") in pairwise(gaps)


def _fills_line(text: str, spans: Sequence[tuple[int, int]], first: int, last: int) -> bool:
    start, end = spans[first][0], spans[last - 1][1]
    around = text[max(start - 600, 0) : start].rpartition("\n")[2] + " " + text[end : end + 600].partition("\n")[0]
    return len(WORD.findall(around)) < last - first


def _extent(words: Sequence[int], others: Sequence[int], at: int, shift: int) -> tuple[int, int]:
    first = last = at
    while first > max(0, -shift) and words[first - 1] == others[first - 1 + shift]:
        first -= 1
    while last < min(len(words), len(others) - shift) and words[last] == others[last + shift]:
        last += 1
    return first, last


class _Text:
    def __init__(self, text: str) -> None:
        self._plain = without_markup(text)
        self.words: list[str] = []
        self.places: dict[str, array[int]] = {}
        self._starts, self._lines, before = array("i"), array("i", [1]), 0
        for at, found in enumerate(WORD.finditer(self._plain)):
            self.words.append(word := found[0].lower())
            self.places.setdefault(word, array("i")).append(at)
            self._lines.append(self._lines[-1] + self._plain.count("\n", before, found.start()))
            self._starts.append(before := found.start())

    def lines(self, first: int, last: int) -> tuple[int, int]:
        return self._lines[first + 1], self._lines[last]

    def is_exact(self, at: int) -> bool:
        """Whether a word is a name, a value or a denial. Other words that are added only say more."""
        start, word = self._starts[at], self.words[at]
        is_quoted = (
            self._plain[start - 1 : start] in "`'" and self._plain[start + len(word) : start + len(word) + 1] in "`'"
        )
        return is_quoted or word.isdigit() or word in _DENYING

    def excerpt(self, first: int, last: int) -> str:
        first, last = max(first, 0), min(last, len(self.words))
        text = self._plain[self._starts[first] : self._starts[last - 1] + len(self.words[last - 1])][:600]
        return " ".join(re.sub(r"""["']?\n[ \t]{0,80}+(?:[*#/!]{1,3}|["'])?""", " ", text).split())


_read = per_file(1_000_000)(_Text)


def variants(said: str, text: str) -> list[Variant]:
    """The places that keep at least half of the run's words in order, the closest first."""
    claim, file = _Text(said), _read(text)
    votes: Counter[int] = Counter()
    for at, (word, following) in enumerate(pairwise(claim.words)):
        rarer = min((word, 0), (following, 1), key=lambda each: len(file.places.get(each[0], ())))
        starts = (place - rarer[1] for place in file.places.get(rarer[0], ())[:_MOST_PLACES])
        votes.update(start - at for start in starts if file.words[max(start, 0) : start + 2] == [word, following])
    found: list[tuple[float, Variant]] = []
    tried: list[int] = []
    for start, _ in votes.most_common(_MOST_PLACES):
        if len(tried) < _MOST_VARIANTS and all(abs(start - other) > len(claim.words) // 2 for other in tried):
            tried.append(start)
            found += _compared(claim, file, start)
    return [variant for _, variant in sorted(found, key=lambda each: (bool(each[1].before), -each[0]))]


def _compared(claim: _Text, file: _Text, start: int) -> Iterator[tuple[float, Variant]]:
    size = len(claim.words)
    if file.words[max(start, 0) : start + size] == claim.words:
        yield 1, Variant(*file.lines(start, start + size), mark(" ".join(claim.words)))
        return
    low = max(start - size // 2 - _AROUND, 0)
    near = file.words[low : start + size + size // 2 + _AROUND]
    blocks = SequenceMatcher(None, claim.words, near, autojunk=False).get_matching_blocks()[:-1]
    # A word alone at either end is a coincidence.
    firm = [index for index, block in enumerate(blocks) if block.size > 1]
    blocks = blocks[firm[0] : firm[-1] + 1] if firm else []
    kept = sum(block.size for block in blocks)
    if 2 * kept < size or kept < _AROUND:
        return
    head, tail = blocks[0], blocks[-1]
    first, last = low + head.b, low + tail.b + tail.size
    gaps = [(one.a + one.size, other.a, low + one.b + one.size, low + other.b) for one, other in pairwise(blocks)]
    left = size - tail.a - tail.size
    gaps = [(0, head.a, max(first - head.a, 0), first), *gaps, (size - left, size, last, last + left)]
    ours = [word for a, b, _, _ in gaps for word in claim.words[a:b]]
    theirs = [word for _, _, a, b in gaps for word in file.words[a:b]]
    place = (*file.lines(first, last), mark(" ".join(file.words[first:last])))
    for a, b, c, d in gaps:
        added = [word for at, word in enumerate(file.words[c:d], c) if file.is_exact(at)] if 0 < a <= b < size else []
        if _are_new(claim.words[a:b], theirs) or _are_new(added, ours):
            before, after = claim.excerpt(a - _AROUND, b + _AROUND), file.excerpt(c - _AROUND, d + _AROUND)
            yield kept / size, Variant(*place, before, after)
            return
    yield kept / size, Variant(*place)


def _are_new(words: Sequence[str], others: Collection[str]) -> bool:
    """Whether they say something that the others do not. Grammar and spelling say nothing."""
    stems = set(map(stem, others))
    telling = (word for word in words if word in _DENYING or word not in STOP_WORDS)
    return any(stem(word) not in stems and not any(_is_respelling(word, each) for each in others) for word in telling)


def _is_respelling(word: str, other: str) -> bool:
    """Opposites differ at their start: `sync` and `async`, `enabled` and `disabled`."""
    is_comparable = word.isalpha() and word[:2] == other[:2] and max(len(word), len(other)) < 30
    return is_comparable and SequenceMatcher(None, word, other).ratio() > _TYPO
