"""How the service and someone with the repository work out, between them, what a page's claims are about."""

from typing import ClassVar, Literal

from pydantic import BaseModel, Field

from vouched.claims.schemas import Line
from vouched.platform import limits
from vouched.platform.schemas import Id, Input, Label, Paging, Slug, example
from vouched.rules.pages.mentions import Mention
from vouched.rules.truth.doubting import Unproven


class UnlinkedFilter(Paging):
    project: Slug
    statements: bool = Field(False, description="Also the claims whose statements must be bound again.")


class Unlinked(BaseModel):
    """A page's claim whose mentions no one has looked up in the repository yet."""

    claim: str
    version: int
    page: str
    section: str | None
    mentions: list[Mention]
    words: list[str] = Field(description="The names that it states. Send the source files that declare them.")
    described: list[str] = Field(description="Stems of the words around its values, for those that it does not name.")
    passages: list[str] = Field(
        description="Its sentences and blocks. Send the source files that have their words too."
    )


class RepositoryFile(Input):
    raw_fields: ClassVar[frozenset[str]] = frozenset({"content"})
    path: str = Field(min_length=1, max_length=limits.PATH_LENGTH)
    content: str
    blob: Label | None = None
    commit: Label | None = Field(None, description="Set if it is an earlier version, as a permalink names.")


class Target(Input):
    """What a mention turned out to be."""

    kind: Literal["file", "gone", "lines", "symbol"] = Field(description="A `file` may be a glob.")
    name: str = Field(min_length=1, max_length=limits.PATH_LENGTH, description="The path, or the symbol.")
    start: Line | None = None
    end: Line | None = None
    files: list[int] = Field([], description="Indexes into `files`: the one with the lines, or all that may define it.")


class Link(Input):
    claim: Id
    version: int
    targets: list[Target] = Field([], max_length=1000)
    superseded: bool = Field(False, description="Its page is the manual of an older version, so it states nothing.")
    keys: list[Label] = Field([], max_length=200, description="With `past`: the `unproven` statements to bind.")


class Links(Input):
    model_config = example({"project": "shop", "links": [], "files": []})
    project: Slug
    commit: Label | None = None
    links: list[Link] = Field(max_length=limits.CLAIM_BATCH)
    files: list[RepositoryFile] = Field([], max_length=5000)
    statements: bool = Field(False, description="`files` has the source files that the claims' `words` lead to.")
    past: bool = Field(False, description="`files` are as they were at `commit`, when the claims were written.")


class Missing(BaseModel):
    claim: str
    page: str
    line: int | None
    path: str


class UnprovenClaim(BaseModel):
    claim: str
    version: int
    page: str
    start: int
    end: int
    statements: list[Unproven]


class Linked(BaseModel):
    anchored: int
    missing: list[Missing] = Field(description="Mentions of files that the repository once held.")
    unproven: list[UnprovenClaim] = Field(description="Statements that are true nowhere now, and may once have been.")
    claims: int = Field(description="How many the project's pages have.")
    checkable: int = Field(description="How many of those are checked against names or code.")
    not_bound_because: str | None = Field(
        None, description="Set if the files were too much. Mentions were anchored; the claims' statements still wait."
    )
