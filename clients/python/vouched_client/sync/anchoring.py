"""The end of a sync: anchor the new and reworded claims to the repository, and find those that are already wrong."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from vouched_client.sync.audit import audit, removal_of
from vouched_client.sync.mentions import Finder
from vouched_client.sync.port import Json, SyncPort
from vouched_client.sync.selection import MARKDOWN
from vouched_client.sync.sources import Sources
from vouched_client.sync.tree import Tree

_CLAIMS_PER_REQUEST, _BYTES_PER_REQUEST, _FILES_PER_REQUEST = 500, 3_000_000, 4000
_MOST_SPLITS = 50
"""In one sync. What is left waits for the next, whose batches are smaller."""


@dataclass
class Anchored:
    anchored: int = 0
    missing: list[Json] = field(default_factory=list)
    """Mentions of files that the repository once held."""
    broken: list[Json] = field(default_factory=list)
    """Statements that were true when they were written, and are not now."""
    unbound: list[Json] = field(default_factory=list)
    """Claims whose source files were too much for the service. The next sync tries them again."""
    claims: int | None = None
    checkable: int | None = None
    """How many of the pages' claims are held against names or code. None if no claim was looked up."""


def anchor_pages(service: SyncPort, tree: Tree, project: str, progress: Callable[[int, int], None]) -> Anchored:
    claims, result = list(_unlinked(service)), Anchored()
    if not claims:
        return result
    has_statements = any(claim["words"] or claim["described"] or claim["passages"] for claim in claims)
    sources = Sources.of(tree, manifests_only=not has_statements)
    sources.learn(word for claim in claims for word in claim["words"])
    sources.learn_wording(passage for claim in claims for passage in claim["passages"])
    unproven: list[Json] = []
    done = 0
    for batch, reply in _Linker(service, tree, project, sources).link(claims):
        result.anchored += reply["anchored"]
        result.claims, result.checkable = reply["claims"], reply["checkable"]
        result.missing += reply["missing"]
        unproven += reply["unproven"]
        if reason := reply["not_bound_because"]:
            result.unbound += ({"claim": each["claim"], "page": each["page"], "reason": reason} for each in batch)
        progress(done := done + len(batch), len(claims))
    removals = {path: removal_of(tree, path) for path in {each["path"] for each in result.missing}}
    result.missing = [each | {"broken_by": removals[each["path"]]} for each in result.missing]
    result.broken = audit(service, tree, sources, unproven) if unproven else []
    return result


class _Linker:
    """Sends claims in batches, each with the files that it may be about."""

    def __init__(self, service: SyncPort, tree: Tree, project: str, sources: Sources) -> None:
        self._service, self._sources, self._finder = service, sources, Finder(tree, project)
        self._request = {"project": project, "commit": tree.commit, "statements": True}
        self._old_manuals, self._splits = _old_manuals(tree.paths), 0

    def link(self, claims: list[Json]) -> Iterator[tuple[list[Json], Json]]:
        """Each batch with its reply. One that is too much for the service is sent again in halves."""
        for batch, request in self._batches(claims):
            reply = self._service.link(request)
            if reply["not_bound_because"] and len(batch) > 1 and self._splits < _MOST_SPLITS:
                self._splits += 1
                yield [], reply | {"missing": []}  # The halves report those again.
                yield from self.link(batch[: len(batch) // 2])
                yield from self.link(batch[len(batch) // 2 :])
            else:
                yield batch, reply

    def _batches(self, claims: list[Json]) -> Iterator[tuple[list[Json], Json]]:
        finder, sources = self._finder, self._sources
        links: list[Json] = []
        picked: set[str] = set()
        for done, claim in enumerate(claims, 1):
            targets = [target for mention in claim["mentions"] for target in finder.targets(mention, claim)]
            link = {"claim": claim["claim"], "version": claim["version"], "targets": targets[:100]}
            links.append(link | {"superseded": claim["page"].startswith(self._old_manuals)})
            own = sources.pick(claim["words"], claim["described"], claim["passages"])
            for path in {*sources.manifests, *own} - picked:
                finder.add(path, sources.read(path))
                picked.add(path)
            is_full = finder.gathered_bytes > _BYTES_PER_REQUEST or len(picked) > _FILES_PER_REQUEST
            if is_full or len(links) == _CLAIMS_PER_REQUEST or done == len(claims):
                yield claims[done - len(links) : done], self._request | {"links": links, "files": finder.take_files()}
                links, picked = [], set()


def _old_manuals(paths: Iterable[str]) -> tuple[str, ...]:
    """Folders such as docs/v1/, where there is a docs/v2/."""
    versions = {
        (found[1], tuple(map(int, re.findall(r"\d+", found[2]))), found[0])
        for path in paths
        if path.lower().endswith(MARKDOWN) and (found := re.match(r"((?:[^/]+/)*?)(v\d{1,4}(?:\.[\dx]{1,4})*)/", path))
    }
    return tuple(folder for at, own, folder in versions if any(at == other[0] and own < other[1] for other in versions))


def _unlinked(service: SyncPort) -> Iterator[Json]:
    page = service.unlinked(None)
    yield from page["items"]
    while page["next_cursor"]:
        page = service.unlinked(page["next_cursor"])
        yield from page["items"]
