"""Figures with 95% intervals. Cases from one file rise and fall together, so the intervals are clustered by file."""

import math
import statistics
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from vouched.evaluation.staleness.misleading import Answer
from vouched.evaluation.staleness.replay import SYSTEMS, VOUCHED, Trial

_Z = 1.96
_RATES = ("stale served unflagged", "false alarms", "model misled")


@dataclass(frozen=True)
class Estimate:
    mean: float
    low: float
    high: float
    cases: int
    files: int


def estimate(values: Iterable[tuple[object, float]], *, is_rate: bool) -> Estimate | None:
    """From (cluster, value) pairs. A rate gets the Wilson interval of the sample size that its clusters are worth."""
    clusters: dict[object, list[float]] = defaultdict(list)
    for cluster, value in values:
        clusters[cluster].append(float(value))
    count, files = sum(map(len, clusters.values())), len(clusters)
    if not count:
        return None
    mean = sum(map(sum, clusters.values())) / count
    spread = sum((sum(each) - mean * len(each)) ** 2 for each in clusters.values())
    variance = spread / count**2 * files / max(files - 1, 1)
    if not is_rate:
        return Estimate(mean, max(mean - _Z * math.sqrt(variance), 0), mean + _Z * math.sqrt(variance), count, files)
    worth = min(count, mean * (1 - mean) / variance) if variance else files
    reach = _Z * math.sqrt(mean * (1 - mean) / worth + _Z**2 / (4 * worth**2))
    low, high = ((mean + _Z**2 / (2 * worth) + side * reach) / (1 + _Z**2 / worth) for side in (-1, 1))
    return Estimate(mean, max(low, 0), min(high, 1), count, files)


def _file(trial: Trial) -> tuple[str, str]:
    return trial.subject.case.repo, trial.subject.case.path


def figures(trials: Sequence[Trial], answers: Sequence[Answer]) -> dict[str, dict[str, Estimate]]:
    """By system, then by measure. A measure that had no cases is left out."""
    table = {}
    for system in SYSTEMS:
        own = [trial for trial in trials if trial.system == system]
        measures: dict[str, list[tuple[object, float]]] = {
            "stale served unflagged": [(_file(t), t.served and not t.flagged) for t in own if t.subject.case.is_stale],
            "false alarms": [(_file(t), t.flagged) for t in own if not t.subject.case.is_stale],
            "tokens in context": [(_file(t), t.tokens) for t in own],
            "tokens of upkeep": [(_file(t), t.upkeep_tokens) for t in own],
            "milliseconds": [(_file(t), 1000 * t.seconds) for t in own],
            "model misled": [(_file(a.trial), a.misled) for a in answers if a.trial.system == system],
        }
        estimates = {name: estimate(values, is_rate=name in _RATES) for name, values in measures.items()}
        table[system] = {name: each for name, each in estimates.items() if each}
    return table


def mistakes(trials: Sequence[Trial]) -> list[str]:
    wrong = [t for t in trials if t.system == VOUCHED and t.flagged != t.subject.case.is_stale]
    return [
        f"{'false alarm' if trial.flagged else 'missed'}: {case.repo} {case.path}:{case.start}-{case.end}, "
        f"{case.old_commit[:8]}..{case.new_commit[:8]} {case.kind}".rstrip()
        for trial in wrong
        for case in [trial.subject.case]
    ]


def render(trials: Sequence[Trial], answers: Sequence[Answer], rewrite_share: float) -> str:
    table = figures(trials, answers)
    lines = []
    for measure, sample in table[VOUCHED].items():
        lines.append(
            f"{measure} ({sample.cases:,} {'answers' if measure == 'model misled' else 'cases'}, {sample.files} files)"
        )
        form = ".1%" if measure in _RATES else ",.1f" if measure == "milliseconds" else ",.0f"
        for system in SYSTEMS:
            each = table[system][measure]
            lines.append(f"  {system:<18}{each.mean:>9{form}}  ({each.low:{form}} to {each.high:{form}})")
    median = statistics.median(1000 * trial.seconds for trial in trials if trial.system == VOUCHED)
    lines.append(f"Vouched's median check took {median:.1f} ms.")
    lines.append(
        f"Markdown alone is a model: it is rewritten, without error, after {rewrite_share:.0%} of the changes."
    )
    return "\n".join([*lines, *mistakes(trials)[:20]])
