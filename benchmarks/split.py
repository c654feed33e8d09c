"""Splits a folder of evaluation sets into a part to tune on and a part to report on.

python -m benchmarks.split FOLDER OUT     writes OUT/tune and OUT/held-out
"""

import sys
from dataclasses import replace
from pathlib import Path

from vouched.evaluation.cases import Cases, load


def part(cases: Cases, *, held_out: bool, position: int) -> Cases:
    """Every store stays whole; its queries and pairs are divided."""
    if cases.is_conversation:
        return cases if (position % 2 == 1) == held_out else Cases(cases.name)
    stored = list(dict.fromkeys(pair.stored for pair in cases.pairs))
    pairs = [pair for pair in cases.pairs if (stored.index(pair.stored) % 2 == 1) == held_out]
    places = {memory.id: place for place, memory in enumerate(cases.memories)}
    is_intents = any(query.kind == "same_intent" for query in cases.queries)
    queries, place = [], 0
    for number, query in enumerate(cases.queries):
        # A trap follows the memory that it was written for, and goes with it.
        place = places.get(query.memory or "", place)
        if (number % 3 == 0 if is_intents else place % 2 == 1) == held_out:
            queries.append(query)
    return replace(cases, queries=queries, pairs=pairs)


def main(source: Path, target: Path) -> None:
    sets = load(source)
    conversations = [cases.name for cases in sets if cases.is_conversation]
    for folder, held_out in ((target / "tune", False), (target / "held-out", True)):
        folder.mkdir(parents=True, exist_ok=True)
        for cases in sets:
            kept = part(
                cases, held_out=held_out, position=conversations.index(cases.name) if cases.is_conversation else 0
            )
            for name, rows in (("memories", kept.memories), ("queries", kept.queries), ("pairs", kept.pairs)):
                if rows:
                    lines = "".join(row.model_dump_json(exclude_none=True) + "\n" for row in rows)
                    (folder / f"{cases.name}.{name}.jsonl").write_text(lines, encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
