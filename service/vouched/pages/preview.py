"""A proposal as the pages would read with it."""

from collections.abc import Sequence
from dataclasses import replace

from vouched.claims.review import proposals
from vouched.claims.review.tables import ChangeRow, ProposalRow
from vouched.claims.tables import ClaimRow
from vouched.pages import documents, placing
from vouched.pages.documents import Document
from vouched.pages.placing import Placement
from vouched.pages.queries import inbox_blocks
from vouched.rules.pages.blocks import Block, render
from vouched.rules.pages.merging import Clash, merge
from vouched.rules.pages.paths import INBOX
from vouched.tenants.caller import Tx


def placements(tx: Tx, proposal: ProposalRow) -> list[tuple[ChangeRow, Placement]]:
    """Its undecided changes that would alter any words."""
    waiting = [row for row in proposals.rows_of(tx, proposal) if row.decision is None]
    return [(row, placement) for row in waiting if (placement := placing.of_change(tx, row))]


def pages_of(tx: Tx, proposal: ProposalRow) -> list[str]:
    if proposal.document:
        return [proposal.document["path"]]
    return sorted({page for _, placement in placements(tx, proposal) for page in placement.pages})


def base_of(tx: Tx, proposal: ProposalRow, document: Document) -> list[Block]:
    """The version of the page that a proposed document was written against."""
    base = documents.version(tx, document, (proposal.document or {}).get("version") or 0)
    return documents.blocks_of(tx, document, base.blocks) if base else []


def applied(
    tx: Tx, proposal: ProposalRow, document: Document, blocks: Sequence[Block]
) -> tuple[list[Block], list[Clash]]:
    """`blocks`, which are some state of the document, with the proposal in them."""
    if proposal.document is None:
        for _, placement in placements(tx, proposal):
            blocks = placing.placed(blocks, document.path, placement)
        return list(blocks), []
    if proposal.document["path"] != document.path:
        return list(blocks), []
    text, clashes = merge(base_of(tx, proposal, document), blocks, document.parse(proposal.document["text"]))
    return document.parse(text), clashes


def diff(tx: Tx, proposal: ProposalRow) -> tuple[str, bool]:
    """The unified diff, and whether the page has moved on in a way that clashes."""
    parts, clashed = [], False
    for path in pages_of(tx, proposal):
        document = documents.load(tx, proposal.scope_id, path)
        after, clashes = applied(tx, proposal, document, document.blocks)
        parts.append(placing.diff(path, render(document.blocks), render(after)))
        clashed = clashed or bool(clashes)
    return "".join([*parts, _inbox_diff(tx, proposal)]), clashed


def _inbox_diff(tx: Tx, proposal: ProposalRow) -> str:
    """The inbox is generated and can be long, so only the claims concerned are shown."""
    concerned = [placement for _, placement in placements(tx, proposal)]
    unfiled = [tx.get(ClaimRow, each.was) for each in concerned if each.was and each.was_on is None]
    before = after = inbox_blocks(unfiled)
    for placement in concerned:
        after = placing.placed(after, INBOX, replace(placement, page=placement.page or INBOX, section=None))
    return placing.diff(INBOX, render(before), render(after))
