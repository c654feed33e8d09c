"""What was erased stays erased, though nothing here can say what it was."""

from collections.abc import Iterable, Sequence

from sqlalchemy import select
from sqlalchemy.dialects.postgresql import insert

from vouched.platform.tables import among
from vouched.tenants.caller import Tx, keyed_hash
from vouched.tenants.tables import TombstoneRow

Mark = tuple[str | bytes | None, ...]


def bury(tx: Tx, marks: Iterable[Mark]) -> None:
    rows = [{"digest": tx.caller.digest(*mark), "salt": tx.caller.secret, "erased_at": tx.now} for mark in marks]
    if rows:
        tx.session.execute(insert(TombstoneRow).on_conflict_do_nothing(), rows)


def buried(tx: Tx, marks: Sequence[Mark]) -> set[Mark]:
    if "salts" not in tx.memo:
        tx.memo["salts"] = tx.session.scalars(select(TombstoneRow.salt).distinct()).all()
    digests = {keyed_hash(salt, *mark): mark for salt in tx.memo["salts"] for mark in marks}
    if not digests:
        return set()
    found = select(TombstoneRow.digest).where(among(TombstoneRow.digest, digests))
    return {digests[digest] for digest in tx.session.scalars(found)}
