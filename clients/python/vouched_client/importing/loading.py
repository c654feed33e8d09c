"""Sends statements as claims that cite their file, and keeps account of each row."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from vouched_client.client import Vouched
from vouched_client.errors import Conflict, InvalidRequest
from vouched_client.importing.statements import Statement

_BATCH = 50


@dataclass
class Loaded:
    source: str
    outcomes: Counter[str] = field(default_factory=Counter)
    refused: list[dict[str, str]] = field(default_factory=list)
    notices: list[dict[str, str]] = field(default_factory=list)


def load(memory: Vouched, name: str, statements: Sequence[Statement], progress: Callable[[int, int], None]) -> Loaded:
    loaded = Loaded(f"import:{name}")
    for start in range(0, len(statements), _BATCH):
        batch = statements[start : start + _BATCH]
        loaded.refused += [{"row": each.place, "reason": each.fault} for each in batch if each.fault]
        _send(memory, [each for each in batch if not each.fault], loaded)
        progress(start + len(batch), len(statements))
    return loaded


def _send(memory: Vouched, batch: Sequence[Statement], loaded: Loaded) -> None:
    """A batch is stored whole or not at all, so a refused one is halved until the rows at fault stand alone."""
    if not batch:
        return
    try:
        reply = memory.request("POST", "/v1/claims/batch", {"items": [_claim(memory, each, loaded) for each in batch]})
    except (InvalidRequest, Conflict) as refusal:
        if refusal.code == "storage_full":
            raise
        if len(batch) == 1:
            loaded.refused.append({"row": batch[0].place, "reason": re.sub(r"items\.0(\.|: )", "", refusal.detail)})
        else:
            _send(memory, batch[: len(batch) // 2], loaded)
            _send(memory, batch[len(batch) // 2 :], loaded)
        return
    for statement, item in zip(batch, reply["items"], strict=True):
        loaded.outcomes[item["outcome"]] += 1
        own = (notice["detail"] for notice in item["notices"] if not notice["detail"].startswith("citations"))
        loaded.notices += [{"row": statement.place, "detail": detail} for detail in own]


def _claim(memory: Vouched, statement: Statement, loaded: Loaded) -> dict[str, Any]:
    claim = {"project": memory.project, "subject": memory.subject} | statement.claim
    row = "\n".join(filter(None, [claim.get("question"), claim["text"]]))
    cited = {"text": row, "occurred_at": claim.get("occurred_at"), "source": {"kind": "document", "id": loaded.source}}
    return claim | {"citations": [cited]}
