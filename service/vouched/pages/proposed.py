"""A whole page that was proposed: its patches, and the changes by which a reviewer decides them."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import any_, select

from vouched.claims import changes
from vouched.claims.changes import Add, Change, Edit, Markup, Retire
from vouched.claims.review import proposals
from vouched.claims.review.rulings import Rulings
from vouched.claims.review.tables import ChangeRow, ProposalRow
from vouched.claims.schemas import ClaimPatch, NewClaim
from vouched.claims.tables import ClaimRow
from vouched.pages import documents, planning
from vouched.pages.documents import Document
from vouched.pages.tables import BlockRow, PageRow, PageVersionRow
from vouched.platform import limits, long_text
from vouched.platform.errors import Invalid
from vouched.rules.gate import wording
from vouched.rules.pages import diffs, editing, typed
from vouched.rules.pages.blocks import Block, render, split_lines
from vouched.rules.pages.outline import is_catalog
from vouched.rules.pages.patches import Patch, Patches
from vouched.tenants.caller import Tx


@dataclass(frozen=True)
class Draft:
    changes: Sequence[Change]
    document: dict[str, Any]
    """For `ProposalRow.document`. The diffs are here, and so go with it when the proposal is closed or erased."""


def draft(tx: Tx, document: Document, blocks: Sequence[Block], whole: dict[str, Any]) -> Draft:
    """A change for each patch. `whole` has the page's `text`, `encoding`, `commit` and `deleted`."""
    patches = Patches(document.blocks, blocks)
    found, shown = [_change(tx, document.path, patch) for patch in patches.all], [patch.diff for patch in patches.all]
    if document.exists and whole["encoding"] not in (None, document.encoding):
        found.append(_markup(document.path, Markup(part="encoding", op="edit")))
        shown.append(f"From {document.encoding} to {whole['encoding']}.\n")
    found = Rulings(tx, found).marked(document.scope_id, found)
    after = patches.apply([position for position, change in enumerate(found) if change.ruling is None])
    diff = diffs.diff(document.path, render(document.blocks), render(after))
    return Draft(found, whole | {"path": document.path, "version": document.version, "diff": diff, "diffs": shown})


def _change(tx: Tx, path: str, patch: Patch) -> Change:
    if patch.part in ("move", "layout"):
        return _markup(path, Markup(part=patch.part, op="edit"))
    old, new = (blocks[0] if blocks else None for blocks in (patch.old, patch.new))
    claim = tx.get(ClaimRow, old.claim) if old and old.claim else None
    if claim and new is None:
        return Retire(op="retire", id=claim.id, version=claim.version)
    text, section = (new.text.strip() or new.raw)[: limits.CLAIM_LENGTH] if new else "", new and new.section
    section = section[: limits.NAME_LENGTH] if isinstance(section, str) else None
    change: Change
    if claim:
        text, question = planning.answer_in(text, claim.question)
        edited = ClaimPatch(text=text, question=question, section=section)
        change = Edit(op="edit", id=claim.id, version=claim.version, patch=edited)
    elif new and new.asserts and not is_catalog(path):
        change = Add(op="add", claim=NewClaim(text=text, page=path, section=section))
    else:
        before, after = (block.raw.rstrip("\r\n") if block else None for block in (old, new))
        part = "markup" if patch.part == "claim" else patch.part
        change = _markup(
            path, Markup(part=part, op="edit" if old and new else "add" if new else "retire", before=before, text=after)
        )
    flagged = bool(new and long_text.read(wording.needs_a_look, new.raw))
    return change.model_copy(update={"flagged": flagged, "block": patch.at if changes.is_claim(change) else None})


def _markup(path: str, markup: Markup) -> Add:
    label = (markup.text or "").strip() or proposals.summary_of(markup.op, markup.part)
    return Add(op="add", claim=NewClaim(text=label[: limits.CLAIM_LENGTH], page=path), markup=markup)


