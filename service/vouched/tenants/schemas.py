from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from vouched.platform.schemas import Id, Input, Label, Slug, Time, example

Role = Literal["reader", "writer", "reviewer", "admin"]
PrincipalKind = Literal["person", "agent"]
ClaimKind = Literal["fact", "decision", "preference", "procedure", "plan"]
Visibility = Literal["team", "private"]
Days = Annotated[float, Field(gt=0, le=36_500)]

DEFAULT_MAX_AGE_DAYS: dict[ClaimKind, float | None] = {
    "plan": 14,
    "preference": 180,
    "fact": 365,
    "procedure": 365,
    "decision": None,
}


class TenantSettings(Input):
    """In a PATCH, fields that are left out keep their values."""

    model_config = example({"agent_writes": "reviewed", "max_age_days": {"plan": 7}})
    agent_writes: Literal["direct", "reviewed"] = Field("direct", description="`reviewed`: agents only propose.")
    strictness: Literal["strict", "balanced", "loose"] = Field("balanced", description="How readily resolve restores.")
    replay_agent_claims: bool = Field(False, description="Let claims that no person stated or approved replay.")
    max_age_days: dict[ClaimKind, Days | None] = Field(
        DEFAULT_MAX_AGE_DAYS, description="Days until a claim of each kind needs verifying; null for never."
    )
    personal_data: Literal["keep", "redact", "refuse"] = Field(
        "keep", description="What becomes of e-mail addresses and phone, card and bank numbers."
    )
    evidence_retention_days: Days | None = Field(None, description="Erase evidence that nothing cites after this long.")
    use_retention_days: Days | None = Field(90, description="Drop records of who was served what after this long.")
    llm_enabled: bool = Field(False, description="Let the service's language model read this tenant's records.")
    llm_daily_tokens: Annotated[int, Field(ge=0, lt=2**53)] | None = Field(
        None, description="The most that it may use in a day. Null, or more than the operator allows: that figure."
    )


class ProjectSettings(Input):
    """In a PATCH, fields that are left out keep their values."""

    model_config = example({"default_branch": "trunk"})
    default_branch: Label = "main"
    shared_checks: Literal["writers", "mirror"] = Field(
        "writers", description="Whose checks of the default branch change a claim's status for everyone."
    )
    require_subject: bool = Field(False, description="Refuse reads and writes that name no subject.")
    include_team_wide: bool = Field(True, description="Reads in this project also see team-wide records.")
    latest_statement_wins: bool = Field(
        False, description="A subject's later statement replaces an earlier one, unreviewed, if only one can be true."
    )
    capture_visibility: Visibility = Field("private", description="Who can read what agents' hooks capture.")
    share_quotes: bool = Field(False, description="Let quotes from conversations go out in pull requests and comments.")
    drafts: bool = Field(True, description="Propose the rules and decisions that people state in conversations.")


class Project(BaseModel):
    slug: str
    settings: ProjectSettings
    created_at: datetime


class Actor(BaseModel):
    id: str
    name: str
    kind: PrincipalKind


class Principal(Actor):
    role: Role
    owner: str | None
    created_at: datetime
    removed_at: datetime | None


class PrincipalChange(Input):
    model_config = example({"role": "reviewer"})
    name: Label | None = None
    role: Role | None = None


class NewKey(Input):
    """A key for a new principal (`name`, `kind`, `role`), or another key for an existing one (`principal`)."""

    model_config = example({"name": "review-bot", "kind": "agent", "role": "writer", "projects": ["shop"]})
    name: Label | None = None
    kind: PrincipalKind | None = None
    role: Role | None = None
    principal: Id | None = None
    owner: Id | None = Field(None, description='An agent\'s person. Left out: you. "team" or null: no one.')
    projects: list[Slug] | None = Field(None, min_length=1, max_length=1000)
    expires_at: Time | None = None
    mirror: bool = Field(False, description="This key reports the default branch, whose Markdown applies unreviewed.")


class Rotation(Input):
    model_config = example({"grace_seconds": 300})
    grace_seconds: int = Field(0, ge=0, le=30 * 86_400, description="How long the old key keeps working.")


class Key(BaseModel):
    id: str
    name: str
    principal: str
    kind: PrincipalKind
    role: Role
    owner: str | None
    projects: list[str] | None
    mirror: bool
    created_at: datetime
    expires_at: datetime | None
    revoked_at: datetime | None


class IssuedKey(Key):
    key: str = Field(description="The secret. It is stored only as a hash, so keep it now.")


class SignInLink(BaseModel):
    path: str = Field(description="On this service. It signs a browser in to the reader, once and within five minutes.")


class Me(Actor):
    model_config = ConfigDict(title="Caller")
    tenant: str
    tenant_name: str
    role: Role
    owner: str | None
    key: str = Field(description="The key's id.")
    projects: list[str] | None
    mirror: bool
