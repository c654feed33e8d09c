"""Saves a whole page: as changes to its claims, or as a proposal of those."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta

from sqlalchemy import select

from vouched.claims import records
from vouched.claims.changes import Add, Authority, Edit, Retire
from vouched.claims.review import proposals, rulings
from vouched.claims.schemas import ClaimPatch, NewCitation, NewClaim
from vouched.claims.tables import ClaimRow
from vouched.evidence import store as evidence
from vouched.evidence.schemas import Source
from vouched.evidence.store import Piece
from vouched.pages import documents, planning, proposed
from vouched.pages.documents import Document
from vouched.pages.erased_headings import without_erased_headings
from vouched.pages.planning import Step
from vouched.pages.schemas import PageChange, Saved
from vouched.platform import limits
from vouched.platform.errors import TooLarge
from vouched.rules.pages import editing, redaction
from vouched.rules.pages.blocks import Block, render
from vouched.rules.pages.counting import adds_more_than
from vouched.rules.pages.outline import is_catalog
from vouched.rules.text import normalise
from vouched.tenants import tombstones
from vouched.tenants.caller import Caller, Tx
from vouched.tenants.tables import ScopeRow
from vouched.workflows.writing.apply import Ledger
from vouched.workflows.writing.plan import Plan, for_settled, wording_of
from vouched.workflows.writing.writer import Writer

_RECENTLY = timedelta(days=1)


@dataclass(frozen=True)
class Saving:
    """The page's whole new text, screened and merged."""

    text: str
    encoding: str | None = None
    commit: str | None = None
    deleted: bool = False
    dry_run: bool = False


def authority(caller: Caller, commit: str | None, *, reviewed: bool = False) -> Authority | None:
    """On whose word a page is saved; None if it must be proposed. `reviewed`: it is the default branch's file."""
    if caller.is_person or caller.mirror:
        vouching = commit if reviewed else None
        return Authority(caller.id or "", caller.is_person, commit=vouching or (None if caller.is_person else "HEAD"))
    return None


def block_mark(scope: ScopeRow, text: str) -> tombstones.Mark:
    return ("block", scope.project, scope.subject, normalise(text))


def sent_blocks(tx: Tx, document: Document, text: str) -> list[Block]:
    """The blocks of a text that is to be saved."""
    if not is_catalog(document.path) and adds_more_than(limits.PAGE_CLAIMS, text, render(document.blocks)):
        raise _too_many_claims(document.path)
    return without_erased(tx, document, text)


def _too_many_claims(path: str) -> TooLarge:
    return TooLarge(
        f"{path}: would add or change more than {limits.PAGE_CLAIMS:,} claims. Split it into several pages."
    )


def without_erased(tx: Tx, document: Document, text: str) -> list[Block]:
    """The text's blocks. What was erased from a page does not come back with its file."""
    if not tombstones.salts(tx):
        return document.parse(text)
    scope = tx.scope(document.scope_id)
    for parse in (document.parse_as_first_release, document.parse):
        blocks = parse(text)
        marks = [block_mark(scope, block.text) for block in blocks]
        erased, end = tombstones.buried(tx, marks), editing.line_end(blocks)
        blanked = [
            replace(block, raw=redaction.erased(block, end)) if mark in erased and block.asserts else block
            for block, mark in zip(blocks, marks, strict=True)
        ]
        text = render(without_erased_headings(tx, scope, blanked) if erased else blanked)
    return document.parse(text) if erased else blocks


@dataclass(frozen=True, kw_only=True)
class PagePlan(Plan):
    scope_id: str
    path: str
    saving: Saving
    by: Authority | None
    blocks: list[Block] | None = None
    """The new blocks, with the claims that they keep. None if the page stays as it is."""
    steps: Sequence[Step] = ()
    adopted: Mapping[int | None, str] = field(default_factory=dict)
    """By block, the claims from elsewhere that have the words of new blocks."""
    authors: Mapping[str, Authority] = field(default_factory=dict)
    """By their words, the blocks that are someone else's: a reviewer's, in a page that an agent proposed."""
    draft: proposed.Draft | None = None
    """If it must be proposed."""


