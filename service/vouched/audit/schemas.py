from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

from vouched.platform.schemas import Id, Label, Paging, Params, Time


class AuditEntry(BaseModel):
    id: str
    number: int | None = Field(description="Its place in the chain.")
    at: datetime
    actor: str | None = Field(description="A principal's id; null for the service itself.")
    actor_name: str | None
    actor_kind: str | None
    action: str
    record: str
    detail: dict[str, Any]
    hash: str | None


class AuditFilter(Paging):
    record: Id | None = None
    actor: Label | None = Field(None, description="A principal's id or name.")
    action: Label | None = Field(None, description="Such as `claim.created`, or `claim` for all of that kind.")
    source: Label | None = Field(None, description="A source's own id: what that conversation or run added.")
    page: Label | None = Field(None, description="A page's path: entries about it and its claims.")
    since: Time | None = None
    until: Time | None = None
    order: Literal["oldest", "newest"] = "oldest"


class SavedHead(Params):
    head: str | None = Field(None, pattern="^[0-9a-f]{64}$", description="A head saved earlier, which must be found.")


class Verification(BaseModel):
    ok: bool
    entries: int
    head: str | None = Field(description="The hash of the last sound entry. Save it elsewhere to detect a cut.")
    broken_entry: str | None = None
    reason: str | None = None
