from typing import Literal, Self

from pydantic import BaseModel, Field, model_validator

from vouched.platform.schemas import Id, Input, Label, Slug, Subject, example


class NewErasure(Input):
    """What to erase. `project`, `subject` and `source` narrow one another; the others stand alone."""

    model_config = example({"subject": "customer-4411", "dry_run": True})
    project: Slug | None = None
    subject: Subject | None = None
    source: Label | None = Field(None, description="The source's own id, or a page's path.")
    claim: Id | None = None
    evidence: Id | None = None
    tenant_name: Label | None = Field(None, description="Erase the whole tenant, whose name this must be.")
    dry_run: bool = False

    @model_validator(mode="after")
    def _names_one_thing(self) -> Self:
        named = [self.project or self.subject or self.source, self.claim, self.evidence, self.tenant_name]
        if sum(map(bool, named)) != 1:
            raise ValueError(
                "must name what to erase: a subject, source or project, or else one claim, evidence or tenant_name"
            )
        return self


class Copy(BaseModel):
    kind: Literal["repository", "wiki", "review", "export", "served"]
    where: str


class Counts(BaseModel):
    claims: int = 0
    evidence: int = 0
    sources: int = 0
    pages: int = 0
    proposals: int = Field(0, description="Proposals that lost a change or a quote.")


class Erasure(BaseModel):
    id: str | None = Field(description="Its record in the audit log; null for a dry run.")
    dry_run: bool
    erased: Counts
    suspect: list[str] = Field(description="Claims that stay, but lost their last source.")
    kept_evidence: list[str] = Field(description="Evidence that the erased claims cited. It may hold the same words.")
    copies: list[Copy] = Field(description="Out of the service's reach. A repeated request does not list them again.")