class ProposedPage:
    """Reads the page that the proposal was written against, so it costs as much as that page."""

    def __init__(self, tx: Tx, proposal: ProposalRow) -> None:
        self.whole = proposal.document or {}
        self.document = documents.load(tx, proposal.scope_id, self.whole["path"])
        version = documents.version(tx, self.document, self.whole["version"] or 0)
        self.is_gone = version is None and self.whole["version"] is not None
        """Its page has been renamed or erased."""
        self.base = documents.blocks_of(tx, self.document, version.blocks) if version else []
        self.proposed = self.document.parse(self.whole["text"])
        self.patches = Patches(self.base, self.proposed)
        self.rows = {row.position: row for row in proposals.rows_of(tx, proposal)}
        self.waiting = {position for position, row in self.rows.items() if row.decision is None}
        is_as_shown = [each.diff for each in self.patches.all] == self.whole.get("diffs", [None])[
            : len(self.patches.all)
        ]
        self.owners: Sequence[int | None] = (
            range(len(self.patches.all)) if is_as_shown else _owners(self.patches.all, [*self.rows.values()])
        )
        """For each patch, the position of the change that decides it. None if the proposal has no changes."""
        self._owned: dict[int | None, list[int]] = defaultdict(list)
        for number, owner in enumerate(self.owners):
            self._owned[owner].append(number)

    def numbers(self, positions: Collection[int]) -> list[int]:
        return [number for owner in (None, *positions) for number in self._owned[owner]]

    def with_changes(self, positions: Collection[int], reworded: Mapping[int, Block] | None = None) -> list[Block]:
        """The base with those changes' patches, parsed afresh. `reworded` is by patch."""
        return self.document.parse(render(self.patches.apply(self.numbers(positions), reworded)))

    def encoding(self, positions: Collection[int]) -> str | None:
        """None leaves the page's own."""
        asking = {at for at, row in self.rows.items() if row.body.get("markup", {}).get("part") == "encoding"}
        if self.base and not (asking or self.rows.keys()) <= set(positions):
            return None
        return self.whole["encoding"] if asking or not self.base or "diffs" not in self.whole else None

    def own_patch(self, position: int) -> int | None:
        """The patch that writes a change's words."""
        change = changes.load(self.rows[position].body)
        if not changes.words(change):
            return None
        mine = self._owned[position]
        fits = (each for each in mine if not changes.is_claim(change) or self.patches.all[each].part == "claim")
        return next((each for each in fits if self.patches.all[each].new), None)

    def reworded(self, positions: Collection[int], edits: Mapping[int, str]) -> dict[int, Block]:
        """By patch, the blocks with the reviewer's words. Raises Invalid if any would not read back as typed."""
        end, blocks, texts = editing.line_end([*self.base, *self.proposed]), {}, {}
        for position, text in edits.items():
            if (number := self.own_patch(position)) is None:
                raise Invalid(f"changes.{position}: has no lines of its own to reword. Approve it, or reject it.")
            (block,), change = self.patches.all[number].new, changes.load(self.rows[position].body)
            if (given := changes.fields(change)) and changes.is_claim(change):
                text = texts[number] = editing.spoken(text, given.question)
                raw = editing.reworded(block, text, end)
            else:
                raw = "".join(line.rstrip("\r\n") + end for line in split_lines(text))
            # The mark lets the block be found among the others.
            blocks[number] = replace(block, raw=raw, text=text, claim=f"typed:{number}")
        written = self.patches.apply(self.numbers(positions), blocks)
        places = {block.claim: index for index, block in enumerate(written)}
        for number, text in texts.items():
            if why := typed.why_not_as_typed(written, places[f"typed:{number}"], text, mdx=self.document.is_mdx):
                raise Invalid(f"changes.{self.owners[number]}: text: {why}.", code="not_as_typed")
        return blocks

    def diff_of(self, position: int) -> str:
        return "".join(self.patches.all[number].diff for number in self._owned[position])


def _owners(patches: Sequence[Patch], rows: Sequence[ChangeRow]) -> list[int | None]:
    """For a proposal from a release that had no patches, or read Markdown differently. Its changes name their claims.

    A patch that no change names is shown and decided with the next that one does, so none is written on its own.
    """
    unclaimed: dict[object, list[int]] = {}
    for row in rows:
        unclaimed.setdefault(row.claim_id or changes.words(changes.load(row.body)), []).append(row.position)

    def take(block: Block | None, *keys: object) -> int | None:
        return next((unclaimed[key].pop(0) for key in keys if block and key and unclaimed.get(key)), None)

    owners: list[int | None] = []
    for patch in patches:
        old, new = (blocks[0] if blocks and patch.part != "move" else None for blocks in (patch.old, patch.new))
        named = take(old, old and old.claim)
        owners.append(take(new, new and new.text, new and new.raw.rstrip("\r\n")) if named is None else named)
    # That release showed a table's new header as an edit to each of its rows.
    spare = next((positions[0] for positions in unclaimed.values() if positions), None)
    following = next((owner for owner in reversed(owners) if owner is not None), spare)
    for number in reversed(range(len(patches))):
        if owners[number] is not None:
            following = owners[number]
        else:
            owners[number] = spare if spare is not None and patches[number].part == "table header" else following
    return owners


def lines_gone(tx: Tx, proposal: ProposalRow, lines: Collection[str]) -> set[str]:
    """Those of its base's blocks that the page no longer has. The page is not read."""
    whole = proposal.document or {}
    raws = {text + end for text in lines for end in ("", "\n", "\r\n", "\r")}
    held = (
        select(BlockRow.raw)
        .join(PageRow, PageRow.id == BlockRow.page_id)
        .join(PageVersionRow, (PageVersionRow.page_id == PageRow.id) & (PageVersionRow.version == PageRow.version))
        .where(PageRow.scope_id == proposal.scope_id, PageRow.path == whole["path"])
        .where(BlockRow.raw.in_(raws), BlockRow.id == any_(PageVersionRow.blocks))
    )
    return set(lines) - {raw.rstrip("\r\n") for raw in tx.session.scalars(held)} if lines else set()
