"""Puts each case to Vouched and to the baselines. All four hold the same claims: one for each case of a repository."""

import random
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from vouched.evaluation.cases import BadCases
from vouched.evaluation.staleness import history
from vouched.evaluation.staleness.cases import Case
from vouched.rules import anchoring
from vouched.rules.text import count_tokens
from vouched_client import Vouched

VOUCHED, DOCUMENTS, SIMILARITY, FILE_HASH = SYSTEMS = (
    "Vouched",
    "Markdown alone",
    "Similarity alone",
    "Whole-file hash",
)
RECALLED = 5
BUDGET = 1500
_QUOTED_CHARS = 160
_FILES_PER_REQUEST = 50


@dataclass(frozen=True)
class Subject:
    """A case with its claim."""

    case: Case
    clone: Path
    name: str
    text: str
    claim: str

    @property
    def question(self) -> str:
        return f"What is {self.name} in {self.case.path}?"


@dataclass(frozen=True)
class Trial:
    """What one system did with one case."""

    system: str
    subject: Subject
    served: bool
    """The claim reached the agent as it was written."""
    flagged: bool
    tokens: int
    seconds: float
    shown: str
    """What the agent is told about this claim."""
    upkeep_tokens: int = 0


def replay(
    memory: Vouched, clone: Path, cases: Sequence[Case], rewrite_share: float, seed: int, done: Callable[[], None]
) -> Iterator[Trial]:
    project = f"eval-{secrets.token_hex(4)}"
    subjects = _remember(memory, project, clone, cases)
    document_tokens = count_tokens("\n".join(f"- {text}" for text in {subject.text for subject in subjects}))
    chance = random.Random(seed)
    for subject in subjects:
        ours = _vouched(memory, project, subject)
        yield ours
        yield _documents(subject, document_tokens, rewritten=subject.case.is_stale and chance.random() < rewrite_share)
        yield _similarity(memory, project, subject)
        yield _file_hash(subject, ours.tokens)
        done()


def _remember(memory: Vouched, project: str, clone: Path, cases: Sequence[Case]) -> list[Subject]:
    subjects = []
    for case in cases:
        content = history.text(clone, case.old_commit, case.path)
        if content is None or not history.paths(clone, case.new_commit):
            raise BadCases(f"{clone} has no {case.path} at {case.old_commit}. Use a full clone of {case.repo}.")
        try:
            pin = anchoring.pin(case.path, content, case.start, case.end)
        except anchoring.AnchorRefused as refusal:
            raise BadCases(f"A case at {case.old_commit} is wrong: {refusal}") from None
        name = pin.symbol or f"line {case.start}"
        quoted = " ".join((pin.code or "").split())[:_QUOTED_CHARS]
        text = f"{name} ({case.path}:{case.start}-{case.end} at {case.old_commit[:7]}) is: {quoted}"
        anchor = {
            "path": case.path,
            "start": case.start,
            "end": case.end,
            "commit": case.old_commit,
            "content": content,
        }
        stored = memory.remember(text, project=project, anchors=[anchor]).claim
        subjects.append(Subject(case, clone, name, text, stored.id if stored else ""))
    return subjects


def _vouched(memory: Vouched, project: str, subject: Subject) -> Trial:
    case = subject.case
    seconds = 0.0

    def check(paths: Sequence[str], **options: Any) -> list[dict[str, Any]]:
        nonlocal seconds
        contents = {path: history.text(subject.clone, case.new_commit, path) for path in paths}
        files = [
            {"path": p, "deleted": True} if text is None else {"path": p, "content": text}
            for p, text in contents.items()
        ]
        began = time.perf_counter()
        reply = memory.request("POST", "/v1/staleness/check", {"project": project, "files": files, **options})
        seconds += time.perf_counter() - began
        return list(reply["items"])

    (item,) = check([case.path], claims=[subject.claim])
    if item["search_for"]:
        leads = history.changed_files_with(subject.clone, case.old_commit, case.new_commit, item["search_for"])
        others = [path for path in leads if anchoring.could_hold(case.path, path)][:_FILES_PER_REQUEST]
        (item,) = check([case.path, *others], claims=[subject.claim]) if others else [item]
    checking = seconds
    opened = check([case.path], budget=BUDGET, defer_missing=True)
    tokens = count_tokens("\n".join(map(_as_shown, opened)))
    return Trial(VOUCHED, subject, True, item["verdict"] != "fresh", tokens, checking, _as_shown(item))


def _as_shown(item: dict[str, Any]) -> str:
    return f"- {item['claim']['text']}" + ("" if item["verdict"] == "fresh" else f" (may be stale: {item['reason']})")


def _documents(subject: Subject, document_tokens: int, *, rewritten: bool) -> Trial:
    """A model of a document that is read whole. A rewrite reads it and the file, writes it out, and is always right."""
    code = history.text(subject.clone, subject.case.new_commit, subject.case.path) or ""
    upkeep = 2 * document_tokens + count_tokens(code) if rewritten else 0
    return Trial(
        DOCUMENTS, subject, not rewritten, False, document_tokens, 0, "" if rewritten else f"- {subject.text}", upkeep
    )


def _similarity(memory: Vouched, project: str, subject: Subject) -> Trial:
    began = time.perf_counter()
    hits = memory.search(subject.question, project=project, limit=RECALLED)
    seconds = time.perf_counter() - began
    shown = "\n".join(f"- {hit.text}" for hit in hits)
    return Trial(
        SIMILARITY, subject, any(hit.id == subject.claim for hit in hits), False, count_tokens(shown), seconds, shown
    )


def _file_hash(subject: Subject, tokens: int) -> Trial:
    """It finds a file's claims as Vouched does, so it is given the same tokens."""
    case = subject.case
    before, after = (history.text(subject.clone, commit, case.path) for commit in (case.old_commit, case.new_commit))
    stored, began = anchoring.blob_id(before or ""), time.perf_counter()
    flagged = after is None or anchoring.blob_id(after) != stored
    seconds = time.perf_counter() - began
    warning = f" (may be stale: {case.path} changed since {case.old_commit[:7]}.)" if flagged else ""
    return Trial(FILE_HASH, subject, True, flagged, tokens, seconds, f"- {subject.text}{warning}")
