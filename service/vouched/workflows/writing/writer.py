"""Step three of a write: check each change, then apply it or hold it for review."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NotRequired, TypedDict

from vouched.claims import changes, citing, records
from vouched.claims.authority import has_human_authority, needs_review
from vouched.claims.changes import Add, Authority, Change, Confirm, Edit, Retire
from vouched.claims.review import proposals
from vouched.claims.review.rulings import RuledOut, Rulings
from vouched.claims.tables import ClaimRow
from vouched.pages import placing
from vouched.platform import limits
from vouched.platform.errors import Conflict, Invalid, Problem, StaleVersion
from vouched.rules.relations.similar import MOST_SIMILAR
from vouched.tenants.scopes import check_subject, key_of, lock_scopes, scope_for_write
from vouched.tenants.tables import ScopeRow
from vouched.workflows.writing.apply import Ledger
from vouched.workflows.writing.inference import Comparisons
from vouched.workflows.writing.plan import inheriting, placed, wording_after


class Outcome(TypedDict):
    outcome: str
    claim: str | None
    review_item: str | None
    ruling: NotRequired[tuple[str, str | None]]
    """If it was turned away: the review item that says why, and the claim that was kept instead."""
    similar: NotRequired[list[str]]
    at: NotRequired[str]
    """When the write began. What it retired was retired since."""


@contextmanager
def at(field: str | None) -> Iterator[None]:
    """Name the item of a batch in any refusal."""
    try:
        yield
    except Problem as problem:
        raise problem.within(field) if field else problem from None


def _turned_away(change: Change, ruled: RuledOut) -> Outcome:
    """With the outcomes of a write that stored nothing, which every client can read."""
    outcome, claim = ("duplicate", ruled.claim) if isinstance(change, Add) else ("unchanged", change.id)
    return Outcome(
        outcome=outcome, claim=claim, review_item=ruled.review_item, ruling=(ruled.review_item, ruled.winner)
    )


class Writer:
    def __init__(self, ledger: Ledger, comparisons: Comparisons) -> None:
        self.tx = ledger.tx
        self.ledger = ledger
        self._comparisons = comparisons

    @property
    def own_authority(self) -> Authority:
        return Authority(self.tx.caller.id or "", self.tx.caller.is_person)

    def submit(self, requested: Sequence[Change], *, batch: str | None = None) -> list[Outcome]:
        """Apply what the caller may, and put the rest in a proposal for each scope. `batch` is the list's field."""
        outcomes: dict[int, Outcome] = {}
        held: dict[str, dict[int, Change]] = defaultdict(dict)
        checked: dict[int, tuple[ScopeRow, Change]] = {}
        rulings = Rulings(self.tx, requested)
        for index, sent in enumerate(requested):
            with at(batch and f"{batch}.{index}"):
                if isinstance(sent, Edit) and self._is_repeated_edit(sent):
                    outcomes[index] = Outcome(outcome="changed", claim=sent.id, review_item=None)
                    continue
                scope, change = checked[index] = self.check(sent)
                if ruled := rulings.against(scope.id, change):
                    outcomes[index] = _turned_away(change, ruled)
                elif self._needs_review(scope, change):
                    held[scope.id][index] = placing.with_diff(self.tx, scope.id, change)
                else:
                    outcomes[index] = self.apply(scope, change, self.own_authority)
        for scope_id, waiting in held.items():
            item = proposals.create(self.tx, scope_id, list(waiting.values())).review_item_id
            for index, change in waiting.items():
                outcomes[index] = Outcome(outcome="proposed", claim=changes.target(change), review_item=item)
        for index, similar in self._similar(checked).items():
            outcomes[index].update({"similar": similar, "at": self.tx.now.isoformat()})
        return [outcomes[index] for index in range(len(requested))]

    def check(self, change: Change) -> tuple[ScopeRow, Change]:
        """Refuse what cannot be stored. Returns the locked scope, and the change with its citations settled."""
        tx = self.tx
        old = self._target(change)
        if isinstance(change, Add):
            change = inheriting(change, old, tx.scope(old.scope_id)) if old else change
            scope = self._scope_of(change, old)
        else:
            scope = tx.scope(tx.get(ClaimRow, change.id).scope_id)
        if change.pins and scope.project is None:
            raise Invalid("anchors: belong to a repository, so the claim needs a project. Set `project`.")
        given = changes.fields(change)
        if given is None:
            return scope, change
        citations = citing.settle(tx, scope, given.citations, self.ledger.embeddings.entry)
        change = placed(tx, scope, changes.updated(change, citations=citations), old)
        placing.require_as_typed(tx, scope.id, change)
        return scope, change

    def apply(self, scope: ScopeRow, change: Change, by: Authority) -> Outcome:
        if isinstance(change, Add):
            claim, is_new = self.ledger.add(scope, change, by)
            return Outcome(outcome="created" if is_new else "duplicate", claim=claim.id, review_item=None)
        claim, changed = records.locked(self.tx, change.id), True
        if isinstance(change, Edit):
            changed = self.ledger.edit(claim, change, by)
        elif isinstance(change, Confirm):
            self.ledger.confirm(claim, change, by)
        else:
            self.ledger.retire(claim, by.author)
        return Outcome(outcome="changed" if changed else "unchanged", claim=claim.id, review_item=None)

    def _similar(self, checked: Mapping[int, tuple[ScopeRow, Change]]) -> dict[int, list[str]]:
        """For each change, the claims that it may correct or repeat: those that a judge noticed, then the nearest."""
        near = {}
        wanted: dict[str, list[bytes]] = defaultdict(list)
        for index, (scope, change) in checked.items():
            wording = next(wording_after(self.tx, key_of(scope), change), None)
            found = self._comparisons.get((wording.scope, wording.identity), ()) if wording else ()
            ordered = sorted(found, key=lambda each: each[1].relation not in ("conflicts", "restates"))
            near[index] = [(scope.id, identity) for identity, _ in ordered[:MOST_SIMILAR]]
            wanted[scope.id] += [identity for _, identity in near[index]]
        stored = {scope_id: records.sizes(self.tx, scope_id, identities) for scope_id, identities in wanted.items()}
        similar: dict[int, list[str]] = {index: [] for index in near}
        room = limits.SIMILAR_BYTES
        for index, keys in near.items():
            for claim, size in filter(None, (stored[scope_id].get(identity) for scope_id, identity in keys)):
                if size <= room:
                    similar[index].append(claim)
                    room -= size
        return similar

    def _target(self, change: Change) -> ClaimRow | None:
        if (claim_id := changes.target(change)) is None:
            return None
        claim = records.locked(self.tx, claim_id)
        self.tx.caller.require_project(self.tx.scope(claim.scope_id).project)
        if change.version not in (None, claim.version):
            raise StaleVersion(
                f"The claim {claim.id} is at version {claim.version}, not {change.version}. Read it again, then retry.",
                version=claim.version,
            )
        if not records.is_live(self.tx, claim) and not self._is_repeated_replacement(change, claim):
            successor = f" by {claim.replaced_by}" if claim.replaced_by else ""
            raise Conflict(
                f"The claim {claim.id} has been replaced{successor}. Write a new one.", code="claim_replaced"
            )
        return claim

    def _is_repeated_edit(self, change: Edit) -> bool:
        """A double click on a correction: the version that followed is this caller's, with these very words."""
        claim = records.locked(self.tx, change.id)
        if change.patch.model_fields_set != {"text"} or (change.version, change.patch.text) != (
            claim.version - 1,
            claim.text,
        ):
            return False
        last = records.last_version(self.tx, claim)
        return (last.change, last.actor_id) == ("edited", self.tx.caller.id)

    def _is_repeated_replacement(self, change: Change, claim: ClaimRow) -> bool:
        successor = self.tx.find(ClaimRow, claim.replaced_by) if claim.replaced_by else None
        if not isinstance(change, Add) or successor is None or not records.is_live(self.tx, successor):
            return False
        given = inheriting(change, claim, self.tx.scope(claim.scope_id)).claim
        return successor.identity == records.identity(given.text, given.question, given.page, given.section)

    def _scope_of(self, change: Add, old: ClaimRow | None) -> ScopeRow:
        tx, claim = self.tx, change.claim
        if not (tx.caller.is_person or claim.citations or change.pins or (old and self._stored(old.scope_id, change))):
            raise Invalid("citations: an agent's claim needs a citation or an anchor. Add one.", code="source_required")
        subject = citing.subject_of(tx, claim.citations, claim.subject)
        check_subject(tx, claim.project, subject)
        scope = scope_for_write(tx, claim.project, subject, claim.visibility)
        if old and old.scope_id != scope.id:
            raise Invalid(f"replaces: {old.id} has another project, subject or visibility. Leave those out.")
        lock_scopes(tx, [scope.id])
        return scope

    def _needs_review(self, scope: ScopeRow, change: Change) -> bool:
        tx = self.tx
        if tx.caller.is_person:
            return False
        old = tx.get(ClaimRow, claim_id) if (claim_id := changes.target(change)) else None
        stored = self._stored(scope.id, change) if isinstance(change, Add) else None
        if stored is None or stored is old or not isinstance(change, Add):
            return needs_review(tx, change, old)
        # A repeat may add citations. Anchors and phrasings would change the claim, and so would a place on a page.
        extends = change.claim.questions or records.unanchored(records.anchors_of(tx, stored), change.pins)
        guarded = has_human_authority(stored) or stored.page is not None
        # Code that names no other branch would have a claim that waits on one served everywhere.
        lands = (
            stored.branch
            and change.pins
            and not any(records.waiting_branch(tx, scope.project, pin) for pin in change.pins)
        )
        if (extends or lands or stored.page != change.claim.page) and (guarded or needs_review(tx, change, None)):
            return True
        if old is None or old.retired_at:
            return False
        return needs_review(tx, Retire(op="retire", id=old.id, flagged=change.flagged), old)

    def _stored(self, scope_id: str, change: Add) -> ClaimRow | None:
        return self.ledger.claim_for(scope_id, change.claim)
