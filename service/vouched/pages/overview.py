"""Every page with its counts, for people: the table of contents without a budget."""

from dataclasses import dataclass

from sqlalchemy import func, select

from vouched.claims.tables import ClaimRow, DoubtRow
from vouched.pages.queries import live_claims, summary
from vouched.pages.schemas import PageSummary
from vouched.pages.tables import PageRow
from vouched.platform.tables import among
from vouched.tenants.caller import Tx
from vouched.tenants.scopes import visible_scopes


@dataclass
class Listed:
    page: PageSummary | None
    """None for the project's inbox."""
    claims: int = 0
    doubtful: int = 0


def by_project(tx: Tx, project: str | None) -> dict[str | None, list[Listed]]:
    scopes = visible_scopes(tx, project, need_subject=False)
    doubted = ClaimRow.id.in_(select(DoubtRow.claim_id).filter_by(closed_at=None))
    counting = live_claims(tx, scopes).with_only_columns(
        ClaimRow.scope_id, ClaimRow.page, func.count(), func.count().filter(doubted)
    )
    counts = {
        (row[0], row[1]): row[2:] for row in tx.session.execute(counting.group_by(ClaimRow.scope_id, ClaimRow.page))
    }
    found: dict[str | None, list[Listed]] = {}
    for (scope, path), (claims, doubtful) in counts.items():
        if path is None:
            (inbox,) = found.setdefault(tx.scope(scope).project, [Listed(None)])
            inbox.claims, inbox.doubtful = inbox.claims + claims, inbox.doubtful + doubtful
    pages = select(PageRow).filter_by(deleted_at=None).where(among(PageRow.scope_id, scopes))
    for row in sorted(tx.session.scalars(pages), key=lambda row: row.path.lower().rpartition("/")):
        page = summary(tx, row)
        found.setdefault(page.project, []).append(Listed(page, *counts.get((row.scope_id, row.path), (0, 0))))
    return dict(sorted(found.items(), key=lambda each: each[0] or ""))
