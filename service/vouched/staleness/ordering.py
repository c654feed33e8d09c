"""Which of a file's claims a reader gets first, and how many fit."""

from collections.abc import Mapping, Sequence

from vouched.claims.schemas import Claim
from vouched.rules.text import count_tokens
from vouched.staleness.judging import Result
from vouched.staleness.schemas import Check

_TOKENS_AROUND_A_CLAIM = 20
"""Its id, trust, place and verdict."""


def for_reader(check: Check, results: Sequence[Result], claims: Mapping[str, Claim]) -> list[Result]:
    """Claims about the lines being read, then about the whole file, then the rest by distance."""
    reading = {file.path: file.lines for file in check.files if file.lines}

    def order(result: Result) -> tuple[int, int, bool, str, int]:
        window = reading.get(result.path)
        if result.start is None or result.end is None:
            rank, distance = 1, 0
        else:
            distance = max(result.start - max(window), min(window) - result.end, 0) if window else 0
            rank = 2 if distance else 0
        return rank, distance, check.budget is not None and result.verdict == "fresh", result.path, result.start or 0

    ordered = sorted(results, key=order)
    if check.budget is None:
        return ordered
    left, fitting = check.budget, set()
    for claim in (claims[result.anchor.claim_id] for result in ordered):
        cost = count_tokens(f"{claim.question or ''} {claim.text}") + _TOKENS_AROUND_A_CLAIM
        if claim.id not in fitting and cost <= left:
            left -= cost
            fitting.add(claim.id)
    return [result for result in ordered if result.anchor.claim_id in fitting]
