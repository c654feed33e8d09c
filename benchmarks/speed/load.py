"""Many clients at once, more than can be served, and a neighbour's bulk load."""

import re
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count, cycle, islice
from pathlib import Path

import numpy as np

from benchmarks.speed.corpus import Corpus
from benchmarks.speed.systems import Client, Vouched
from benchmarks.speed.timing import milliseconds, row, summary, table


def run(vouched: Vouched, team: Client, corpus: Corpus, seconds: int) -> None:
    neighbour(vouched, team, corpus)
    table("Clients", "Seconds", "Served a second", "Median, ms", "p95", "Replies", "Memory by fifths of the run, MB")
    crowd(vouched, team, corpus, 64, seconds)
    crowd(vouched, team, corpus, 600, 15)


def crowd(vouched: Vouched, team: Client, corpus: Corpus, clients: int, seconds: int) -> None:
    """Each client sends its next request as soon as it has a reply. One request in ten is a write."""
    end, queries, texts = time.monotonic() + seconds, corpus.mixed, corpus.texts
    replies: list[tuple[int, float]] = []

    def keep_asking(number: int) -> None:
        client = Client(team.port, team.key)
        for turn in count(number * 37):
            if (began := time.monotonic()) > end:
                return
            if turn % 10:
                status, _ = client.send("/v1/resolve", {"query": queries[turn % len(queries)]})
            else:
                item = {"id": f"{clients}-{turn}", "text": texts[turn % len(texts)]}
                status, _ = client.send("/v1/capture", {"source": {"kind": "tool", "id": str(number)}, "items": [item]})
            replies.append((status, (time.monotonic() - began) * 1000))
            if status in (429, 503):
                time.sleep(1)  # As Retry-After asks.

    with ThreadPoolExecutor(clients) as pool:
        running, memory = [pool.submit(keep_asking, number) for number in range(clients)], []
        for _ in range(5):
            time.sleep(seconds / 5)
            memory.append(_megabytes(vouched.pid))
        for each in running:
            each.result()
    served = [ms for status, ms in replies if status < 300]
    statuses = ", ".join(f"{number:,} × {status}" for status, number in sorted(Counter(s for s, _ in replies).items()))
    latency = (f"{value:.0f}" for value in np.percentile(served, [50, 95]))
    row(clients, seconds, f"{len(served) / seconds:.0f}", *latency, statuses, " ".join(map(str, memory)))


def neighbour(vouched: Vouched, team: Client, corpus: Corpus) -> None:
    key = vouched.new_tenant().key
    texts, claims = cycle(corpus.texts), cycle(corpus.claims)
    loads: dict[str, Callable[[Client], object] | None] = {
        "is idle": None,
        "captures batches of 500": lambda client: client.capture(list(islice(texts, 500))),
        "writes claims in batches of 100": lambda client: client.remember(list(islice(claims, 100))),
    }
    times: dict[str, list[float]] = {name: [] for name in loads}
    for start in range(3):
        for name, load in loads.items():
            with _repeating(load, [Client(vouched.port, key) for _ in range(2 if load else 0)]):
                times[name] += [milliseconds(team.resolve, query) for query in corpus.mixed[start::3]]
            vouched.settle()
    table("Another tenant", "Median, ms (95% interval)", "p95", "p95 against idle")
    for name, each in times.items():
        row(name, summary(each), f"{np.percentile(each, 95) / np.percentile(times['is idle'], 95):.1f}")


@contextmanager
def _repeating(load: Callable[[Client], object] | None, clients: list[Client]) -> Iterator[None]:
    stop = threading.Event()

    def repeat(client: Client) -> None:
        while load and not stop.is_set():
            load(client)

    with ThreadPoolExecutor() as pool:
        running = [pool.submit(repeat, client) for client in clients]
        try:
            yield
        finally:
            stop.set()
        for each in running:
            each.result()


def _megabytes(pid: int) -> int:
    return int(re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) * 1024 // 10**6