def plan_save(tx: Tx, document: Document, saving: Saving, by: Authority | None) -> PagePlan:
    scope_id, path = document.scope_id, document.path
    plan = PagePlan(scope_id=scope_id, rests_on=scope_id, path=path, saving=saving, by=by)
    same_form = saving.encoding in (None, document.encoding) and document.exists != saving.deleted
    if same_form and saving.text == render(document.blocks):
        return plan
    parsed = document.parse(saving.text)
    blocks, steps = planning.plan(tx, path, document.blocks, parsed)
    if sum(step.op != "retire" for step in steps) > limits.PAGE_CLAIMS:
        raise _too_many_claims(path)
    if saving.dry_run:
        return replace(plan, blocks=blocks, steps=steps)
    if by is None:
        whole = {name: getattr(saving, name) for name in ("text", "encoding", "deleted", "commit")}
        return replace(plan, blocks=blocks, steps=steps, draft=proposed.draft(tx, document, parsed, whole))
    adopted = _adoptable(tx, scope_id, [step for step in steps if step.op == "add"])
    moved = [
        replace(wording_of(tx, adopted[step.block]), page=path, section=step.section)
        for step in steps
        if step.block in adopted
    ]
    wordings = [*for_settled(tx, scope_id, [_as_change(path, step) for step in steps]).wordings, *moved]
    ids = {block: claim.id for block, claim in adopted.items()}
    return replace(plan, blocks=blocks, steps=steps, adopted=ids, wordings=wordings)


def save(writer: Writer, plan: PagePlan) -> Saved:
    tx, saving = writer.tx, plan.saving
    document = documents.load(tx, plan.scope_id, plan.path)
    if plan.blocks is None:
        return Saved(path=plan.path, outcome="unchanged", version=document.version)
    done = "deleted" if saving.deleted else "updated" if document.exists else "created"
    saved = Saved.model_validate({"path": plan.path, "outcome": done if plan.by else "proposed"})
    claims = [step.claim for step in plan.steps]
    if plan.by and not saving.dry_run:
        claims = [*_apply(writer, document, plan, plan.blocks, plan.by)]
    elif draft := plan.draft:
        ruled = [rulings.view(tx, *change.ruling) for change in draft.changes if change.ruling]
        saved.reason = " ".join(dict.fromkeys(map(rulings.in_words, ruled))) or None
        if ruled and len(ruled) == len(draft.changes):
            return Saved(path=plan.path, outcome="skipped", version=document.version, reason=saved.reason)
        saved.review_item = proposals.create(tx, plan.scope_id, draft.changes, document=draft.document).review_item_id
    saved.version = document.version
    saved.changes = [
        PageChange(
            op=step.op,
            id=claim_id,
            text=step.text or None,
            before=step.before,
            section=step.section,
            line=step.lines[0] if step.lines else None,
        )
        for step, claim_id in zip(plan.steps, claims, strict=True)
    ]
    return saved


def _as_change(path: str, step: Step, citations: Sequence[NewCitation] = ()) -> Add | Edit | Retire:
    if step.claim is None:
        claim = NewClaim(text=step.text, page=path, section=step.section, citations=list(citations))
        return Add(op="add", claim=claim, block=step.block)
    if step.op == "retire":
        return Retire(op="retire", id=step.claim, version=step.version)
    patch = ClaimPatch(text=step.text, question=step.question, section=step.section, citations=list(citations))
    return Edit(op="edit", id=step.claim, version=step.version, patch=patch, block=step.block)


