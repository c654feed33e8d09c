"""Interleaved timing, and its summary."""

import random
import time
from collections.abc import Callable, Mapping, Sequence

import numpy as np


def milliseconds(task: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    task(*arguments)
    return (time.perf_counter() - began) * 1000


def interleaved(systems: Mapping[str, Callable[[str], object]], queries: Sequence[str]) -> dict[str, list[float]]:
    """Each query goes once to every system, in a new order each time, so that noise falls on all alike."""
    chance, times = random.Random(0), {name: [] for name in systems}
    for search in systems.values():
        for number in range(20):
            search(f"Is warm-up number {number} over?")
    for query in queries:
        for name in chance.sample(list(systems), len(systems)):
            times[name].append(milliseconds(systems[name], query))
    return times


def summary(times: Sequence[float]) -> str:
    """The median with its 95% bootstrap interval, then p95, as two cells of a table."""
    medians = np.median(np.random.default_rng(0).choice(times, (1000, len(times))), axis=1)
    low, high = np.percentile(medians, [2.5, 97.5])
    return f"{np.median(times):.1f} ({low:.1f}–{high:.1f}) | {np.percentile(times, 95):.1f}"


def table(*columns: str) -> None:
    print(f"\n| {' | '.join(columns)} |\n{'|---' * len(columns)}|", flush=True)


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
