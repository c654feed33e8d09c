"""The rows that make up a claim: its versions, questions, citations and anchors."""

import hashlib
import json
from collections.abc import Collection, Iterable, Mapping, Sequence

from sqlalchemy import ColumnElement, delete, func, inspect, select

from vouched.claims.changes import Pinned
from vouched.claims.schemas import ClaimState, NewCitation
from vouched.claims.stating import keys_of
from vouched.claims.tables import AnchorRow, CitationRow, ClaimRow, QuestionRow, VersionRow
from vouched.index.entries import Words
from vouched.platform import limits
from vouched.platform.errors import Invalid
from vouched.platform.ids import new_id
from vouched.platform.tables import among
from vouched.rules.relations import Statement
from vouched.rules.text import normalise
from vouched.tenants.caller import Tx
from vouched.tenants.scopes import lock_scopes, project_settings


def identity(text: str, question: str | None, page: str | None, section: str | None) -> bytes:
    """Equal for duplicates. Text that is all punctuation or symbols counts as it stands."""
    known_by = [normalise(text) or text, normalise(question or ""), page, section]
    return hashlib.sha256(json.dumps(known_by).encode()).digest()


def question_key(question: str) -> bytes:
    return hashlib.sha256((normalise(question) or question).encode()).digest()


def words(text: str, questions: Iterable[str | None], section: str | None) -> Words:
    return Words(text, tuple(sorted({question for question in questions if question})), section)


def words_of(tx: Tx, claim: ClaimRow) -> Words:
    return words(claim.text, [row.text for row in questions_of(tx, claim)], claim.section)


def statement(text: str, question: str | None, page: str | None, section: str | None) -> Statement:
    return Statement(text, question, " > ".join(filter(None, [page, section])) or None)


def locked(tx: Tx, claim_id: str) -> ClaimRow:
    """The claim, read again under its scope's lock."""
    lock_scopes(tx, [tx.get(ClaimRow, claim_id, "claim").scope_id])
    return tx.get(ClaimRow, claim_id, "claim", fresh=True)


def is_live(tx: Tx, claim: ClaimRow) -> bool:
    return claim.retired_at is None and (claim.expires_at is None or claim.expires_at > tx.now)


def with_identity(tx: Tx, scope_id: str, known_by: bytes) -> ClaimRow | None:
    """The scope's claim that is not retired and has this identity."""
    return tx.session.scalar(select(ClaimRow).where(_unretired_in(scope_id), ClaimRow.identity == known_by))


def with_identities(tx: Tx, scope_id: str, identities: Collection[bytes]) -> dict[bytes, ClaimRow]:
    wanted = select(ClaimRow).where(_unretired_in(scope_id), among(ClaimRow.identity, identities))
    return {claim.identity: claim for claim in tx.session.scalars(wanted)} if identities else {}


def sizes(tx: Tx, scope_id: str, identities: Collection[bytes]) -> dict[bytes, tuple[str, int]]:
    """Each claim's id, and the bytes of its text. Those that wait on another's branch are left out."""
    wanted = select(ClaimRow.identity, ClaimRow.id, func.octet_length(ClaimRow.text)).where(
        _unretired_in(scope_id),
        among(ClaimRow.identity, identities),
        ClaimRow.branch.is_(None) | (ClaimRow.author_id == tx.caller.id),
    )
    return {identity: (claim, size) for identity, claim, size in tx.session.execute(wanted)} if identities else {}


def _unretired_in(scope_id: str) -> ColumnElement[bool]:
    # Not `=`: until a new table is analysed, the planner would read the whole scope instead of the identity's index.
    return ClaimRow.scope_id.is_not_distinct_from(scope_id) & ClaimRow.retired_at.is_(None)


def field(claim: ClaimRow, name: str) -> object:
    """By its name in the API."""
    if name == "metadata":
        return claim.metadata_ or {}
    return claim.tags or [] if name == "tags" else getattr(claim, name)


def assign(claim: ClaimRow, fields: Mapping[str, object]) -> None:
    for name, value in fields.items():
        setattr(claim, "metadata_" if name == "metadata" else name, None if value in ([], {}) else value)


def record_version(tx: Tx, claim: ClaimRow, change: str, actor: str | None, **detail: object) -> None:
    """Call once the row holds the new state and the new version number."""
    state = ClaimState.model_validate({name: field(claim, name) for name in ClaimState.model_fields})
    people = {"author": claim.author_id, "approved_by": claim.approved_by}
    tx.add(
        VersionRow(
            claim_id=claim.id,
            version=claim.version,
            change=change,
            actor_id=actor,
            recorded_at=tx.now,
            state=state.model_dump(mode="json") | people,
        )
    )
    tx.audit(f"claim.{change}", claim.id, claim.scope_id, version=claim.version, **detail)


