"""How long staleness checks take, as ratios from one run against a real `vouched serve`.

python benchmarks/staleness_speed.py [--rounds 200] [--anchors 10000]
"""

import argparse
import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path

from tree_sitter import Parser

from vouched.rules import anchoring
from vouched.rules.anchoring.grammars import grammar
from vouched_client import Vouched, VouchedError

VOUCHED = str(Path(sys.executable).with_name("vouched"))
CLAIMS_ON_THE_FILE = 3
ANCHORS_PER_FILE = 10
TOPICS = ["billing", "search", "login", "export", "webhooks", "reports", "imports", "sharing"]


@contextmanager
def serving(folder: Path) -> Iterator[int]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    for name in ("VOUCHED_URL", "VOUCHED_API_KEY", "VOUCHED_PROJECT", "VOUCHED_DATABASE_URL"):
        os.environ.pop(name, None)
    os.environ.update(VOUCHED_DATA_DIR=str(folder / "data"), VOUCHED_CONFIG_DIR=str(folder / "config"))
    os.environ.update(VOUCHED_RATE_LIMIT="0", VOUCHED_LOG_LEVEL="error")
    with subprocess.Popen([VOUCHED, "serve", "--port", str(port)], stdout=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None and not is_up():
                time.sleep(0.2)
            yield port
        finally:
            server.terminate()


def is_up() -> bool:
    try:
        return bool(Vouched(checkout=False, retries=0).me())
    except VouchedError:
        return False


def medians(rounds: int, tasks: dict[str, Callable[[int], object]]) -> dict[str, float]:
    """Milliseconds. The tasks take turns, so a busy moment slows them alike."""
    taken: dict[str, list[float]] = {name: [] for name in tasks}
    for number in range(rounds):
        for name, task in tasks.items():
            began = time.perf_counter()
            task(number)
            taken[name].append(1000 * (time.perf_counter() - began))
    return {name: statistics.median(times[rounds // 10 :]) for name, times in taken.items()}


def opening(port: int, rounds: int) -> None:
    # Real code: the standard library's argparse, cut before the first definition past line 2,000.
    whole = Path(argparse.__file__).read_text(encoding="utf-8")
    cut = next(each.start for each in anchoring.definitions("a.py", whole) if each.start > 2000)
    code = "\n".join(whole.split("\n")[: cut - 1]) + "\n"
    methods = [each for each in anchoring.definitions("a.py", code) if 10 < each.end - each.start < 40]
    chosen = methods[:: len(methods) // CLAIMS_ON_THE_FILE][:CLAIMS_ON_THE_FILE]
    memory = Vouched(project="bench", checkout=False)
    for each in chosen:
        anchor = {"path": "a.py", "start": each.start, "end": each.end, "content": code}
        memory.remember(f"{each.name} is called while arguments are parsed.", anchors=[anchor])
    memory.remember_many(
        {
            "text": f"The {topic} job of region {n} runs at {n % 24}:00.",
            "question": f"When does {topic} run in region {n}?",
        }
        for topic in TOPICS
        for n in range(25)
    )
    connection = HTTPConnection("127.0.0.1", port)
    headers = {"Authorization": f"Bearer {memory.create_key('bench', kind='agent', role='writer').key}"}

    def post(path: str, **body: object) -> dict:
        connection.request("POST", f"/v1/{path}", json.dumps({"project": "bench", **body}).encode(), headers)
        return json.loads(connection.getresponse().read())

    def check(stale: int, **file: str) -> None:
        items = post("staleness/check", files=[{"path": "a.py", **file}], dirty=True)["items"]
        assert sorted(item["verdict"] for item in items) == ["fresh"] * (len(chosen) - stale) + ["stale"] * stale

    lines = code.split("\n")
    lines[chosen[0].end - 1] += " or None"
    edited, known = "\n".join(lines), anchoring.blob_id(f"# 0\n{code}")
    parser, data = Parser(grammar("python")), code.encode()
    ms = medians(
        rounds,
        {
            "new": lambda n: check(0, content=f"# {n}\n{code}"),
            "new, edited": lambda n: check(1, content=f"# {n}\n{edited}"),
            "resolve": lambda n: post("resolve", query=f"At what hour is {TOPICS[n % 8]} scheduled for region {n}?")[
                "action"
            ],
            "known": lambda _: check(0, blob=known),
            "parse": lambda _: parser.parse(data),
        },
    )
    allowed = 2 * ms["parse"] + ms["resolve"] / 2
    print(f"A resolve that runs the model        {ms['resolve']:6.1f} ms")
    print(
        f"Opening a file whose blob is known   {ms['known']:6.1f} ms  {ms['known'] / ms['resolve']:.2f} of that resolve"
    )
    print(f"Bare parse of {cut - 1:,} lines            {ms['parse']:6.1f} ms")
    for name, label in (("new", "A new version, claims unaffected"), ("new, edited", "A new version, one claim stale")):
        extra = (ms[name] - ms["known"]) / ms["parse"]
        print(f"{label:<36} {ms[name]:6.1f} ms  known blob + {extra:.2f} parses; {ms[name] / allowed:.2f} of the bar")


def whole_checkout(folder: Path, anchors: int) -> float:
    root = folder / f"checkout-{anchors}"
    root.mkdir()
    files = {
        f"module_{n}.py": "".join(f"def step_{n}_{i}(x):\n    return x + {i}\n\n\n" for i in range(ANCHORS_PER_FILE))
        for n in range(anchors // ANCHORS_PER_FILE)
    }
    for name, content in files.items():
        (root / name).write_text(content, encoding="utf-8")
    git = ["git", "-c", "user.name=Bench", "-c", "user.email=bench@example.com"]
    for arguments in (["init", "-q", "-b", "main"], ["add", "."], ["commit", "-qm", "Start"]):
        subprocess.run([*git, *arguments], cwd=root, check=True)
    Vouched(project=root.name, checkout=False, timeout=600).remember_many(
        {
            "text": f"step_{n}_{i} adds to its argument.",
            "anchors": [{"path": name, "start": 4 * i + 1, "end": 4 * i + 2, "content": content}],
        }
        for n, (name, content) in enumerate(files.items())
        for i in range(ANCHORS_PER_FILE)
    )
    seconds = []
    for _ in range(3):
        # A new commit each time, as in CI, so that every anchor's record is updated.
        subprocess.run([*git, "commit", "-qm", "Next", "--allow-empty"], cwd=root, check=True)
        began = time.perf_counter()
        printed = subprocess.run([VOUCHED, "check"], cwd=root, check=True, capture_output=True, text=True).stdout
        seconds.append(time.perf_counter() - began)
        assert f"{anchors:,} fresh. Sent 0 files." in printed, printed
    print(f"vouched check, {anchors:>6,} anchors         {statistics.median(seconds):6.1f} s   no content sent")
    return statistics.median(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--anchors", type=int, default=10_000, help="0 leaves the whole-checkout part out.")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, serving(Path(name)) as port:
        opening(port, options.rounds)
        if options.anchors:
            small, large = (whole_checkout(Path(name), count) for count in (options.anchors // 10, options.anchors))
            print(f"Ten times the anchors took {large / small:.1f} times as long")


if __name__ == "__main__":
    main()
