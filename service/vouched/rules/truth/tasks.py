"""The work on source files, in calls that a child process can take whole. What files declare stays in that child."""

import pickle
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from vouched.rules.caching import Recent
from vouched.rules.truth import anchors, holding, reading
from vouched.rules.truth.binder import Bound, bind
from vouched.rules.truth.binding import Binding
from vouched.rules.truth.declared import Declarations
from vouched.rules.truth.doubting import Unproven, bind_in_the_past, unproven
from vouched.rules.truth.holding import Seen
from vouched.rules.truth.repository import Repository
from vouched.rules.truth.stated import Stated

_examined: Recent[Declarations] = Recent(30_000)
"""A file with many anchors is parsed once."""


class Packed(NamedTuple):
    """A file's declarations. As bytes they take a tenth of the memory, and give it all back."""

    declarations: int
    data: bytes


@dataclass(frozen=True)
class Unbound:
    stated: Stated
    only: Collection[str] | None
    """For files of the past: the keys of the statements to bind."""
    is_audited: bool


@dataclass(frozen=True)
class Anchor:
    path: str
    start: int
    end: int
    symbol: str | None
    code: str
    fingerprint: dict[str, Any]


def pack(path: str, content: str) -> Packed | None:
    """None if the file is binary, or too large to parse."""
    file = reading.declarations(path, content)
    return Packed(file.count, pickle.dumps(file)) if file else None


def bind_all(
    files: Mapping[str, Packed], project: str, claims: Sequence[Unbound]
) -> list[tuple[list[Anchor], list[Unproven]]]:
    repository = Repository({path: pickle.loads(file.data) for path, file in files.items()}, project)
    found = []
    for claim in claims:
        stated, only = claim.stated, claim.only
        bound = bind(stated, repository) if only is None else bind_in_the_past(stated, only, repository)
        groups = anchors.by_definition(bound)
        # A claim may have more true statements than anchors.
        doubtful = unproven(stated, {each.binding.key for each in bound}, repository) if claim.is_audited else []
        found.append(([_anchor(group, repository, len(groups)) for group in groups], doubtful))
    return found


def _anchor(group: Sequence[Bound], repository: Repository, of: int) -> Anchor:
    path, declared = group[0].place
    text, lines = repository.files[path].text, (declared.start, declared.end)
    code, fingerprint = anchors.code_of(text, *lines), anchors.fingerprint(group, text, of)
    return Anchor(path, *lines, anchors.symbol_of(group), code, fingerprint)


def examine(path: str, content: str, bindings: Sequence[Binding]) -> list[tuple[Seen, str | None]]:
    """What the file says of each binding, with the code that says it. Empty if the file cannot be parsed."""
    if (file := _examined.get((path, content))) is None:
        if (file := reading.declarations(path, content)) is None:
            return []
        _examined.put((path, content), file, 10 + len(content) // 100 + file.count)
    found: list[tuple[Seen, str | None]] = []
    for binding in bindings:
        seen = holding.look(binding, file)
        # Half-typed code hides the declarations after it.
        if file.has_errors and seen.state == "absent" and binding.name and binding.name in content:
            return []
        if seen.state == "holds" and seen.line and seen.start and seen.end:
            seen = replace(seen, reach=anchors.reach(binding, file.text, seen.line, seen.start, seen.end))
        found.append((seen, anchors.code_of(file.text, seen.start, seen.end) if seen.start and seen.end else None))
    return found
