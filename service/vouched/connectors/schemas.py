from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

from vouched.connectors.systems import Role
from vouched.evidence.schemas import Evidence
from vouched.platform.schemas import Input, Label, Slug, example
from vouched.resolve.schemas import Hits, Search

_SETTINGS = "Those of its kind, as /v1/connector-kinds lists them."


class NewConnector(Input):
    model_config = example(
        {
            "kind": "gitea",
            "project": "shop",
            "settings": {"url": "https://git.example.com", "repository": "acme/shop"},
            "credentials": {"token": "TOKEN"},
            "paused": True,
        }
    )
    kind: Label
    name: str | None = Field(None, pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$", description="Left out: its kind.")
    project: Slug | None = Field(None, description="Left out: the whole team. A forge needs one.")
    settings: dict[str, Any] = Field(description=_SETTINGS)
    credentials: dict[str, Any] = Field({}, repr=False, description="Stored encrypted, and never returned.")
    paused: bool = Field(False, description="Store it without testing or running it.")


class ConnectorChange(Input):
    """What is left out stays. Null removes a setting or a credential."""

    model_config = example({"paused": True})
    settings: dict[str, Any] = Field({}, description=_SETTINGS)
    credentials: dict[str, Any] = Field({}, repr=False, description="A new `url` needs them all again.")
    paused: bool | None = None


class Connector(BaseModel):
    id: str
    kind: str
    role: Role
    name: str
    project: str | None
    settings: dict[str, Any]
    state: Literal["new", "working", "failing", "paused"]
    created_at: datetime
    last_run_at: datetime | None = Field(description="When its last finished round began.")
    next_run_at: datetime | None
    last_success_at: datetime | None
    last_error_at: datetime | None
    last_error: str | None
    last_webhook_at: datetime | None
    webhook_url: str | None = Field(description="For a forge. Only a path, unless VOUCHED_PUBLIC_URL is set.")
    warnings: list[str] = Field(description="Files and pages that could not be synced, with the reasons.")
    found: str | None = Field(None, description="What its test found, if this request ran one.")


class KindField(BaseModel):
    name: str
    secret: bool = Field(description="It goes in `credentials`, not in `settings`.")
    required: bool
    default: Any
    description: str | None


class Kind(BaseModel):
    kind: str
    role: Role
    description: str
    fields: list[KindField]


class Delivered(BaseModel):
    outcome: Literal["accepted", "duplicate"]


class WideSearch(Search):
    external: bool = Field(False, description="Also ask the connected search systems. They are sent the query.")
    deadline: float = Field(3, gt=0, le=10, description="The seconds that those have to answer.")


class ExternalHit(Evidence):
    """Another system's words: evidence that can be cited, and never a claim."""

    external: Literal[True] = True
    system: str = Field(description="The connector's name.")
    document: str
    title: str | None
    url: str | None
    version: str
    retrieved_at: datetime
    score: float | None = Field(description="That system's own, which compares with no other.")


class SourceReport(BaseModel):
    system: str
    status: Literal["ok", "partial", "slow", "failed", "paused"]
    hits: int = 0
    detail: str | None = None


class WideHits(Hits):
    external: list[ExternalHit] = Field([], description="Each system's best, then each one's second, and so on.")
    sources: list[SourceReport] = Field([], description="How each system that was asked answered.")
