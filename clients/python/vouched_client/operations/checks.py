"""Checking claims against the checkout. The client sends blob ids, and content only where the service asks."""

import dataclasses
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from vouched_client.calls import Listing, Steps, given, operation, work
from vouched_client.checkout import Checkout, File
from vouched_client.errors import CheckoutError
from vouched_client.git import Position
from vouched_client.operations.base import Operations
from vouched_client.replies import CheckReport, Claim, Verdict
from vouched_client.whereabouts import leads

_FILES_PER_REQUEST = 500
_CHARS_PER_REQUEST = 4_000_000


@dataclasses.dataclass
class _Run:
    """One check, across all the requests that it takes."""

    checkout: Checkout
    request: dict[str, Any]
    files: dict[str, File] = dataclasses.field(default_factory=dict)
    renamed_from: dict[str, str] = dataclasses.field(default_factory=dict)
    reading: dict[str, list[int]] = dataclasses.field(default_factory=dict)
    items: dict[str, Verdict] = dataclasses.field(default_factory=dict)
    sent: set[str] = dataclasses.field(default_factory=set)
    local_because: str | None = None
    omitted: int = 0

    def describe(self, path: str) -> dict[str, Any]:
        file = self.files[path]
        return given(
            path=path,
            blob=file.blob,
            deleted=file.deleted or None,
            unreadable=file.unreadable,
            renamed_from=self.renamed_from.get(path),
            lines=self.reading.get(path),
        )

    def with_content(self, paths: Iterable[str]) -> dict[str, dict[str, Any]]:
        """As many of the files as fit one request."""
        entries: dict[str, dict[str, Any]] = {}
        size = 0
        for path in paths:
            try:
                entries[path] = self.describe(path) | {"content": self.checkout.text(self.files[path])}
                size += len(entries[path]["content"])
            except CheckoutError as reason:
                self.files[path] = dataclasses.replace(self.files[path], unreadable=str(reason))
            self.sent.add(path)
            if size > _CHARS_PER_REQUEST:
                break
        return entries

    def report(self) -> CheckReport:
        return CheckReport(
            {
                "items": [item.raw for item in self.items.values()],
                "shared": self.local_because is None,
                "local_because": self.local_because,
                "files": len(self.files),
                "files_sent": sum(self.files[path].unreadable is None for path in self.sent),
                "omitted": self.omitted,
            }
        )


