"""The background jobs. A module in this package or in `connectors` declares its own with these decorators."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from vouched.workflows.call import Call

P = ParamSpec("P")

JOBS: dict[str, Callable[..., None]] = {}
UPKEEP: list[str] = []


def job(
    name: str, *, upkeep: bool = False
) -> Callable[[Callable[Concatenate[Call, P], None]], Callable[Concatenate[Call, P], None]]:
    """Declare what `platform.jobs.enqueue(name)` runs, as the service itself, for one tenant. It may run twice.

    With `upkeep`, it also runs for every tenant once an hour and when a worker starts.
    """

    def declare(run: Callable[Concatenate[Call, P], None]) -> Callable[Concatenate[Call, P], None]:
        JOBS[name] = run
        if upkeep:
            UPKEEP.append(name)
        return run

    return declare
