"""Reading, saving and deleting a page by hand."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from vouched.evidence.store import source_marks
from vouched.pages import documents, queries
from vouched.pages.documents import Document
from vouched.pages.schemas import Page, PageChoice, PagePlace, PageSaving, Saved
from vouched.platform import limits
from vouched.platform.errors import Conflict, Invalid, NotFound, StaleVersion, TooLarge, VersionRequired
from vouched.rules.pages import encoding
from vouched.rules.pages.blocks import render
from vouched.rules.pages.merging import Clash, merge
from vouched.rules.pages.paths import INBOX, is_personal
from vouched.tenants import tombstones
from vouched.tenants.caller import Tx
from vouched.tenants.schemas import Visibility
from vouched.tenants.scopes import ScopeKey, key_for, lock_scopes, lock_tenant, scope_for_write
from vouched.workflows.call import Call
from vouched.workflows.gate import Gate
from vouched.workflows.pages.save import PagePlan, Saving, authority, plan_save, save, sent_blocks
from vouched.workflows.writing.write import write_claims

_MARKS = (b"\n", b"\r", b"|", b">", *(bytes([mark, space]) for mark in b"-*+.)" for space in b" \t"))


def read(call: Call, path: str, choice: PageChoice) -> Page:
    with call.transaction() as tx:
        page = queries.get(tx, path, choice)
    call.services.uses.record(call.caller, page.claims, "page")
    return page


def readable(path: str, data: bytes) -> tuple[str, str]:
    """A file's text and encoding, or the reason that it cannot be a page."""
    if path == INBOX:
        raise Invalid(
            f"{INBOX}: is generated from the claims that have no page. Use another name.", code="reserved_page"
        )
    if len(data) > limits.PAGE_BYTES:
        raise TooLarge(f"{path}: is larger than {limits.PAGE_BYTES:,} bytes. Split it into several pages.")
    if (parts := sum(map(data.count, _MARKS)) - data.count(b"\r\n")) > limits.PAGE_PARTS:
        raise TooLarge(
            f"{path}: has about {parts:,} lines, cells and bullets, and the limit is {limits.PAGE_PARTS:,}."
            " Split it into several pages."
        )
    try:
        return encoding.decode(data)
    except encoding.Unreadable as reason:
        raise Invalid(f"{path}: {reason}.", code="unreadable_page") from None


def page_scope(tx: Tx, path: str, project: str | None, visibility: Visibility | None) -> ScopeKey:
    return key_for(tx, project, None, "private" if is_personal(path) else visibility)


def open_for_writing(tx: Tx, path: str, project: str | None, visibility: Visibility | None) -> Document:
    lock_tenant(tx, alone=False)  # The scope may be made here, which must not slip in behind an erasure.
    scope = scope_for_write(tx, project, None, "private" if is_personal(path) else visibility)
    lock_scopes(tx, [scope.id])
    if tombstones.buried(tx, source_marks(project, path[-limits.NAME_LENGTH :])):
        raise Conflict(f"{path} was erased, and stays so. Save its words under another name.", code="erased")
    return documents.load(tx, scope.id, path)


def put(call: Call, path: str, data: bytes, options: PageSaving, *, conditional: bool, version: int | None) -> Saved:
    """`version` is the one that the writer started from. Changes made since are merged in, claim by claim."""
    gate = Gate(call.caller)
    text, found_encoding = readable(path, data)
    text = gate.statement(text, path)

    def plan(tx: Tx) -> PagePlan:
        document = open_for_writing(tx, path, options.project, options.visibility)
        sent, base = sent_blocks(tx, document, text), document.blocks
        if document.exists and not conditional and (render(sent), found_encoding) != (render(base), document.encoding):
            raise VersionRequired(f"If-Match: is required, since {path} exists. Send the version that you read.")
        if version is not None and document.row is None:
            raise StaleVersion(
                f"{path} does not exist here. If you read a team-wide or private page, save it with that page's"
                " `project` and `visibility`. To make a new one, leave If-Match out."
            )
        if version is not None:
            if (known := documents.version(tx, document, version)) is None:
                raise StaleVersion(f"{path} has no version {version}. Read it again, then retry.")
            base = documents.blocks_of(tx, document, known.blocks)
        merged, clashes = merge(base, document.blocks, sent)
        if clashes:
            raise StaleVersion(
                clash_words(path, clashes), code="page_conflict", clashes=[asdict(each) for each in clashes]
            )
        saving = Saving(merged, found_encoding, options.commit, dry_run=options.dry_run)
        return plan_save(tx, document, saving, authority(call.caller, options.commit, reviewed=call.caller.mirror))

    # Saving the same text twice changes nothing, so no receipt is needed.
    return write_claims(replace(call, retry=None), plan, save).model_copy(update={"notices": gate.notices})


def delete(call: Call, path: str, place: PagePlace) -> Saved:
    def plan(tx: Tx) -> PagePlan:
        document = open_for_writing(tx, path, place.project, place.visibility)
        if not document.exists:
            raise NotFound("page", path)
        return plan_save(tx, document, Saving("", deleted=True), authority(call.caller, None))

    return write_claims(replace(call, retry=None), plan, save)


def both_sides(clashes: Sequence[Clash], other: str) -> str:
    def side(text: str | None) -> str:
        return "deleted it" if text is None else f"says {text[:300]!r}"

    return "; ".join(f"the page {side(each.stored)} and {other} {side(each.sent)}" for each in clashes[:5])


def clash_words(path: str, clashes: Sequence[Clash]) -> str:
    both = both_sides(clashes, "yours")
    return f"{path}: someone else changed the same claims: {both}. Nothing was saved; settle these and save again."
