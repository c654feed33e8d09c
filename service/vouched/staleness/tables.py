from datetime import datetime
from typing import Any

from sqlalchemy import Index
from sqlalchemy.orm import Mapped

from vouched.platform.tables import Key, TenantRow, refers


class VerdictRow(TenantRow):
    """What one version of a file holds of one anchor, so that a team parses each version once."""

    __tablename__ = "verdicts"
    __table_args__ = (refers("anchor_id", "anchors.id", "CASCADE"),)
    anchor_id: Mapped[Key]
    path: Mapped[Key]
    blob: Mapped[Key]
    finding: Mapped[dict[str, Any]]
    successor: Mapped[dict[str, Any] | None]
    """If the code changed: what stands in its place, as a `Pinned`."""
    on_default_branch: Mapped[bool]
    """The anchor was stale in this version on the default branch."""
    judged_at: Mapped[datetime]


class CheckedCommitRow(TenantRow):
    """The default branch's commits, in the order in which shared checks saw them."""

    __tablename__ = "checked_commits"
    __table_args__ = (
        refers("project", "projects.slug", "CASCADE"),
        Index("checked_commits_order", "tenant_id", "project", "number", unique=True),
    )
    project: Mapped[Key]
    commit: Mapped[Key]
    number: Mapped[int]
    committed_at: Mapped[datetime | None]
    """Its own date or, if it gave none, the latest before it."""


class BareOpenRow(TenantRow):
    """How often a file with no claims was opened: where memory is missing."""

    __tablename__ = "bare_opens"
    __table_args__ = (refers("project", "projects.slug", "CASCADE"),)
    project: Mapped[Key]
    path: Mapped[Key]
    opens: Mapped[int]
    last_at: Mapped[datetime]
