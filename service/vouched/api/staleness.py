from typing import Annotated

from fastapi import Query

from vouched.api.access import Reader, new_router
from vouched.platform.schemas import Listing
from vouched.staleness import queries
from vouched.staleness.schemas import AnchoredPath, Check, Checked, PathFilter
from vouched.workflows.check import check

router = new_router("staleness")


@router.post("/staleness/check")
def check_files(call: Reader, body: Check) -> Checked:
    """The claims anchored to these files, each with its verdict and its present lines.

    A writer's check of committed code on the default branch also changes their status for the team.
    """
    return check(call, body)


@router.get("/staleness/paths")
def list_anchored_paths(call: Reader, wanted: Annotated[PathFilter, Query()]) -> Listing[AnchoredPath]:
    """The paths and globs that live claims are anchored to: all that a check of a whole checkout must send."""
    with call.transaction() as tx:
        return queries.anchored_paths(tx, wanted)
