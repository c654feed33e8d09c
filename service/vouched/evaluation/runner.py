"""Puts cases to a service through its API, and records what it did with each."""

import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

import httpx

from vouched.evaluation.cases import BadCases, Cases, Memory, Query

RECALL_AT = 10
_BATCH = 200


@dataclass(frozen=True)
class Outcome:
    """One case's part in one measure."""

    measure: str
    value: float
    case: str = ""
    """What went wrong; empty if nothing did."""


@dataclass
class Run:
    name: str
    outcomes: list[Outcome] = field(default_factory=list)
    latencies: list[float] = field(default_factory=list)
    seconds: float = 0.0


def judge(query: Query, action: str, memory: str | None) -> Iterator[Outcome]:
    """Scores one decision. `memory` is the id that the cases know the served claim by."""
    is_right = memory == query.memory
    wanted = " or ".join(query.allowed) + (f" of {query.memory}" if query.memory else "")
    case = f"{query.kind}: {query.query!r} gave {action}{f' of {memory}' if memory else ''}, wanted {wanted}"
    wrong_replay = action == "replay" and not (is_right and "replay" in query.allowed)
    wrong_use = action != "none" and (query.allowed == ["none"] or not is_right)
    yield Outcome("wrong replay", wrong_replay, case if wrong_replay else "")
    yield Outcome("wrong use", wrong_use, case if wrong_use else "")
    if "none" not in query.allowed:
        right_use = is_right and action in query.allowed
        yield Outcome("right use", right_use, "" if right_use else case)


def run(client: httpx.Client, cases: Cases) -> Run:
    """Each set gets a project of its own, so none sees another's records."""
    started = time.perf_counter()
    result = Run(cases.name)
    project = f"eval-{secrets.token_hex(4)}"

    def post(path: str, **body: object) -> dict[str, Any]:
        began = time.perf_counter()
        response = client.post(f"/v1/{path}", json=body)
        if path in ("resolve", "search"):
            result.latencies.append(time.perf_counter() - began)
        if not response.is_success:
            raise BadCases(f"The service refused a case of {cases.name}: {response.json()['detail']}")
        reply: dict[str, Any] = response.json()
        return reply

    result.outcomes += (_recall if cases.is_conversation else _decisions)(post, project, cases)
    result.outcomes += _relations(post, f"{project}-pairs", cases)
    result.seconds = time.perf_counter() - started
    return result


_Post = Callable[..., dict[str, Any]]


def _remember(post: _Post, items: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    batches = (items[start : start + _BATCH] for start in range(0, len(items), _BATCH))
    return [item for batch in batches for item in post("claims/batch", items=batch)["items"]]


def _decisions(post: _Post, project: str, cases: Cases) -> Iterator[Outcome]:
    stored = _remember(
        post, [{"project": project, "text": each.text, "question": each.question} for each in cases.memories]
    )
    names: dict[str, list[str]] = {}
    for memory, item in zip(cases.memories, stored, strict=True):
        names.setdefault(item["claim"]["id"], []).append(memory.id)
    for query in cases.queries:
        reply = post("resolve", query=query.query, project=project)
        # Duplicates are one claim, which stands for each of them.
        served = names[reply["claim"]["id"]] if reply["claim"] else []
        yield from judge(query, reply["action"], query.memory if query.memory in served else next(iter(served), None))


def _conversation(memory: Memory) -> str:
    return memory.conversation or str(memory.date)


def _recall(post: _Post, project: str, cases: Cases) -> Iterator[Outcome]:
    for conversation, grouped in groupby(cases.memories, _conversation):
        turns = [
            {"id": each.id, "text": each.text, "role": each.role, "occurred_at": each.date and each.date.isoformat()}
            for each in grouped
        ]
        for start in range(0, len(turns), _BATCH):
            source = {"kind": "conversation", "id": conversation}
            post("capture", project=project, source=source, items=turns[start : start + _BATCH])
    for query in cases.queries:
        if query.evidence:
            hits = post("search", query=query.query, project=project, limit=RECALL_AT, **{"in": "evidence"})["items"]
            missed = sorted(set(query.evidence) - {hit["item"] for hit in hits})
            case = f"{query.kind}: {query.query!r} missed {', '.join(missed)}" if missed else ""
            yield Outcome(f"evidence recall@{RECALL_AT}", 1 - len(missed) / len(set(query.evidence)), case)


def _relations(post: _Post, project: str, cases: Cases) -> Iterator[Outcome]:
    # A subject for each pair keeps the pairs apart.
    scopes = [{"project": project, "subject": str(number)} for number in range(len(cases.pairs))]
    _remember(post, [scope | {"text": pair.stored} for scope, pair in zip(scopes, cases.pairs, strict=True)])
    written = _remember(post, [scope | {"text": pair.new} for scope, pair in zip(scopes, cases.pairs, strict=True)])
    for pair, item in zip(cases.pairs, written, strict=True):
        marked, dropped = item["outcome"] == "contradicted", item["outcome"] == "duplicate"
        case = f"{pair.kind}: {pair.new!r} after {pair.stored!r} was {item['outcome']}"
        if marked:
            yield Outcome(
                "conflict precision", pair.relation == "conflicts", "" if pair.relation == "conflicts" else case
            )
        if pair.relation == "conflicts":
            yield Outcome("conflict recall", marked, "" if marked else case)
            yield Outcome("conflicts dropped", dropped, case if dropped else "")
        elif pair.relation == "same":
            linked = dropped or item["claim"]["restates"] is not None
            yield Outcome("restatements linked", linked, "" if linked else case)
