"""What a file declares, as plain values that can cross a process boundary."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

Kind = Literal[
    "type", "function", "value", "parameter", "key", "string", "use", "setting", "import",
    "flag", "route", "target", "dependency", "version", "package", "list", "wording",
]  # fmt: skip
"""A `use` is an option that is only read, as in `options.retries`. A `setting` gives a value to another's name."""
DEFINED: frozenset[Kind] = frozenset({"type", "function", "value", "parameter", "key"})
LONGEST_SHOWN = 80
"""A member of a longer definition is shown by itself, and a longer type by its first line."""


class Signature(NamedTuple):
    required: tuple[str, ...]
    most: int | None
    """How many arguments it takes by position; None if there is no limit."""
    is_open: bool
    """It takes keywords that it does not list."""
    text: str
    shapes: str
    """For each parameter: `s` if it takes only a string, `n` a number, `b` a boolean, and otherwise `?`."""

    def fits(self, shapes: str, keywords: Collection[str]) -> bool:
        """Whether it can be called with these arguments by position, and these by keyword."""
        if any(given != taken and "?" not in (given, taken) for given, taken in zip(shapes, self.shapes, strict=False)):
            return False
        return (self.most is None or len(shapes) <= self.most) and set(self.required[len(shapes) :]) <= set(keywords)


class Declared(NamedTuple):
    kind: Kind
    name: str
    owner: str
    """Its type or object. A parameter's is `Type.method`, or the type alone in a constructor."""
    line: int
    start: int
    end: int
    """The definition that a reader would be shown."""
    value: str | None = None
    """As `values` spells it."""
    shown: str = ""
    """The value as the file spells it."""
    signature: Signature | None = None
    bases: tuple[str, ...] = ()
    annotation: str = ""
    """Its type, or what it returns."""
    deprecated: bool = False
    members: tuple[str, ...] = ()
    """Of a list, whose name is empty."""

    @property
    def qualified(self) -> str:
        """`Type.method`, which is the owner of its parameters."""
        return f"{self.owner}.{self.name}".lstrip(".")


def key_of(name: str) -> str:
    """`max-width` in a configuration file is `max_width` in the code that reads it."""
    return name.replace("-", "_")


@dataclass(frozen=True)
class Declarations:
    by_name: dict[str, list[Declared]] = field(default_factory=dict)
    packages: frozenset[str] = frozenset()
    """What a manifest calls the repository's own packages and programs."""
    has_errors: bool = False
    text: str = ""

    @classmethod
    def of(
        cls, text: str, found: Iterable[Declared], packages: Iterable[str], *, has_errors: bool = False
    ) -> "Declarations":
        by_name: dict[str, list[Declared]] = {}
        for each in found:
            by_name.setdefault(key_of(each.name), []).append(each)
        return cls(by_name, frozenset(packages), has_errors, text)

    def __iter__(self) -> Iterator[Declared]:
        return (each for group in self.by_name.values() for each in group)

    @property
    def count(self) -> int:
        return sum(map(len, self.by_name.values()))

    @cached_property
    def by_owner(self) -> dict[tuple[Kind, str], list[Declared]]:
        """In the file's order."""
        found: dict[tuple[Kind, str], list[Declared]] = {}
        for each in sorted(self, key=lambda each: each.line):
            found.setdefault((each.kind, each.owner), []).append(each)
        return found

    def named(self, name: str) -> list[Declared]:
        return self.by_name.get(key_of(name), [])

    def lineage(self, owner: str) -> list[str]:
        """A type, then its bases, as far as this file tells."""
        found = [owner]
        for name in found:
            bases = {base for each in self.named(name) if each.kind == "type" for base in each.bases}
            found += sorted(bases - set(found)) if len(found) < 50 else []
        return found
