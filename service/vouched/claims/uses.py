"""Records who was served a claim, in batches and off the reader's path. A crash loses at most one interval of them."""

import threading
from collections import defaultdict, deque
from collections.abc import Iterable
from datetime import UTC, datetime
from uuid import UUID

from sqlalchemy import text

from vouched.claims.schemas import Claim
from vouched.platform.database import Database
from vouched.platform.errors import Problem
from vouched.platform.ids import new_id
from vouched.tenants.caller import Caller

_Use = tuple[str, int, str | None, str, datetime]

# The join drops uses of claims that were erased while they waited.
_INSERT = text("""
INSERT INTO uses (id, claim_id, version, principal_id, via, at)
SELECT u.* FROM unnest(CAST(:ids AS text[]), CAST(:claims AS text[]), CAST(:versions AS int[]),
                       CAST(:principals AS text[]), CAST(:vias AS text[]), CAST(:ats AS timestamptz[]))
    AS u (id, claim_id, version, principal_id, via, at)
WHERE EXISTS (SELECT FROM claims c WHERE c.id = u.claim_id)
""")


class UseLog:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: deque[tuple[UUID, _Use]] = deque(maxlen=100_000)
        self._flushing = threading.Lock()

    def record(self, caller: Caller, claims: Iterable[Claim], via: str) -> None:
        now = datetime.now(UTC)
        self._waiting.extend([(caller.tenant, (claim.id, claim.version, caller.id, via, now)) for claim in claims])

    def flush(self) -> None:
        with self._flushing:
            by_tenant: dict[UUID, list[_Use]] = defaultdict(list)
            for _ in range(len(self._waiting)):
                tenant, use = self._waiting.popleft()
                by_tenant[tenant].append(use)
            for tenant, uses in by_tenant.items():
                names = ("claims", "versions", "principals", "vias", "ats")
                columns = dict(zip(names, map(list, zip(*uses, strict=True)), strict=True))
                try:
                    with self._database.transaction(tenant) as session:
                        session.execute(_INSERT, {"ids": [new_id("w") for _ in uses], **columns})
                except Problem:
                    self._waiting.extend((tenant, use) for use in uses)
