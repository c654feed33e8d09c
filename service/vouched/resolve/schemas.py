from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, model_validator

from vouched.claims.schemas import Claim
from vouched.evidence.schemas import Evidence
from vouched.pages.passages import Passage
from vouched.platform import limits
from vouched.platform.schemas import Input, Label, NotBlank, SlugOrAll, SubjectOrAll, Time, example
from vouched.platform.tagging import Filter
from vouched.rules.decision import Action

QueryText = Annotated[str, Field(min_length=1, max_length=limits.QUERY_LENGTH), NotBlank]
Budget = Annotated[int, Field(ge=1, le=1_000_000, description="The most tokens to return, by a cautious estimate.")]


class _Read(Input, Filter):
    project: SlugOrAll | None = None
    subject: SubjectOrAll | None = None
    branch: Label | None = Field(None, description="Also use the claims that wait on this branch.")


class Question(_Read):
    model_config = example({"query": "When do sessions expire?", "project": "shop"})
    query: QueryText
    as_of: Time | None = Field(None, description="Answer with what held at this date, by event date.")
    leads: int = Field(0, ge=0, le=5, description="With `none` or a close call, leads make up this many claims in all.")


class Lead(BaseModel):
    """A claim that is near the query, and was not judged to answer it. Read it, and decide."""

    claim: Claim
    passage: Passage | None = Field(description="Null for a claim that is on no page.")


class Resolution(BaseModel):
    action: Action
    claim: Claim | None = Field(description="Null for `none`.")
    passage: Passage | None = Field(None, description="The claim with what is needed to read it, if it is on a page.")
    related: list[Claim] = Field(description="Claims that contradict it, later ones on its matter, then others.")
    leads: list[Lead] = Field([], description="If asked for, and no answer is sure: near claims, not judged to answer.")
    confidence: float = Field(description="Relevance times the claim's confidence; for `none`, one less relevance.")
    reasons: list[str]
    scores: dict[str, float] = Field(description="`relevance`, the thresholds, and the signals that were seen.")


class Search(_Read):
    model_config = example({"query": "session timeout", "in": "evidence", "project": "shop", "since": "2026-03-01"})
    query: QueryText
    within: Literal["claims", "evidence"] = Field("claims", alias="in")
    since: Time | None = Field(None, description="By event date, so records with none are left out.")
    until: Time | None = Field(None, description="By event date, inclusive. A bare date includes that whole day.")
    limit: int = Field(10, ge=1, le=limits.PAGE_SIZE)
    surrounding: int = Field(
        1, ge=0, le=10, description="How many turns to give around each piece of evidence. With 0, no passages either."
    )
    budget: Budget | None = None

    @model_validator(mode="before")
    @classmethod
    def _whole_last_day(cls, body: object) -> object:
        if isinstance(body, dict) and isinstance(until := body.get("until"), str) and len(until) == len("2026-03-01"):
            return body | {"until": f"{until}T23:59:59.999999"}
        return body

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.since and self.until and self.since > self.until:
            raise ValueError("has `since` after `until`; swap them")
        return self


class ClaimHit(Claim):
    score: float = Field(description="From 0 to 1. It orders the hits of one search; resolve says whether to use one.")
    passage: Passage | None = Field(None, description="A short one, for a claim on a page, if it fits the budget.")


class EvidenceHit(Evidence):
    score: float = Field(description="From 0 to 1. It orders the hits of one search.")
    before: list[Evidence]
    after: list[Evidence]
    superseded: bool = Field(description="A claim that rested on it has been replaced.")
    excerpt: bool = Field(False, description="`text` is only the part that matched, to fit the budget.")


class Hits(BaseModel):
    items: list[ClaimHit | EvidenceHit]
    next_cursor: None = Field(None, description="A search has one page; raise `limit` for more.")


class ContextRequest(_Read):
    model_config = example(
        {"project": "support", "subject": "customer-81", "query": "Where is my order?", "budget": 800}
    )
    query: Annotated[str, Field(min_length=1, max_length=limits.EVIDENCE_LENGTH), NotBlank] | None = Field(
        None,
        description="Left out: the latest claims and turns, and before a subject's latest turns those in which they "
        "speak of themselves. Of a long query, the start and the end are read.",
    )
    budget: Budget = 1500


class Context(BaseModel):
    text: str = Field(description="Ready for a prompt: each line dated and attributed.")
    tokens: int
    claims: list[Claim] = Field(description="Those that are in `text`, as entries or within a passage.")
    evidence: list[EvidenceHit] = Field(description="That which is in `text`.")


class IndexState(BaseModel):
    model: str = Field(description="The embedding model that this replica uses.")
    vectors: int
    remaining: int = Field(description="Vectors of another model that wait to be embedded again.")
    progress: float = Field(description="From 0 to 1.")
