"""A repository's file as a sync sends it, and how it stands to its page."""

import base64
import binascii
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select

from vouched.pages import documents
from vouched.pages.documents import Document
from vouched.pages.schemas import Sync, SyncFile
from vouched.pages.tables import PageVersionRow
from vouched.platform.errors import Invalid
from vouched.rules.pages.blocks import Block
from vouched.rules.pages.paths import page_path
from vouched.tenants.caller import Tx
from vouched.workflows.gate import Gate
from vouched.workflows.pages.edit import open_for_writing, readable
from vouched.workflows.pages.save import sent_blocks

REDACTED = "Its changes touch lines that hold a redaction. Make them in the file by hand."


@dataclass(frozen=True)
class File:
    text: str
    screened: str
    encoding: str


@dataclass(frozen=True)
class SentFile:
    """One file of a sync."""

    request: Sync
    file: SyncFile
    path: str
    committed: File | None
    working: File | None
    origin: str | None

    def open(self, tx: Tx) -> Document:
        return open_for_writing(tx, self.path, self.request.project, self.file.visibility)

    def blocks(self, tx: Tx, document: Document) -> list[Block]:
        return sent_blocks(tx, document, self.committed.screened) if self.committed else []


def path_of(file: SyncFile) -> str:
    try:
        return page_path(file.path)
    except ValueError as reason:
        raise Invalid(f"path: {reason}.") from None


def read_file(gate: Gate, path: str, content: str | None) -> File | None:
    if content is None:
        return None
    try:
        text, found = readable(path, base64.b64decode(content, validate=True))
    except (binascii.Error, ValueError):
        raise Invalid(f"{path}: its content is not base64.") from None
    return File(text, gate.statement(text, path), found)


def why_skipped(document: Document, sent: SentFile) -> str | None:
    row, committed_at = document.row, sent.request.committed_at
    if row and document.exists and bool(row.origin) != bool(sent.origin):
        return "It mirrors a wiki's page." if row.origin else "A page that is not the wiki's has this path."
    if row and row.synced_committed_at and committed_at and committed_at < row.synced_committed_at:
        return "A later commit has been synced. Pull first."
    return None


def has_file(document: Document, sent: SentFile) -> bool:
    """Whether the repository has the file, or had it when it was last synced."""
    return sent.committed is not None or (document.row is not None and document.row.synced_blocks is not None)


def common_base(tx: Tx, document: Document, sent: Sequence[Block]) -> list[Block]:
    """What the file and the page last had in common: a version written to it since the last sync, or that sync's."""
    written = written_version(tx, document, sent)
    return documents.blocks_of(
        tx, document, written.blocks if written else (document.row and document.row.synced_blocks) or []
    )


def written_version(tx: Tx, document: Document, blocks: Sequence[Block]) -> PageVersionRow | None:
    if (row := document.row) is None:
        return None
    since = select(PageVersionRow).filter_by(page_id=row.id, digest=documents.digest(blocks))
    return tx.session.scalar(since.where(PageVersionRow.version > (row.synced_version or 0)).limit(1))
