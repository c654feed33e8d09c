"""What every table shares. The migrations are the source of the schema; a test holds these declarations to it."""

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Any, ClassVar
from uuid import UUID

from sqlalchemy import (
    CheckConstraint,
    ColumnElement,
    DateTime,
    Double,
    ForeignKeyConstraint,
    LargeBinary,
    MetaData,
    Text,
    any_,
    literal,
    text,
)
from sqlalchemy.dialects.postgresql import ARRAY, JSONB
from sqlalchemy.orm import DeclarativeBase, InstrumentedAttribute, Mapped, mapped_column

# Byte order: ids and paths compare fast, and the same on every server.
Name = Annotated[str, mapped_column(Text(collation="C"))]
Key = Annotated[str, mapped_column(Text(collation="C"), primary_key=True)]


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "%(table_name)s_pkey",
            "fk": "%(table_name)s_%(column_1_name)s_fkey",
            "uq": "%(table_name)s_%(column_1_name)s_key",
            "ck": "%(table_name)s_%(constraint_name)s_check",
        }
    )
    type_annotation_map: ClassVar[dict[Any, Any]] = {
        str: Text,
        float: Double,
        bytes: LargeBinary,
        datetime: DateTime(timezone=True),
        dict[str, Any]: JSONB(none_as_null=True),
        list[str]: ARRAY(Text),
    }


class TenantRow(Base):
    """A row that belongs to one tenant, whose id leads its primary key."""

    __abstract__ = True
    tenant_id: Mapped[UUID] = mapped_column(primary_key=True, sort_order=-1, server_default=text("current_tenant()"))


def refers(column: str, target: str, on_delete: str | None = None) -> ForeignKeyConstraint:
    """A foreign key within the tenant. It is checked at commit, so rows may be written in any order."""
    table = target.partition(".")[0]
    return ForeignKeyConstraint(
        ["tenant_id", column], [f"{table}.tenant_id", target], ondelete=on_delete, deferrable=True, initially="DEFERRED"
    )


def one_of(column: str, *values: str) -> CheckConstraint:
    return CheckConstraint(f"{column} IN ({', '.join(repr(value) for value in values)})", name=column)


def among(column: InstrumentedAttribute[Any] | ColumnElement[Any], values: Iterable[object]) -> ColumnElement[bool]:
    """`column IN values` as one array parameter, of which there can be any number."""
    element = LargeBinary() if isinstance(column.type, LargeBinary) else Text()
    return column == any_(literal(list(values), ARRAY(element)))
