"""Where code that is gone from its file may have gone. git suggests files; the service judges them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import PurePosixPath

from vouched_client.checkout import Checkout
from vouched_client.replies import Verdict

_PER_ANCHOR = 10
_PER_FILE = 100


@dataclass
class Leads:
    by_origin: dict[str, list[str]] = field(default_factory=dict)
    renamed_from: dict[str, str] = field(default_factory=dict)

    def candidates(self) -> set[str]:
        return {path for paths in self.by_origin.values() for path in paths}


def leads(checkout: Checkout, missing: Sequence[Verdict]) -> Leads:
    has_commit, renames = cache(checkout.has_commit), cache(checkout.renames_since)
    containing = cache(checkout.containing)
    changed = cache(lambda commit: frozenset(checkout.changed_since(commit)))
    every_path = cache(checkout.paths)
    found = Leads()
    for item in missing:
        anchor = next(anchor for anchor in item.claim.anchors if anchor.id == item.anchor)
        origin = PurePosixPath(item.path)
        if item.search_for:
            likely = list(containing(item.search_for))
        else:
            likely = [path for path in every_path() if path.rpartition("/")[2] == origin.name]
        recorded = (commit.removesuffix("-dirty") for commit in (anchor.commit, anchor.checked_commit) if commit)
        commits = [commit for commit in recorded if has_commit(commit)]
        if commits and item.path in changed(commits[0]):
            # A file that is as it was when the code was anchored holds a lookalike at best.
            likely = [path for path in likely if path in changed(commits[0])]
        likely.sort(key=lambda path: (PurePosixPath(path).name != origin.name, not path.endswith(origin.suffix)))
        if renamed := next(filter(None, (renames(commit).get(item.path) for commit in commits)), None):
            found.renamed_from[renamed] = item.path
            likely.insert(0, renamed)
        known = found.by_origin.setdefault(item.path, [])
        known += [path for path in dict.fromkeys(likely[:_PER_ANCHOR]) if path != item.path and path not in known]
        del known[_PER_FILE:]
    return found