def _apply(writer: Writer, document: Document, plan: PagePlan, blocks: Sequence[Block], by: Authority) -> list[str]:
    """Returns each step's claim."""
    tx, ledger = writer.tx, writer.ledger
    authors: dict[int | None, Authority] = {
        at: plan.authors[block.text] for at, block in enumerate(blocks) if block.text in plan.authors
    }
    # The commit that was proposed never held a reviewer's words.
    worded = [step for step in plan.steps if step.op in ("add", "edit") and step.block not in authors]
    cited = _cite(tx, document, worded, plan.saving.commit)
    claims = [
        _take_step(ledger, plan, step, cited.get(step.block, []), authors.get(step.block, by)).id for step in plan.steps
    ]
    by_block = {step.block: claim_id for step, claim_id in zip(plan.steps, claims, strict=True)}
    blocks = [replace(block, claim=by_block.get(index, block.claim)) for index, block in enumerate(blocks)]
    old_globs = document.row.outline["globs"] if document.row else []
    documents.store(tx, document, blocks, encoding=plan.saving.encoding, deleted=plan.saving.deleted)
    if document.row and document.row.outline["globs"] != old_globs:
        for claim_id in {block.claim for block in blocks if block.claim}:
            ledger.unlink(tx.get(ClaimRow, claim_id))
    ledger.place(but_for=plan.path)
    return claims


def _take_step(ledger: Ledger, plan: PagePlan, step: Step, cited: list[NewCitation], by: Authority) -> ClaimRow:
    """The claim that was retired, or that the step's block ends up with."""
    tx, change = ledger.tx, _as_change(plan.path, step, cited)
    if isinstance(change, Retire):
        ledger.retire(claim := tx.get(ClaimRow, change.id), by.author)
        return claim
    duplicate = ledger.duplicate(plan.scope_id, records.identity(step.text, step.question, plan.path, step.section))
    if isinstance(change, Add):
        if duplicate or step.block not in plan.adopted:
            return ledger.add(tx.scope(plan.scope_id), change, by)[0]
        ledger.adopt(claim := tx.get(ClaimRow, plan.adopted[step.block]), change.claim, plan.path, by)
        return claim
    claim = tx.get(ClaimRow, change.id)
    if duplicate and duplicate is not claim:
        ledger.retire(claim, by.author, successor=duplicate)
        return duplicate
    if step.op == "move":
        ledger.move(claim, plan.path, step.section)
    else:
        ledger.edit(claim, change, by)
    return claim


def _cite(tx: Tx, document: Document, steps: Sequence[Step], commit: str | None) -> dict[int | None, list[NewCitation]]:
    """Each new wording is kept as evidence, with its commit and lines. It is not indexed: its claim is."""
    pieces = [
        Piece(
            step.text,
            hashlib.sha256(f"{commit}:{step.lines}:{step.text}".encode()).hexdigest()[:32],
            place={"page": document.path, "commit": commit, "start": step.lines[0], "end": step.lines[1]},
        )
        for step in steps
        if step.lines
    ]
    if not pieces:
        return {}
    source = Source(kind="document", id=document.path[-500:], uri=document.origin)
    stored = evidence.store(tx, tx.scope(document.scope_id), source, pieces, None)
    tx.session.flush()
    return {
        step.block: [NewCitation(evidence=each["id"])] for step, each in zip(steps, stored, strict=True) if each["id"]
    }


def _adoptable(tx: Tx, scope_id: str, added: Sequence[Step]) -> dict[int | None, ClaimRow]:
    """Words from the inbox, or just cut from a page, are the claim that they were."""
    identities = [records.identity(step.text, None, None, None) for step in added]
    unfiled = records.with_identities(tx, scope_id, identities)
    dropped = _recently_dropped(tx, scope_id) if added else {}
    found = {}
    for step, identity in zip(added, identities, strict=True):
        claim = unfiled.pop(identity, None)
        if (
            claim := claim
            if claim and records.is_live(tx, claim) and not claim.branch
            else dropped.pop(step.text, None)
        ):
            found[step.block] = claim
    return found


def _recently_dropped(tx: Tx, scope_id: str) -> dict[str, ClaimRow]:
    dropped = select(ClaimRow).filter_by(
        scope_id=scope_id, replaced_by=None, expires_at=None, branch=None, question=None
    )
    recent = dropped.where(ClaimRow.page.is_not(None), ClaimRow.retired_at > tx.now - _RECENTLY).order_by(
        ClaimRow.retired_at
    )
    return {claim.text: claim for claim in tx.session.scalars(recent)}
