"""Keyset paging over one sorted, unique column."""

import re
from typing import Any, TypeVar

from sqlalchemy import Integer, Select
from sqlalchemy.orm import InstrumentedAttribute, Session

from vouched.platform.errors import Invalid
from vouched.platform.schemas import Paging

T = TypeVar("T")


def page(
    session: Session, query: Select[T], column: InstrumentedAttribute[Any], paging: Paging, *, descending: bool = False
) -> tuple[list[T], str | None]:
    """The rows after the cursor, and the next cursor if there are more."""
    if paging.cursor is not None:
        is_number = isinstance(column.type, Integer)
        if is_number and not re.fullmatch("[0-9]{1,9}", paging.cursor):
            raise Invalid("cursor: is not one that this list gave out. Pass `next_cursor` as it came.")
        last = int(paging.cursor) if is_number else paging.cursor
        query = query.where(column < last if descending else column > last)
    query = query.order_by(column.desc() if descending else column)
    found = session.execute(query.add_columns(column).limit(paging.limit + 1)).all()
    shown = found[: paging.limit]
    return [row[0] for row in shown], str(shown[-1][1]) if len(found) > paging.limit else None
