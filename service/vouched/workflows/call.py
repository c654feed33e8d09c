"""What every workflow is given: the service's shared parts, and who is asking."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from vouched.claims.uses import UseLog
from vouched.platform.database import Database, Raced
from vouched.platform.models import Models
from vouched.platform.settings import Settings
from vouched.tenants.caller import Caller, Tx
from vouched.tenants.receipts import Retry, once
from vouched.tenants.scopes import lock_tenant
from vouched.tenants.sign_in import SignIn
from vouched.tenants.usage import RequestMeter

Receipt = TypeVar("Receipt")


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    models: Models
    uses: UseLog
    requests: RequestMeter
    sign_in: SignIn


@dataclass(frozen=True)
class Call:
    services: Services
    caller: Caller
    retry: Retry | None = None
    bearer: str = field(default="", repr=False)

    @contextmanager
    def transaction(self) -> Iterator[Tx]:
        """Commits when the block ends. No model may run and no outside service be called inside it."""
        with self.services.database.transaction(self.caller.tenant) as session:
            yield Tx(session, self.caller)

    def write(self, work: Callable[[Tx], Receipt], *, alone: bool = False) -> Receipt:
        """A request's one change, done once for its Idempotency-Key. `work` returns plain JSON: ids, never text.

        With `alone`, the tenant's other writes wait for it.
        """
        for _ in range(3):
            try:
                return self._attempt(work, alone)
            except Raced:
                continue
        return self._attempt(work, alone)

    def _attempt(self, work: Callable[[Tx], Receipt], alone: bool) -> Receipt:
        with self.transaction() as tx:
            lock_tenant(tx, alone=alone)
            return once(tx, self.retry, work)
