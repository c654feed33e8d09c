"""Picks the few source files that a claim may be about, so that the rest never leave the checkout."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from heapq import nsmallest
from itertools import accumulate, chain, zip_longest
from typing import Any, Self

from vouched_client.checkout import decode
from vouched_client.errors import CheckoutError
from vouched_client.product import LARGEST_SOURCE, LEAST_VERSION, defined_in, is_manifest, is_product
from vouched_client.sync.tree import Tree, blob_id
from vouched_client.wording import bare_words, marked_off

_PER_WORD, _WITH_A_VALUE, _PER_DESCRIPTION, _MANIFESTS = 4, 2, 3, 12
_SEPARATORS = bytes(byte if chr(byte).isalnum() or byte in b"_-" else 32 for byte in range(128)) + b" " * 128
_SETTING = re.compile(
    r"""\b([A-Za-z_][\w-]{2,60}+)["']?(?::[^=\n]{1,40}| \w{1,20})? ?[:=,] ?[^\n=]{0,30}?(?:\d|[Tt]rue|[Ff]alse)"""
)
_GIVEN = re.compile(r"""\b(\w{1,60}+)["']?(?::[^=\n]{1,40})? ?[:=] ?(?:["'\d]|[Tt]rue|[Ff]alse)""")
_VERSION_CUES = (b"requires ", b"msrv", b"_version", b"_VERSION", b"MSRV", b"Version")
_PER_PASSAGE, _FEW_WORDS = 2, 16
_STEM, _MOST_NAMESAKES = 4, 500
_BYTES_PER_CLAIM = 4_000_000


def key_of(word: str) -> bytes:
    return word.replace("-", "_").encode(errors="replace")


def words_in(data: bytes) -> set[bytes]:
    found = set(data.translate(_SEPARATORS).split())
    found.update(
        [key for word in found if b"-" in word for key in (word.strip(b"-").replace(b"-", b"_"), word.split(b"-")[0])]
    )
    return found


def source_file(path: str, data: bytes) -> dict[str, Any] | None:
    """As a request carries it. None if it is not text."""
    try:
        return {"path": path, "content": decode(data), "blob": blob_id(data)}
    except CheckoutError:
        return None


def _asks_for_a_version(data: bytes) -> bool:
    return any(cue in data for cue in _VERSION_CUES) and bool(LEAST_VERSION.search(data.decode(errors="replace")))


def _groups(words: Sequence[str]) -> Iterator[int]:
    return (each for start in range(3) for each in marked_off(words[start:]))


