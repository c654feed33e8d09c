from datetime import datetime
from typing import Any

from sqlalchemy import Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from vouched.platform.tables import Key, Name, TenantRow, one_of, refers

_OF_CONNECTOR = ("connector_id", "connectors.id", "CASCADE")


class ConnectorRow(TenantRow):
    __tablename__ = "connectors"
    __table_args__ = (
        refers("scope_id", "scopes.id", "CASCADE"),
        refers("principal_id", "principals.id"),
        UniqueConstraint("tenant_id", "scope_id", "name"),
    )
    id: Mapped[Key]
    scope_id: Mapped[Name]
    principal_id: Mapped[Name]
    """The agent that it acts as."""
    kind: Mapped[str]
    name: Mapped[Name]
    settings: Mapped[dict[str, Any]]
    credentials: Mapped[bytes]
    """Encrypted."""
    progress: Mapped[dict[str, Any]]
    """How far it has come, such as the last commit that it followed."""
    paused: Mapped[bool]
    created_at: Mapped[datetime]
    due_at: Mapped[datetime]
    held_until: Mapped[datetime | None]
    """The other side's Retry-After, which not even a webhook cuts short."""
    failures: Mapped[int]
    last_run_at: Mapped[datetime | None]
    last_success_at: Mapped[datetime | None]
    last_error_at: Mapped[datetime | None]
    last_error: Mapped[str | None]
    last_webhook_at: Mapped[datetime | None]


class DispatchRow(TenantRow):
    """A pull request or a comment. It is recorded before it is made, so that a crash cannot lead to a second one."""

    __tablename__ = "connector_dispatches"
    __table_args__ = (
        refers(*_OF_CONNECTOR),
        Index("connector_dispatches_state", "tenant_id", "connector_id", "state"),
        one_of("state", "opening", "open", "withdrawing", "done"),
    )
    id: Mapped[Key]
    connector_id: Mapped[Name]
    state: Mapped[str]
    shapes: Mapped[dict[str, Any]]
    """By review item, a hash of the ids in what went out. It stays when an item is erased, and so shows that."""
    number: Mapped[str | None]
    """The other side's id for it."""
    page: Mapped[str | None]
    """The other side's id for a comment's page."""
    base: Mapped[str | None]
    tip: Mapped[str | None]
    """The commit that was pushed. Any other on the branch is a reviewer's."""


class DeliveryRow(TenantRow):
    """A webhook that has been taken."""

    __tablename__ = "connector_deliveries"
    __table_args__ = (refers(*_OF_CONNECTOR),)
    connector_id: Mapped[Key]
    digest: Mapped[bytes] = mapped_column(primary_key=True)
    received_at: Mapped[datetime]


class SightingRow(TenantRow):
    """The change to a cited document that its claim has been made suspect for, so that a confirmation stands."""

    __tablename__ = "connector_sightings"
    __table_args__ = (refers("citation_id", "citations.id", "CASCADE"),)
    citation_id: Mapped[Key]
    digest: Mapped[str]
