"""Queues background work inside the caller's transaction. A job holds ids, never text, and may run twice."""

from datetime import datetime
from uuid import UUID

from procrastinate import App, SyncPsycopgConnector
from sqlalchemy import text
from sqlalchemy.orm import Session

TASK = "vouched.run"

_queue = App(connector=SyncPsycopgConnector())  # Never opened: it writes through the caller's connection.
_WAITING = text(
    "SELECT 1 FROM procrastinate_jobs WHERE lock = :lock AND status = 'todo'"
    " AND scheduled_at IS NOT DISTINCT FROM CAST(:at AS timestamptz) LIMIT 1"
)


def enqueue(session: Session, tenant: UUID, job: str, *, at: datetime | None = None, **arguments: str) -> None:
    """Queue `job` unless the same one is waiting. Equal jobs run one after the other."""
    lock = ":".join([str(tenant), job, *arguments.values(), at.isoformat() if at else ""])
    if session.scalar(_WAITING, {"lock": lock, "at": at}):
        return
    connection = session.connection().connection.driver_connection
    task = _queue.configure_task(TASK, lock=lock, schedule_at=at, connection=connection)
    task.defer(job=job, tenant=str(tenant), arguments=dict(arguments))
