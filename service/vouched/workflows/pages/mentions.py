"""Anchors for free: what a page's claims state and mention is looked up by someone with the repository."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sqlalchemy import ColumnElement, select

from vouched.claims import doubts, records, stating
from vouched.claims.changes import Pinned
from vouched.claims.queries import LIVE
from vouched.claims.tables import AnchorRow, ClaimRow, DoubtRow
from vouched.pages import documents
from vouched.pages.mention_schemas import Link, Linked, Links, Missing, Unlinked, UnlinkedFilter, UnprovenClaim
from vouched.pages.tables import PageRow
from vouched.platform import limits
from vouched.platform.errors import Forbidden, Invalid, TooLarge
from vouched.platform.paging import page
from vouched.platform.schemas import Listing
from vouched.platform.tables import among
from vouched.rules.pages.blocks import line_spans
from vouched.rules.pages.mentions import Mention, mentions, speaks_of_removal
from vouched.rules.truth import searching
from vouched.rules.truth.doubting import Unproven
from vouched.rules.truth.stated import Stated, in_sections
from vouched.rules.truth.tasks import Unbound
from vouched.tenants.caller import Tx
from vouched.tenants.scopes import lock_scopes, visible_scopes
from vouched.workflows.call import Call
from vouched.workflows.gate import Gate
from vouched.workflows.pages.pinning import Pinner
from vouched.workflows.writing.plan import Plan, no_new_words
from vouched.workflows.writing.write import write_claims
from vouched.workflows.writing.writer import Writer

_ON_A_PAGE = [LIVE, ClaimRow.page.is_not(None), ClaimRow.branch.is_(None)]


@dataclass(frozen=True)
class _Found:
    """What was found for one claim, with no connection held."""

    link: Link
    stated: Stated
    mentions: list[Mention]
    on_statements: list[Pinned]
    on_files: list[Pinned]
    unproven: list[Unproven]


def unlinked(call: Call, wanted: UnlinkedFilter) -> Listing[Unlinked]:
    with call.transaction() as tx:
        in_project = _in_project(tx, wanted.project)
        is_due = ~ClaimRow.linked | ClaimRow.bound_by.is_distinct_from(stating.RULES)
        waiting = select(ClaimRow).where(*_ON_A_PAGE, in_project, is_due if wanted.statements else ~ClaimRow.linked)
        rows, cursor = page(tx.session, waiting, ClaimRow.id, wanted)
        scopes, paths = {row.scope_id for row in rows}, {row.page for row in rows}
        pages = tx.session.scalars(select(PageRow).where(among(PageRow.scope_id, scopes), among(PageRow.path, paths)))
        globs = {(row.scope_id, row.path): row.outline["globs"] for row in pages}
    return Listing(
        items=[_unlinked(row, globs.get((row.scope_id, row.page or ""), [])) for row in rows], next_cursor=cursor
    )


def _in_project(tx: Tx, project: str) -> ColumnElement[bool]:
    scopes = visible_scopes(tx, project, need_subject=False)
    return among(ClaimRow.scope_id, [each for each in scopes if tx.scope(each).project])


def _unlinked(claim: ClaimRow, globs: Sequence[str]) -> Unlinked:
    stated = stating.stated_by(claim)
    return Unlinked(
        claim=claim.id,
        version=claim.version,
        page=claim.page or "",
        section=claim.section,
        mentions=[*_mentions(claim, stated), *(Mention("glob", glob) for glob in globs)],
        words=list(dict.fromkeys(word for each in stated.statements for word in searching.words_of(each))),
        described=searching.described_by(stated.statements),
        passages=searching.repeatable(stated.statements),
    )


def _mentions(claim: ClaimRow, stated: Stated) -> list[Mention]:
    run = (Mention("path", each.name) for each in stated.statements if each.kind == "path")
    return list(dict.fromkeys([*mentions(claim.text), *run]))


def link(call: Call, request: Links) -> Linked:
    if not (call.caller.is_person or call.caller.mirror):
        raise Forbidden("Anchoring a page's mentions takes a person's key or a mirror key.", code="people_only")
    call.caller.require_project(request.project)
    indexes = (index for each in request.links for target in each.targets for index in target.files)
    if any(not 0 <= index < len(request.files) for index in indexes):
        raise Invalid("links: a target names a file that is not in `files`.")
    with call.transaction() as tx:
        claims = _claims(tx, request)
    pinner, links = Pinner(Gate(call.caller), request), {each.claim: each for each in request.links}
    own = {claim.id: Stated() if links[claim.id].superseded else stating.stated_by(claim) for claim in claims}
    stated = in_sections([((claim.page, claim.section), own[claim.id]) for claim in claims])
    unbound = [_unbound(claim, each, links[claim.id], request) for claim, each in zip(claims, stated, strict=True)]
    try:
        bindings, not_bound_because = pinner.stated(unbound), None
    except TooLarge as reason:
        bindings, not_bound_because = [([], []) for _ in claims], str(reason)
    found = {
        claim.id: _find(pinner, claim, each, links[claim.id], *bound)
        for claim, each, bound in zip(claims, stated, bindings, strict=True)
    }

    def apply(writer: Writer, _: Plan) -> Linked:
        lock_scopes(writer.tx, (claim.scope_id for claim in claims))
        return _link(writer, request, found, not_bound_because)

    return write_claims(replace(call, retry=None), no_new_words, apply)


def _claims(tx: Tx, request: Links) -> list[ClaimRow]:
    """Those that are still as the caller saw them."""
    versions = {each.claim: each.version for each in request.links}
    wanted = (
        select(ClaimRow)
        .where(among(ClaimRow.id, versions), LIVE)
        .order_by(ClaimRow.id)
        .execution_options(populate_existing=True)
    )
    claims = [tx.get(ClaimRow, row.id, "claim") for row in tx.session.scalars(wanted).all()]
    for claim in claims:
        if tx.scope(claim.scope_id).project != request.project:
            raise Invalid(f"links: the claim {claim.id} is not in the project {request.project}.")

    def is_due(claim: ClaimRow) -> bool:
        return request.past or not claim.linked or (request.statements and claim.bound_by != stating.RULES)

    return [claim for claim in claims if claim.page and claim.version == versions[claim.id] and is_due(claim)]


def _unbound(claim: ClaimRow, stated: Stated, link: Link, request: Links) -> Unbound:
    # A claim that was bound before has had its audit, and someone may have overruled that.
    is_new = request.statements and not request.past and (not claim.linked or claim.bound_by is None)
    return Unbound(stated, link.keys if request.past else None, is_audited=is_new)


def _find(
    pinner: Pinner, claim: ClaimRow, stated: Stated, link: Link, on_statements: list[Pinned], unproven: list[Unproven]
) -> _Found:
    mentioned = _mentions(claim, stated)
    targets = [each for each in link.targets if each.kind != "gone" or not speaks_of_removal(claim.text)]
    on_files = list(pinner.mentioned(targets, mentioned))[: limits.ANCHORS_PER_CLAIM // 4]
    return _Found(link, stated, mentioned, on_statements, on_files, unproven)


def _link(writer: Writer, request: Links, found: dict[str, _Found], not_bound_because: str | None) -> Linked:
    tx = writer.tx
    claims = [claim for claim in _claims(tx, request) if claim.id in found]
    held: dict[str, list[AnchorRow]] = defaultdict(list)
    live = select(AnchorRow).where(among(AnchorRow.claim_id, found), AnchorRow.dropped_in.is_(None))
    for anchor in tx.session.scalars(live):
        held[anchor.claim_id].append(anchor)
    doubted = {doubt.anchor_id for doubt in doubts.open_doubts(tx, among(DoubtRow.claim_id, found))}
    anchored, lines = 0, _Lines(tx)
    missing: list[Missing] = []
    doubtful: list[UnprovenClaim] = []
    for claim in claims:
        own = found[claim.id]
        dropped, added = _changes(claim, held[claim.id], doubted, own, past=request.past)
        room = max(limits.ANCHORS_PER_CLAIM - len(held[claim.id]) + len(dropped), 0)
        writer.ledger.link(claim, dropped, added[:room], bound=request.statements and not not_bound_because)
        anchored += len(added[:room])
        kept = {key for anchor in held[claim.id] if anchor not in dropped for key in stating.keys_of(anchor)}
        if left := [each for each in own.unproven if each.key not in kept]:
            start, end = lines.of(claim)
            place = {"page": claim.page or "", "start": start, "end": end}
            doubtful.append(UnprovenClaim(claim=claim.id, version=claim.version, statements=left, **place))
        missing += _report_missing(tx, claim, own.link, request.commit, lines)
    total, checkable = (0, 0) if request.past else _coverage(tx, request.project)
    return Linked(
        anchored=anchored,
        missing=missing,
        unproven=doubtful,
        claims=total,
        checkable=checkable,
        not_bound_because=not_bound_because,
    )


def _coverage(tx: Tx, project: str) -> tuple[int, int]:
    """Two scans and no join: just after a first sync, the planner has no statistics to join by."""
    claims = set(tx.session.scalars(select(ClaimRow.id).where(*_ON_A_PAGE, _in_project(tx, project))))
    anchored = select(AnchorRow.claim_id).filter_by(project=project, dropped_in=None, kind="lines").distinct()
    return len(claims), len(claims.intersection(tx.session.scalars(anchored)))


def _changes(
    claim: ClaimRow, held: Sequence[AnchorRow], doubted: set[str | None], found: _Found, *, past: bool
) -> tuple[list[AnchorRow], list[Pinned]]:
    """The automatic anchors to drop, and the pins to add."""
    on_statements = [anchor for anchor in held if stating.keys_of(anchor)]
    others = [anchor for anchor in held if anchor.automatic and anchor not in on_statements]
    with_lines = tuple(each.target.rpartition("/")[2] for each in found.mentions if each.start or each.symbol)
    # Release 0.1.0 anchored the lines of any definition that was mentioned, and doubted the claim at every edit.
    outdated = [anchor for anchor in others if anchor.kind == "lines" and not anchor.path.endswith(with_lines)]
    if past:
        known = {key for anchor in on_statements for key in stating.keys_of(anchor)}
        added = [pin for pin in found.on_statements if stating.keys_of(pin) - known]
        return outdated if added else [], added
    dropped, added = stating.reconcile(on_statements, found.on_statements, found.stated.keys)
    gone = {each.words[0] for each in found.unproven}
    dropped += [a for a in outdated if not (a.id in doubted and (a.symbol or "").rpartition(".")[2] in gone)]
    pins = found.on_files
    if claim.linked:
        # Its words have not changed, so the lines that it gives are still those that were anchored.
        pins = [pin for pin in pins if pin.kind != "lines"]
        named = {pin.path for pin in pins if pin.fingerprint}
        dropped += [
            a for a in others if a.kind == "file" and a.path in named and not (a.fingerprint or a.id in doubted)
        ]
    else:
        unwanted = (a for a in others if a.id in doubted or len(records.unanchored([a], pins)) == len(pins))
        dropped += [anchor for anchor in unwanted if anchor not in outdated]
    kept = [anchor for anchor in held if anchor not in dropped and anchor not in on_statements]
    return dropped, [*records.unanchored(kept, pins), *added]


class _Lines:
    """Where claims stand in their pages."""

    def __init__(self, tx: Tx) -> None:
        self._tx = tx
        self._pages: dict[tuple[str, str], dict[str | None, tuple[int, int]]] = {}

    def of(self, claim: ClaimRow) -> tuple[int, int]:
        key = claim.scope_id, claim.page or ""
        if key not in self._pages:
            blocks = documents.load(self._tx, *key).blocks
            spans = list(zip(blocks, line_spans(blocks), strict=True))
            self._pages[key] = {block.claim: span for block, span in reversed(spans)}
        return self._pages[key].get(claim.id, (1, 1))


def _report_missing(tx: Tx, claim: ClaimRow, link: Link, commit: str | None, lines: _Lines) -> Iterator[Missing]:
    gone = {target.name for target in link.targets if target.kind == "gone"}
    for anchor in records.anchors_of(tx, claim) if gone else []:
        if anchor.path in gone:
            reason = f"{anchor.path} no longer exists"
            doubts.suspect(tx, claim, "code_changed", reason, anchor=anchor.id, commit=commit)
            yield Missing(claim=claim.id, page=claim.page or "", line=lines.of(claim)[0], path=anchor.path)