def last_version(tx: Tx, claim: ClaimRow) -> VersionRow:
    return tx.session.get_one(VersionRow, (tx.caller.tenant, claim.id, claim.version))


def questions_of(tx: Tx, claim: ClaimRow) -> Sequence[QuestionRow]:
    return tx.session.scalars(select(QuestionRow).filter_by(claim_id=claim.id)).all()


def add_questions(tx: Tx, claim: ClaimRow, questions: Iterable[str | None], *, replays: bool) -> bool:
    """Whether any was new."""
    wanted = {question_key(text): text for text in reversed(list(questions)) if text}
    held = {row.key for row in questions_of(tx, claim)} if wanted and not _is_new(claim) else set()
    for key in wanted.keys() - held:
        tx.add(QuestionRow(claim_id=claim.id, scope_id=claim.scope_id, key=key, text=wanted[key], replays=replays))
    return bool(wanted.keys() - held)


def set_questions(tx: Tx, claim: ClaimRow, others: Collection[str]) -> None:
    """Its main question and `others` become its only ones. A learned one among the others still does not replay."""
    learned = {row.key for row in questions_of(tx, claim) if not row.replays}
    tx.session.execute(delete(QuestionRow).filter_by(claim_id=claim.id))
    add_questions(tx, claim, [claim.question, *(q for q in others if question_key(q) not in learned)], replays=True)
    add_questions(tx, claim, others, replays=False)


def add_citations(tx: Tx, claim: ClaimRow, citations: Iterable[NewCitation], by: str | None) -> bool:
    """Whether any was new. Each must name its evidence by id."""
    wanted = {(each.evidence, hashlib.sha256((each.quote or "").encode()).digest()): each.quote for each in citations}
    stored = select(CitationRow.evidence_id, CitationRow.quote_key).filter_by(claim_id=claim.id)
    held = set(map(tuple, tx.session.execute(stored))) if wanted and not _is_new(claim) else set()
    for (evidence_id, key), quote in wanted.items():
        if (evidence_id, key) not in held:
            cited = CitationRow(id=new_id("q"), claim_id=claim.id, evidence_id=evidence_id, quote=quote, quote_key=key)
            cited.added_in, cited.added_by = claim.version, by
            tx.add(cited)
    return bool(wanted.keys() - held)


def _is_new(claim: ClaimRow) -> bool:
    """Nothing needs looking up for a claim that has not been sent to the database, so many can go in one batch."""
    return inspect(claim).pending


def anchors_of(tx: Tx, claim: ClaimRow) -> Sequence[AnchorRow]:
    return tx.session.scalars(
        select(AnchorRow).filter_by(claim_id=claim.id, dropped_in=None).order_by(AnchorRow.id)
    ).all()


def as_pin(anchor: AnchorRow) -> Pinned:
    return Pinned.model_validate(anchor, from_attributes=True)


def unanchored(held: Sequence[AnchorRow], pins: Iterable[Pinned]) -> list[Pinned]:
    """The pins whose code the claim is not anchored to already."""
    known = {(anchor.path, anchor.kind, anchor.code) for anchor in held if not keys_of(anchor)}
    new = {(pin.path, pin.kind, pin.code, pin.start): pin for pin in pins}
    return [pin for key, pin in new.items() if key[:3] not in known]


def waiting_branch(tx: Tx, project: str | None, pin: Pinned) -> str | None:
    return None if pin.branch == project_settings(tx, project).default_branch else pin.branch


def add_anchors(tx: Tx, claim: ClaimRow, pins: Sequence[Pinned]) -> None:
    project = tx.scope(claim.scope_id).project
    for pin in pins:
        branch = waiting_branch(tx, project, pin)
        anchor = tx.add(
            AnchorRow(id=new_id("n"), claim_id=claim.id, project=project, **pin.model_dump(exclude={"read"}))
        )
        anchor.branch, anchor.added_in, anchor.created_at = branch, claim.version, tx.now
        if pin.read and anchor.branch is None:
            anchor.checked_commit, anchor.checked_blob, anchor.checked_at = pin.commit, pin.blob, tx.now
    if pins and claim.version > 1 and len(anchors_of(tx, claim)) > limits.ANCHORS_PER_CLAIM:
        raise Invalid(f"anchors: a claim has at most {limits.ANCHORS_PER_CLAIM}. Drop some with `drop_anchors`.")
