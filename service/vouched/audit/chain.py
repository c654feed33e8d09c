"""Verifies the hash chain. It recomputes each hash here, so a tampered database function cannot vouch for itself."""

import hashlib

from sqlalchemy import text
from sqlalchemy.orm import Session

from vouched.audit.schemas import Verification

_CHAIN = text("""
SELECT l.number, coalesce(l.entry_id, e.id) AS id, l.hash, e.tenant_id, e.actor_id, e.action, e.record_id, e.scope_id,
       (extract(epoch FROM e.at) * 1000000)::bigint AS micros, e.detail::text AS detail
FROM audit_links l FULL JOIN audit_entries e ON e.id = l.entry_id
ORDER BY l.number NULLS LAST
""").execution_options(yield_per=2000)


def verify(session: Session, saved_head: str | None) -> Verification:
    previous, count, seen = b"", 0, saved_head is None

    def broken(entry: str | None, reason: str) -> Verification:
        return Verification(ok=False, entries=count, head=previous.hex() or None, broken_entry=entry, reason=reason)

    with session.execute(_CHAIN) as rows:
        for row in rows:
            if row.number is None:
                return broken(row.id, f"Entry {row.id} is not in the chain.")
            if row.tenant_id is None:
                return broken(row.id, f"Entry {row.id} (number {row.number}) was removed.")
            if row.number != count + 1:
                return broken(row.id, f"The entry before {row.id} (number {row.number}) was removed.")
            fields = (row.tenant_id, row.number, row.id, row.actor_id, row.action, row.record_id, row.scope_id)
            line = "\n".join("" if field is None else str(field) for field in (*fields, row.micros, row.detail))
            if hashlib.sha256(previous + line.encode()).digest() != row.hash:
                return broken(row.id, f"Entry {row.id} (number {row.number}) was altered.")
            previous, count = row.hash, count + 1
            seen = seen or previous.hex() == saved_head
    if not seen:
        return broken(None, "The saved head is not in the chain: the log was cut short or rewritten.")
    return Verification(ok=True, entries=count, head=previous.hex() or None)


def chain_length(session: Session) -> int:
    return int(session.scalar(text("SELECT max(number) FROM audit_links")) or 0)
