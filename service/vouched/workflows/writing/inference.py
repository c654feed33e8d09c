"""Step two of a write: compare what was planned with its neighbours. No connection is held while a model runs."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

import numpy as np
from sqlalchemy import select
from sqlalchemy.orm import load_only

from vouched.claims import records
from vouched.claims.queries import LIVE
from vouched.claims.tables import ClaimRow
from vouched.index.entries import Embeddings
from vouched.index.neighbours import Wanted, neighbours
from vouched.platform.models import Models
from vouched.platform.tables import among
from vouched.rules.relations import LocalJudge, Pair, Statement, Verdict, similar
from vouched.rules.text import terms
from vouched.tenants.caller import Tx
from vouched.tenants.scopes import ScopeKey, find_scope
from vouched.workflows.call import Call
from vouched.workflows.writing.plan import Wording

NEAR = 0.5
"""From this similarity on, the wording rules compare two claims."""

_MOST_JUDGED = 8
LOAD = 100
"""A write of this many claims loads what a team has. None of them is a reply to a stored claim."""


@dataclass(frozen=True)
class Neighbour:
    """A stored claim, or one that comes earlier in the same write. The latter has no id yet, so both go by identity."""

    identity: bytes
    statement: Statement
    occurred_at: datetime | None
    is_stored: bool

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(terms(self.statement.opening))


Ranked = Mapping[tuple[ScopeKey, bytes], Sequence[tuple[bytes, Pair]]]
Comparisons = Mapping[tuple[ScopeKey, bytes], Sequence[tuple[bytes, Verdict]]]
"""For each planned wording, by its scope and identity: its neighbours' identities, the nearest first, and verdicts."""


def local_judge(models: Models) -> LocalJudge:
    return LocalJudge(models.entailment, models.is_word)


def compare(call: Call, wordings: Sequence[Wording], embeddings: Embeddings) -> Comparisons:
    ranked = rank(call, wordings, embeddings)
    verdicts = iter(local_judge(call.services.models).relate([pair for each in ranked.values() for _, pair in each]))
    return {key: [(identity, next(verdicts)) for identity, _ in each] for key, each in ranked.items()}


def rank(call: Call, wordings: Sequence[Wording], embeddings: Embeddings) -> Ranked:
    models, by_scope = call.services.models, defaultdict(list)
    for wording in {(each.scope, each.identity): each for each in wordings}.values():
        by_scope[wording.scope].append(wording)
    if not by_scope:
        return {}
    with call.transaction() as tx:
        stored = {key: _stored_neighbours(tx, key, each, embeddings, models) for key, each in by_scope.items()}
    return {
        (key, wording.identity): _pairs(wording, [*old, *new], models, is_load=len(each) >= LOAD)
        for key, each in by_scope.items()
        for wording, old, new in zip(each, stored[key], _earlier_neighbours(each, embeddings, models), strict=True)
    }


def _pairs(
    wording: Wording, found: Sequence[tuple[Neighbour, float]], models: Models, *, is_load: bool
) -> list[tuple[bytes, Pair]]:
    candidates = [(neighbour.terms, models.scale.similarity(cosine)) for neighbour, cosine in found]
    pairs = []
    for at, place in similar.ranked(terms(wording.statement.opening), candidates)[:_MOST_JUDGED] if found else ():
        other, dates = found[at][0], (found[at][0].occurred_at, wording.occurred_at)
        is_dated = dates[0] is not None and dates[1] is not None and dates[0] != dates[1]
        # Claims can be loaded in any order, and it is the later that corrects.
        is_older = dates[0] is not None and dates[1] is not None and dates[1] < dates[0]
        said = (wording.statement, other.statement) if is_older else (other.statement, wording.statement)
        in_sequence = (is_dated or (other.is_stored and not is_load)) and not wording.from_document
        pairs.append((other.identity, Pair(*said, candidates[at][1], place, in_sequence)))
    return pairs


def _least_cosine(wording: Wording, models: Models) -> float:
    """No one is asked about a document's claim, so only those neighbours count that the wording rules would read."""
    return models.scale.cosine(NEAR if wording.from_document else similar.LEAST_SIMILARITY)


def _stored_neighbours(
    tx: Tx, key: ScopeKey, wordings: Sequence[Wording], embeddings: Embeddings, models: Models
) -> list[list[tuple[Neighbour, float]]]:
    scope = find_scope(tx, key)
    wanted = [
        Wanted(embeddings.entry(each.words), _least_cosine(each, models), 0 if each.from_document else similar.BY_WORDS)
        for each in wordings
    ]
    near = neighbours(tx, scope.id, wanted, most=similar.BY_MEANING) if scope else {}
    ids = {claim_id for each in near.values() for claim_id in each} - {each.supersedes for each in wordings}
    fields = (
        ClaimRow.identity,
        ClaimRow.text,
        ClaimRow.question,
        ClaimRow.page,
        ClaimRow.section,
        ClaimRow.occurred_at,
    )
    rows = tx.session.scalars(select(ClaimRow).options(load_only(*fields)).where(among(ClaimRow.id, ids), LIVE))
    known = {
        row.id: Neighbour(
            row.identity, records.statement(row.text, row.question, row.page, row.section), row.occurred_at, True
        )
        for row in rows
    }
    return [
        [
            (known[claim_id], cosine)
            for claim_id, cosine in near.get(place, {}).items()
            if claim_id in known and known[claim_id].identity != wording.identity
        ]
        for place, wording in enumerate(wordings)
    ]


def _earlier_neighbours(
    wordings: Sequence[Wording], embeddings: Embeddings, models: Models
) -> Iterator[list[tuple[Neighbour, float]]]:
    earlier = [Neighbour(each.identity, each.statement, each.occurred_at, False) for each in wordings]
    each = [embeddings.vectors(wording.words) for wording in wordings]
    starts, vectors = np.cumsum([0, *map(len, each)]), np.concatenate(each)
    each = np.split(vectors, starts[1:-1])  # Views, so that the vectors are held once.
    yield []
    for place in range(1, len(wordings)):
        best = np.maximum.reduceat((each[place] @ vectors[: starts[place]].T).max(axis=0), starts[:place])
        least = _least_cosine(wordings[place], models)
        yield [(earlier[at], float(best[at])) for at in np.argsort(-best)[: similar.BY_MEANING] if best[at] >= least]
