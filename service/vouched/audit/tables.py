from datetime import datetime
from typing import Any
from uuid import UUID

from sqlalchemy import BigInteger, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from vouched.platform.tables import Key, Name, TenantRow


class AuditEntryRow(TenantRow):
    """Opaque ids and counts only, with no foreign keys, so that an entry outlives what it speaks of."""

    __tablename__ = "audit_entries"
    __table_args__ = (
        Index("audit_entries_record", "tenant_id", "record_id"),
        Index("audit_entries_actor", "tenant_id", "actor_id", "id"),
    )
    id: Mapped[Key]
    actor_id: Mapped[Name | None]
    action: Mapped[str]
    record_id: Mapped[Name]
    scope_id: Mapped[Name | None]
    detail: Mapped[dict[str, Any]]
    at: Mapped[datetime]


class AuditLinkRow(TenantRow):
    """Written by a trigger at commit, apart from the entry, so that neither is ever updated."""

    __tablename__ = "audit_links"
    __table_args__ = (UniqueConstraint("tenant_id", "entry_id"),)
    number: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    entry_id: Mapped[Name]
    hash: Mapped[bytes]


class ArchivedEntryRow(TenantRow):
    """An entry of the chain that came with an import. It is kept for the record, and leaves with every export."""

    __tablename__ = "archived_entries"
    origin: Mapped[UUID] = mapped_column(primary_key=True)
    number: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    id: Mapped[Name]
    actor_id: Mapped[Name | None]
    action: Mapped[str]
    record_id: Mapped[Name]
    scope_id: Mapped[Name | None]
    detail: Mapped[dict[str, Any]]
    at: Mapped[datetime]
    hash: Mapped[bytes]
