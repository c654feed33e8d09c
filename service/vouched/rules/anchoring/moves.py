"""Following code that is gone from its file into another one, without mistaking a lookalike for it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from vouched.rules.anchoring.fingerprints import NEIGHBOURS, Fingerprint
from vouched.rules.anchoring.grammars import family_of, language_of
from vouched.rules.anchoring.matching import Finding, compare
from vouched.rules.anchoring.regions import SyntaxRegion
from vouched.rules.anchoring.source import read
from vouched.rules.anchoring.text import AnchorRefused

# Shorter code recurs by chance, so it is followed only with something that stood around it.
_DISTINCTIVE_TOKENS = 24
_DISTINCTIVE_LINES = 5
_SAME_NAME_WEIGHT = 3


@dataclass(frozen=True)
class Sighting:
    path: str
    finding: Finding
    kinship: int
    """How much the file is like the one that the code left: its name, and the definitions that came along."""


def could_hold(origin: str, path: str) -> bool:
    """Whether code can move between two files without being rewritten."""
    return path != origin and family_of(language_of(origin) or "") == family_of(language_of(path) or "")


def sighting(fingerprint: dict[str, Any], origin: str, path: str, content: str, *, deleted: bool) -> Sighting | None:
    """Code that left `origin`, as this other file holds it. `deleted` says that `origin` itself is gone."""
    taken = Fingerprint.from_json(fingerprint)
    if taken is None or not could_hold(origin, path):
        return None
    try:
        source = read(path, content)
    except AnchorRefused:
        return None
    found, mark = compare(taken, source), taken.syntax or taken.lines
    if found.outcome in ("gone", "unreadable"):
        return None
    keys = {child.key for child in source.parsed.children} if isinstance(source.parsed, SyntaxRegion) else set()
    company = len(keys.intersection(taken.siblings))
    kinship = company + _SAME_NAME_WEIGHT * (origin.rpartition("/")[2] == path.rpartition("/")[2])
    distinctive = mark.count >= (_DISTINCTIVE_TOKENS if taken.syntax else _DISTINCTIVE_LINES)
    if taken.family in ("yaml", "json", "toml"):
        # Settings repeat from file to file, so they follow only a file that was renamed.
        credible = deleted and company * 2 >= len(taken.siblings)
    elif found.outcome != "same":
        credible = bool(mark.scope) and kinship > 1
    elif mark.scope:
        credible = distinctive or kinship > 0 or mark.whole or found.support > 0
    else:
        credible = distinctive or found.support >= (4 if deleted else len(NEIGHBOURS) + 2)
    return Sighting(path, found, kinship) if credible else None


def destination(sightings: Iterable[Sighting]) -> Sighting | None:
    """Where the code most likely went. A changed copy in the renamed file outranks an old copy in a stranger."""
    return max(
        sorted(sightings, key=lambda seen: seen.path),
        key=lambda seen: (seen.kinship + 2 * (seen.finding.outcome == "same"), seen.finding.support),
        default=None,
    )
