"""Bounds the work in progress and the bytes in memory, and shares both among tenants.

Reads and writes queue apart, so a bulk load never stands in front of a read.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import AsyncExitStack, ExitStack, contextmanager, suppress

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from vouched.api.middleware import bodies
from vouched.api.middleware.edge import PROBES
from vouched.api.middleware.fair_queue import Lane, overloaded, too_many
from vouched.api.middleware.key_check import TENANT
from vouched.api.middleware.pace import Paced
from vouched.api.middleware.parse_rate import ParseRate
from vouched.api.problems import respond
from vouched.platform import limits, memory
from vouched.platform.errors import Invalid, Problem
from vouched.platform.json_values import ValueCount

_READS_BY_POST = frozenset({"/v1/resolve", "/v1/search", "/v1/context", "/v1/staleness/check"})
_TRANSFERS = frozenset({"/v1/export", "/v1/import"})
_LARGE_BYTES = 2 * 2**20
_HUGE_BYTES = 16 * 2**20


class _Backlog:
    """The bytes of bodies, and of replies that their clients have not read yet."""

    def __init__(self) -> None:
        self._held: Counter[Hashable] = Counter()

    def check(self, tenant: Hashable, more: int) -> None:
        if self._held[tenant] + more > limits.HELD_BYTES_OF_ONE:
            raise too_many()
        # A tenant that holds little is not refused for what the others hold.
        if self._held[tenant] + more > limits.LEAST_BODY_BYTES and self._held.total() + more > limits.HELD_BYTES:
            raise overloaded()

    @contextmanager
    def holding(self, tenant: Hashable, size: int) -> Iterator[None]:
        self._held[tenant] += size
        try:
            yield
        finally:
            self._held[tenant] -= size
            if not self._held[tenant]:
                del self._held[tenant]


class Admission:
    def __init__(self, app: ASGIApp, pool_size: int) -> None:
        self._app = app
        self._reads = Lane("read", max(4, pool_size), patience=5)
        # A write holds its connection for long, so writes get half of them, and exports and imports a third.
        self._writes = Lane("write", max(2, pool_size // 2), patience=30)
        self._transfers = Lane("transfer", max(2, pool_size // 3), patience=5)
        # Parsed, a body can take ten times its size.
        self._large = Lane("large", 2, patience=60)
        self._huge = Lane("huge", 2, patience=60)
        self._backlog = _Backlog()
        self._parsing = ParseRate()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] in PROBES:
            return await self._app(scope, receive, send)
        client, tenant = Paced(receive, send), scope.get(TENANT)
        with suppress(ClientDisconnect):
            try:
                if scope["path"] in _TRANSFERS:  # They are too large to hold, so they keep their place to the end.
                    async with self._transfers.turn(tenant):
                        await self._app(scope, client.receive, client.send)
                else:
                    await self._serve(scope, client, tenant)
            except Problem as refusal:
                await respond(refusal)(scope, receive, send)

    async def _serve(self, scope: Scope, client: Paced, tenant: Hashable) -> None:
        """A slow client holds no place: not while it sends, and not while it reads."""
        with ExitStack() as held:
            body = [await self._read(scope, client, tenant, held)]
            async with AsyncExitStack() as places:
                for lane in self._lanes(scope, len(body[0])):
                    # Huge bodies all count as one tenant's, so they go one at a time.
                    await places.enter_async_context(lane.turn(None if lane is self._huge else tenant))
                self._backlog.check(tenant, 0)  # Its unread replies may have piled up while it waited.
                if len(body[0]) > _HUGE_BYTES:
                    await run_in_threadpool(memory.release_freed)

                async def receive() -> Message:
                    return {"type": "http.request", "body": body.pop()} if body else await client.receive()

                async def send(message: Message) -> None:
                    await places.aclose()
                    with self._backlog.holding(tenant, len(message.get("body", b""))):
                        await client.send(message)

                await self._app(scope, receive, send)

    async def _read(self, scope: Scope, client: Paced, tenant: Hashable, held: ExitStack) -> bytes:
        bound, declared = bodies.bound_for(scope, has_key=tenant is not None), bodies.declared_length(scope) or 0
        bound.check(declared)
        self._backlog.check(tenant, declared)
        chunks, size, values, more = [], 0, ValueCount(), True
        with ExitStack() as arriving:
            while more:
                if (message := await client.receive())["type"] == "http.disconnect":
                    raise ClientDisconnect
                chunk, more = message.get("body", b""), message.get("more_body", False)
                size += len(chunk)
                bound.check(size, values.add(chunk) if bound.is_json else 0)
                arriving.close()
                self._backlog.check(tenant, size)
                chunks.append(chunk)
                arriving.enter_context(self._backlog.holding(tenant, size))
        held.enter_context(self._backlog.holding(tenant, size))
        if bound.is_json:
            await self._parsing.wait(tenant, values.parsed_bytes)
        if values.names > limits.OBJECT_NAMES and await run_in_threadpool(values.most_names) > limits.OBJECT_NAMES:
            raise Invalid(f"body: has an object of more than {limits.OBJECT_NAMES:,} fields; check their names.")
        return b"".join(chunks) if size <= _LARGE_BYTES else await run_in_threadpool(b"".join, chunks)

    def _lanes(self, scope: Scope, size: int) -> list[Lane]:
        if scope["path"] == "/mcp":
            return []  # Its tools make requests of their own, which queue.
        is_read = scope["method"] in ("GET", "HEAD") or scope["path"] in _READS_BY_POST
        by_size = [lane for lane, least in ((self._large, _LARGE_BYTES), (self._huge, _HUGE_BYTES)) if size > least]
        return [*by_size, self._reads if is_read else self._writes]