class Checks(Operations):
    @operation
    def check(
        self,
        paths: Iterable[str] | None = None,
        *,
        base: str | None = None,
        project: str | None = None,
        share: bool = True,
    ) -> Steps[CheckReport]:
        """Check the claims anchored in the checkout: all of them, those on `paths`, or those changed since `base`.

        On committed code of the default branch the verdicts hold for the whole team, unless `share` is false.
        """
        checkout = self._needs_checkout("Checking")
        run = yield from self._start(checkout, project, share=share)
        listing = Listing("/v1/staleness/paths", {"project": run.request["project"], "limit": 5000}, dict)
        anchored, cursor = yield from self._page(listing, None)
        while cursor:
            more, cursor = yield from self._page(listing, cursor)
            anchored += more
        wanted = [target["path"] for target in anchored if target["kind"] != "glob"]
        if paths is not None:
            named = [checkout.relative(path) for path in ([paths] if isinstance(paths, str) else paths)]
            folders = tuple("" if name == "." else f"{name}/" for name in named)
            wanted = [path for path in wanted if path in named or path.startswith(folders)]
        if base is not None:
            changed = set((yield from work(lambda: checkout.changed_since(base))))
            wanted = [path for path in wanted if path in changed]
        yield from self._check(run, wanted)
        if paths is None and any(target["kind"] == "glob" for target in anchored):
            tree, edited = yield from work(lambda: (checkout.paths(), checkout.changed_since("HEAD")))
            yield from self._ask(run, [], tree=tree, dirty=bool(edited))
        return run.report()

    @operation
    def open_file(
        self, path: str, lines: tuple[int, int] | None = None, *, budget: int | None = 1500, project: str | None = None
    ) -> Steps[CheckReport]:
        """The claims about one file, each with its verdict. Those about `lines` come first, within `budget` tokens."""
        checkout = self._needs_checkout("Opening a file")
        run = yield from self._start(checkout, project, share=True)
        name = checkout.relative(path)
        run.reading = {name: list(lines)} if lines else {}
        yield from self._check(run, [name], budget=budget)
        return run.report()

    @operation
    def check_claims(self, claims: Iterable[Claim]) -> Steps[list[Verdict]]:
        """This checkout's verdicts on some claims. Outside a checkout there are none."""
        return (yield from self._verdicts(claims, (yield from self._project(None))))

    @operation
    def present_anchors(self, claim: Claim, *, changed_only: bool = True) -> Steps[list[str]]:
        """Where a claim's code now stands in this checkout, ready for `confirm` or for a claim that replaces it."""
        found = []
        for item in (yield from self._verdicts([claim], (yield from self._project(None)))):
            on_record = next(anchor for anchor in item.claim.anchors if anchor.id == item.anchor)
            if changed_only and item.verdict == "fresh" and not on_record.stale:
                continue
            if item.missing or (on_record.kind == "lines" and item.start is None):
                raise CheckoutError(f"{item.reason} Say where the code is now, as with --anchor path:10-20.")
            found.append(f"{item.path}:{item.start}-{item.end}" if item.start else item.path)
        root = self.checkout.root if self.checkout else Path()
        return [str(root / spec) for spec in found] + [
            a.path for a in claim.anchors if a.kind == "glob" and not changed_only
        ]

    def _verdicts(self, claims: Iterable[Claim], project: str | None) -> Steps[list[Verdict]]:
        """The checkout's own verdicts on claims that are about to be shown. They change nothing for the team."""
        anchored = [claim for claim in claims if claim.anchors and claim.status != "replaced"]
        if not anchored or (checkout := (yield from self._usable_checkout())) is None:
            return []
        own = yield from self._project(None)
        anchored = [claim for claim in anchored if claim.project in (own, project) and claim.project]
        if project != own:
            # Another project's paths mean something here only if they exist here.
            root = checkout.root
            anchored = [c for c in anchored if c.project == own or any((root / a.path).exists() for a in c.anchors)]
        verdicts: list[Verdict] = []
        for slug in {claim.project for claim in anchored}:
            theirs = [claim for claim in anchored if claim.project == slug]
            run = yield from self._start(checkout, slug, share=False)
            run.request["claims"] = [claim.id for claim in theirs]
            yield from self._check(run, {a.path for claim in theirs for a in claim.anchors if a.kind != "glob"})
            verdicts += run.items.values()
        return verdicts

    def _start(self, checkout: Checkout, project: str | None, *, share: bool) -> Steps[_Run]:
        where = yield from work(checkout.position)
        request = given(
            project=(yield from self._project(project)),
            commit=where.commit,
            committed_at=where.committed_at,
            branch=where.branch or where.commit,
            default_branch=where.default_branch,
        )
        why = _why_local(where) if share else "Sharing was turned off."
        return _Run(checkout, request | {"dirty": why is not None}, local_because=why)

    def _check(self, run: _Run, paths: Collection[str], budget: int | None = None) -> Steps[None]:
        if not paths:
            return
        run.files |= yield from work(lambda: run.checkout.files(paths))
        # An edited file must not stop the verdicts on committed ones from being shared.
        for committed in (True, False):
            group = sorted(path for path in paths if run.files[path].committed == committed)
            for batch in _batches(group):
                yield from self._ask(run, batch, defer_missing=True, budget=budget)
        missing = [item for item in run.items.values() if item.missing]
        if not missing:
            return
        found = yield from work(lambda: leads(run.checkout, missing))
        run.renamed_from = found.renamed_from
        run.files |= yield from work(lambda: run.checkout.files(found.candidates()))
        for origin, candidates in found.by_origin.items():
            claims = sorted({item.claim.id for item in missing if item.path == origin})
            for batch in _batches(claims):
                yield from self._ask(run, [origin, *candidates], claims=batch)

    def _ask(self, run: _Run, paths: Sequence[str], **options: Any) -> Steps[None]:
        """One set of files, sent again with content until the service needs no more."""
        content: dict[str, dict[str, Any]] = {}
        dirty = options.pop("dirty", False) or run.request["dirty"] or not all(run.files[p].committed for p in paths)
        offered: set[str] = set()
        while True:
            files = [content.get(path) or run.describe(path) for path in paths]
            body = run.request | given(**options) | {"files": files, "dirty": dirty}
            reply = yield from self._call("POST", "/v1/staleness/check", body)
            for item in map(Verdict, reply["items"]):
                if (
                    item.verdict != "unknown"
                    or item.anchor not in run.items
                    or run.items[item.anchor].verdict == "unknown"
                ):
                    run.items[item.anchor] = item
            # Only files that this request named are ever read, whatever the service asks for.
            needed = [path for path in reply["need_content"] if path in paths and path not in offered]
            if not needed:
                break
            content = yield from work(partial(run.with_content, needed))
            offered |= {path for path in needed if path in content or run.files[path].unreadable}
        run.omitted += reply.get("omitted", 0)
        run.local_because = run.local_because or reply.get("local_because")


def _why_local(where: Position) -> str | None:
    if where.commit is None:
        return "Nothing is committed yet."
    return None if where.published else f"This commit is not on the remote's {where.default_branch}."


def _batches(names: Sequence[str]) -> Iterator[Sequence[str]]:
    return (names[at : at + _FILES_PER_REQUEST] for at in range(0, len(names), _FILES_PER_REQUEST))
