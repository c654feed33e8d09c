"""Idempotency: a request's receipt is stored with its change, so a retry finds it or finds that nothing happened."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import TypeVar, cast

from sqlalchemy import delete, select, update
from sqlalchemy.dialects.postgresql import insert

from vouched.platform.errors import Invalid
from vouched.tenants.caller import Tx
from vouched.tenants.tables import ReceiptRow

KEPT_FOR = timedelta(days=7)

Receipt = TypeVar("Receipt")


@dataclass(frozen=True)
class Retry:
    """An Idempotency-Key and the request that carried it, both as keyed hashes."""

    key: bytes
    request: bytes


def once(tx: Tx, retry: Retry | None, work: Callable[[Tx], Receipt]) -> Receipt:
    """Do `work`, or return what it returned the first time. That must be plain JSON that holds ids and no text."""
    if retry is None:
        return work(tx)
    # A twin that is still running holds this row, so the insert waits for its outcome.
    claim = insert(ReceiptRow).values(key=retry.key, request=retry.request, created_at=tx.now).on_conflict_do_nothing()
    if tx.session.scalar(claim.returning(ReceiptRow.key)) is None:
        stored = tx.session.scalars(select(ReceiptRow).filter_by(key=retry.key)).one()
        if stored.request != retry.request:
            raise Invalid(
                "Idempotency-Key: was already used for a different request. Use a new key.",
                code="idempotency_key_reused",
            )
        return cast(Receipt, stored.result)
    result = work(tx)
    tx.session.execute(update(ReceiptRow).filter_by(key=retry.key).values(result=result))
    return result


def drop_old(tx: Tx) -> None:
    tx.session.execute(delete(ReceiptRow).where(ReceiptRow.created_at < tx.now - KEPT_FOR))
