from typing import Annotated

from fastapi import Query

from vouched.api.access import Reader, Storing, Writer, new_router
from vouched.claims.review.schemas import Decided, Decision, Lease, NewProposal, Proposal, ReviewFilter, ReviewItem
from vouched.platform.schemas import Listing
from vouched.workflows import decide, review

router = new_router("review")


@router.post("/proposals", status_code=201)
def create_proposal(call: Storing, body: NewProposal) -> Proposal:
    """Propose changes to claims. Nothing is served until a person approves it."""
    return review.propose(call, body)


@router.get("/proposals/{id}")
def get_proposal(call: Reader, id: str) -> Proposal:
    """One proposal, with each change and its decision."""
    return review.get_proposal(call, id)


@router.get("/review")
def list_review_items(call: Reader, wanted: Annotated[ReviewFilter, Query()]) -> Listing[ReviewItem]:
    """The queue of proposals, re-checks and contradictions, oldest first."""
    return review.list_items(call, wanted)


@router.post("/review/lease")
def lease_review_items(call: Writer, body: Lease | None = None) -> Listing[ReviewItem]:
    """Reserve items to work on, the most used claims' first. If the lease runs out, another caller gets them."""
    return review.lease(call, body or Lease())


@router.get("/review/{id}")
def get_review_item(call: Reader, id: str) -> ReviewItem:
    """One item, with all that is needed to decide it."""
    return review.get_item(call, id)


@router.post("/review/{id}/decision")
def decide_review_item(call: Writer, id: str, body: Decision) -> Decided:
    """Decide an item. Any writer works a re-check; a proposal or contradiction takes a person who is a reviewer."""
    return decide.decide(call, id, body)
