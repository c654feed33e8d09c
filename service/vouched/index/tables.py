from typing import Any

from pgvector.sqlalchemy import HALFVEC
from sqlalchemy import Index, SmallInteger, text
from sqlalchemy.orm import Mapped, mapped_column

from vouched.platform.tables import Key, Name, TenantRow, one_of


class VectorRow(TenantRow):
    """One piece of a claim or of evidence, as one model sees it."""

    __tablename__ = "vectors"
    __table_args__ = (
        Index("vectors_scope", "tenant_id", "scope_id", "kind", "model", "indexed"),
        Index(
            "vectors_graph",
            text("(subvector(embedding, 1, 384)::halfvec(384)) halfvec_ip_ops"),
            postgresql_using="hnsw",
            postgresql_where=text("indexed"),
        ),
        one_of("kind", "claim", "evidence"),
        one_of("field", "text", "question"),
    )
    record_id: Mapped[Key]
    model: Mapped[Key]
    part: Mapped[int] = mapped_column(SmallInteger, primary_key=True, autoincrement=False)
    scope_id: Mapped[Name]
    kind: Mapped[Name]
    field: Mapped[Name]
    live: Mapped[bool] = mapped_column(server_default=text("true"))
    """False once its claim is replaced; `as_of` still reads it."""
    indexed: Mapped[bool] = mapped_column(server_default=text("false"))
    """In the HNSW index. Other rows are scanned exactly."""
    embedding: Mapped[Any] = mapped_column(HALFVEC())
    word_vectors: Mapped[bytes | None]
    """Of a claim's piece, whichever model embeds. Where it is missing, `read_words` fills it in."""


class PostingRow(TenantRow):
    """A B-tree inverted index, since row-level security keeps Postgres from using GIN."""

    __tablename__ = "postings"
    __table_args__ = (Index("postings_record", "tenant_id", "record_id"),)
    scope_id: Mapped[Key]
    kind: Mapped[Key]
    term: Mapped[Key]
    record_id: Mapped[Key]
    count: Mapped[int] = mapped_column(SmallInteger)
    length: Mapped[int]
    """How many terms the record has."""