class Sources:
    """The product's files by path, searched for a known set of words."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files
        self._defined: dict[str, set[str]] = {}
        self._given: dict[str, set[str]] = {}
        self._repeated: dict[int, str] = {}
        self._holding: dict[bytes, list[str]] = {}

    @classmethod
    def of(cls, tree: Tree, *, manifests_only: bool = False) -> Self:
        paths = filter(is_manifest, tree.paths) if manifests_only else tree.paths
        own = [p for p in sorted(paths) if is_product(p) and tree.is_file(p) and tree.size(p) <= LARGEST_SOURCE]
        return cls(
            {path: data for at in range(0, len(own), 500) for path, data in tree.read(own[at : at + 500]).items()}
        )

    def read(self, path: str) -> bytes:
        return self._files.get(path, b"")

    def learn(self, words: Iterable[str]) -> None:
        """One pass over the files, however many words there are."""
        wanted = {key_of(word) for word in words} - self._holding.keys()
        self._holding |= {word: [] for word in wanted}
        for path, data in self._files.items() if wanted else ():
            for word in wanted & words_in(data):
                self._holding[word].append(path)

    def holding(self, word: str) -> list[str]:
        return self._holding.get(key_of(word), [])

    @cached_property
    def manifests(self) -> list[str]:
        """With the source files that say which version of their language they need."""
        nearest = sorted(filter(is_manifest, self._files), key=lambda path: (path.count("/"), path))
        asking = [path for path, data in self._files.items() if _asks_for_a_version(data)]
        return [*nearest[:_MANIFESTS], *asking[:_PER_DESCRIPTION]]

    def pick(self, words: Sequence[str], described: Collection[str], passages: Sequence[str]) -> list[str]:
        """If they are too large together, each word keeps its likeliest file before any keeps a second."""
        ranked = [*(self._likeliest(each, words) for each in words), self._describing(described)]
        in_turn = chain.from_iterable(zip_longest(*ranked, self._repeated_by(passages)))
        paths = list(dict.fromkeys(filter(None, in_turn)))
        return paths[: bisect_right(list(accumulate(len(self._files[path]) for path in paths)), _BYTES_PER_CLAIM)]

    def learn_wording(self, passages: Iterable[str]) -> None:
        """One pass over the files, however many passages there are."""
        wanted = {each for passage in passages for each in _groups(bare_words(passage))}
        for path, data in self._files.items() if wanted else ():
            found = wanted.intersection(marked_off(bare_words(data.decode(errors="replace"))))
            self._repeated |= dict.fromkeys(found, path)

    def _repeated_by(self, passages: Sequence[str]) -> list[str]:
        """The files that share most words in a row with each passage."""
        found = []
        for words in map(bare_words, passages):
            shared = Counter(filter(None, map(self._repeated.get, _groups(words))))
            found += [path for path, count in shared.most_common(_PER_PASSAGE) if count > 1 or len(words) < _FEW_WORDS]
        return found

    def _likeliest(self, word: str, others: Sequence[str]) -> list[str]:
        paths = self.holding(word) or (self._by_suffix(word) if word.isupper() else [])
        if len(paths) <= _PER_WORD:
            return paths
        # A word that many files have is told apart by the claim's other words.
        votes: dict[str, float] = defaultdict(float)
        for other in others:
            for path in self.holding(other)[:200]:
                votes[path] += (1 + (other.lower() in path.lower())) / len(self.holding(other))
        modules = tuple(f"/{other}.py" for other in others)
        votes |= {path: 10 for path in paths if f"/{path}".endswith(modules)}
        likely = nsmallest(40, paths, key=lambda path: (-votes.get(path, 0), path.count("/")))
        valued = [path for path in likely if word in self._given_values(path)][:_WITH_A_VALUE]
        return [*sorted(likely, key=lambda path: word not in self._definitions(path))[:_PER_WORD], *valued]

    def _by_suffix(self, variable: str) -> list[str]:
        """A settings class spells `SHOP_MAX_ITEMS` as a prefix and a field."""
        prefix = re.compile(rb"env_prefix ?= ?[\"']" + re.escape(key_of(variable.partition("_")[0])), re.I)
        return [path for path in self._with_prefixes if prefix.search(self._files[path])]

    @cached_property
    def _with_prefixes(self) -> list[str]:
        return [path for path, data in self._files.items() if b"env_prefix" in data]

    def _definitions(self, path: str) -> set[str]:
        if path not in self._defined:
            self._defined[path] = defined_in(self._files[path].decode(errors="replace"))
        return self._defined[path]

    def _given_values(self, path: str) -> set[str]:
        if path not in self._given:
            self._given[path] = set(_GIVEN.findall(self._files[path].decode(errors="replace")))
        return self._given[path]

    def _describing(self, stems: Collection[str]) -> list[str]:
        """Files with a number or a switch whose name is made of these words."""
        wanted = {stem[:_STEM] for stem in stems}
        scores: dict[str, float] = defaultdict(float)
        for stem in wanted:
            for words, path in self._settings.get(stem, ())[:_MOST_NAMESAKES]:
                shared = len(words & wanted)
                scores[path] = max(scores[path], shared * shared / len(words))
        return sorted((p for p in scores if scores[p] >= 0.33), key=lambda path: (-scores[path], path))[
            :_PER_DESCRIPTION
        ]

    @cached_property
    def _settings(self) -> dict[str, list[tuple[frozenset[str], str]]]:
        found = defaultdict(list)
        for path, data in self._files.items():
            for name in set(_SETTING.findall(data.decode(errors="replace"))):
                parts = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name)
                words = frozenset(re.sub(r"(?<=\w{3})(?:ies|es|e|s|y)$", "", part.lower())[:_STEM] for part in parts)
                for word in words:
                    found[word].append((words, path))
        return found
