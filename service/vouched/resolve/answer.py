"""Resolve: whether a memory should be used at all, and which."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import combinations

from vouched.claims.records import question_key
from vouched.claims.schemas import Claim
from vouched.platform.database import Database
from vouched.platform.models import Models
from vouched.resolve import matching
from vouched.resolve.lookup import Lookup
from vouched.resolve.schemas import Question, Resolution
from vouched.rules import relevance
from vouched.rules.decision import CONFIDENCE_TO_REPLAY, Candidate, Policy, Wording, decide
from vouched.rules.relations import Statement, by_rules
from vouched.rules.relevance import Assessment
from vouched.tenants.caller import Caller, Credential

_MOST_RELATED = 5


@dataclass(frozen=True)
class _Found:
    relevance: float
    wording: Wording = "other"
    assessment: Assessment | None = None


def resolve(
    database: Database, models: Models, credential: Credential, question: Question
) -> tuple[Caller, Resolution]:
    lookup = Lookup(database, credential, question, question_key(question.query))
    policy = policy_of(lookup.caller)
    found = _repeated(lookup.repeats, "repeat") or _matched(lookup, models, question.query)

    relevant = {claim for claim, each in found.items() if each.relevance >= policy.relevance_needed}
    lookup.read(relevant)
    # One that was replaced or erased a moment ago is gone.
    found = {claim: each for claim, each in found.items() if claim in lookup.claims or claim not in relevant}
    doubts = [doubt for claim in relevant & lookup.claims.keys() for doubt in lookup.claims[claim].doubts]
    lookup.read(doubt.rival for doubt in doubts if doubt.rival)
    now = question.as_of or datetime.now(UTC)
    decision = decide(_candidates(lookup.claims, found, question, now), policy, now)

    best = max(found.values(), key=lambda each: each.relevance, default=_Found(0.0))
    scores = {"relevance": best.relevance, "relevance_needed": policy.relevance_needed}
    reasons = decision.reasons
    if decision.chosen:
        best = found.get(decision.chosen.id, best)
        scores |= {
            "claim_confidence": decision.chosen.confidence,
            "confidence_to_replay": CONFIDENCE_TO_REPLAY,
            "age_days": decision.chosen.age_days(now),
        }
        if (limit := policy.max_age_days.get(decision.chosen.kind)) is not None:
            scores["max_age_days"] = limit
    if best.assessment:
        scores |= best.assessment.weighed
        reasons = [*reasons, *best.assessment.cautions(used=decision.chosen is not None)]
    return lookup.caller, Resolution(
        action=decision.action,
        claim=lookup.claims[decision.chosen.id] if decision.chosen else None,
        related=[lookup.claims[each.id] for each in decision.related[:_MOST_RELATED]],
        confidence=round(decision.confidence, 3),
        reasons=reasons,
        scores={name: round(value, 3) for name, value in scores.items()},
    )


def policy_of(caller: Caller) -> Policy:
    settings = caller.settings
    ages = {str(kind): days for kind, days in settings.max_age_days.items()}
    return Policy(settings.strictness, settings.replay_agent_claims, ages)


def as_candidate(claim: Claim, relevance: float, wording: Wording = "other") -> Candidate:
    anchors = [anchor for anchor in claim.anchors if anchor.kind == "lines"]
    return Candidate(
        id=claim.id,
        relevance=relevance,
        wording=wording,
        kind=claim.kind,
        trust=claim.trust,
        approved=claim.approved_by is not None,
        confidence=claim.confidence,
        requires_verification=claim.requires_verification,
        recorded_at=claim.recorded_at,
        occurred_at=claim.occurred_at,
        verified_at=claim.verified_at,
        code_unchanged=bool(anchors) and not any(anchor.stale for anchor in anchors),
        doubts=tuple(doubt.cause for doubt in claim.doubts if doubt.cause != "contradiction"),
        rivals=frozenset(doubt.rival for doubt in claim.doubts if doubt.rival),
        restates=claim.restates,
        replaced=claim.status == "replaced",
    )


def _repeated(claims: dict[str, bool], wording: Wording) -> dict[str, _Found]:
    return {claim: _Found(1.0, wording if replays else "learned") for claim, replays in claims.items()}


def _matched(lookup: Lookup, models: Models, query: str) -> dict[str, _Found]:
    if not lookup.scopes:
        return {}
    briefs, matches = matching.nearby(lookup, models, query)
    if typos := matching.with_a_typo(query, briefs, models):
        return _repeated(typos, "typo")
    assessments = relevance.assess(query, matches, models.is_word, models.answers, models.kinship)
    return {each.match.claim: _Found(each.relevance, assessment=each) for each in assessments}


def _candidates(
    claims: dict[str, Claim], found: dict[str, _Found], question: Question, now: datetime
) -> list[Candidate]:
    disputes = _disputes_across_scopes([claim for claim in claims.values() if claim.id in found])
    candidates = []
    for claim in claims.values():
        seen = found.get(claim.id, _Found(0.0))
        candidate = as_candidate(claim, seen.relevance, seen.wording)
        # A rival that was not read did not hold at the date asked about.
        rivals = candidate.rivals & claims.keys() if question.as_of else candidate.rivals
        candidates.append(replace(candidate, rivals=rivals | {other for one, other in disputes if one == claim.id}))
    # A claim that falls short was not read, but the decision says how near it came.
    unread = [Candidate(claim, each.relevance, now) for claim, each in found.items() if claim not in claims]
    return candidates + unread


def _disputes_across_scopes(claims: list[Claim]) -> set[tuple[str, str]]:
    """A write sees only its own scope, so claims of different scopes first meet here."""
    return {
        (one.id, other.id)
        for one, other in combinations(claims[:6], 2)
        if (one.project, one.subject, one.visibility) != (other.project, other.subject, other.visibility)
        if by_rules(Statement(one.text, one.question), Statement(other.text, other.question), 1.0) == "conflicts"
    }
