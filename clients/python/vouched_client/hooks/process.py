"""The hook's process. Whatever happens, it prints at most one reply and exits with 0 before its deadline."""

import contextlib
import json
import os
import sys
import threading
import time
from collections.abc import Callable, Sequence
from typing import NoReturn

from vouched_client import private_files
from vouched_client.hooks.agents import AGENTS, event_from

DEADLINE_SECONDS = 1.5
# Claude Code allows this event only 1.5 seconds.
_END_SECONDS = 1.1


class Outcome:
    """What the work has come to so far. The process ends with it, whether or not the work is done."""

    def __init__(self) -> None:
        self.reply: object = None
        self.seconds = DEADLINE_SECONDS
        self.if_late: list[Callable[[], None]] = []


def main(arguments: Sequence[str]) -> NoReturn:
    began, outcome = time.monotonic(), Outcome()
    worker = threading.Thread(target=_work, args=(arguments[0] if arguments else "", outcome), daemon=True)
    try:
        worker.start()
        while worker.is_alive() and time.monotonic() - began < outcome.seconds:
            worker.join(0.05)
        if outcome.reply:
            print(json.dumps(outcome.reply), flush=True)
        for step in outcome.if_late if worker.is_alive() else []:
            step()
    finally:
        os._exit(0)


def last_failure() -> dict[str, object]:
    return private_files.read(private_files.state_dir() / "last-failure.json")


def record_failure(cause: str) -> None:
    """For `vouched doctor`. An agent would show standard error to its person on every tool call."""
    with contextlib.suppress(OSError):
        private_files.write(private_files.state_dir() / "last-failure.json", {"at": time.time(), "cause": cause[:500]})


def _work(agent: str, outcome: Outcome) -> None:
    try:
        if agent not in AGENTS:
            print(f"vouched hook: name one of {', '.join(AGENTS)}.", file=sys.stderr, flush=True)
        elif event := event_from(agent, json.loads(sys.stdin.buffer.read().decode("utf-8-sig", errors="replace"))):
            outcome.seconds = _END_SECONDS if event.kind == "end" else DEADLINE_SECONDS
            # httpx loads its own command line if it can, which is most of the time that its import takes.
            sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
            from vouched_client.hooks.handling import handle

            handle(event, outcome)
    except Exception as error:  # noqa: BLE001 - No fault of memory's may reach the agent.
        record_failure(f"{type(error).__name__}: {error}")
