"""MCP over streamable HTTP. The tools call this app's own routes with the caller's key, so every rule of REST holds."""

import httpx
import structlog
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from vouched.api.problems import MEDIA_TYPE, respond
from vouched.platform import limits
from vouched.platform.errors import Invalid
from vouched_client.client import AsyncVouched
from vouched_client.mcp import server

_ORIGIN = "http://vouched"
_RELAYED = ("WWW-Authenticate", "Retry-After")
# McpAccess checks the Origin. The package's own check would also refuse an Ingress's host name.
_ANY_HOST = TransportSecuritySettings(enable_dns_rebinding_protection=False)


class Endpoint:
    """Nothing outlives a request, so any replica can answer the next one."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        transport = httpx.ASGITransport(self._with_request_id, client=scope.get("client") or ("unknown", 0))
        if refusal := await _refusal(request, transport):
            return await refusal(scope, receive, send)

        def connect(_: str | None) -> AsyncVouched:
            key = request.headers["Authorization"].partition(" ")[2]
            memory = AsyncVouched(_ORIGIN, key, checkout=False, retries=0, transport=transport)
            memory.project = request.query_params.get("project")  # Never this process's own VOUCHED_PROJECT.
            return memory

        manager = StreamableHTTPSessionManager(
            server.build(connect, is_remote=True),
            json_response=True,
            stateless=True,
            security_settings=_ANY_HOST,
            max_request_body_size=limits.BODY_BYTES,
        )
        async with manager.run():
            await manager.handle_request(scope, receive, send)

    async def _with_request_id(self, scope: Scope, receive: Receive, send: Send) -> None:
        """So that the log ties a tool's requests to the call that caused them."""
        request_id = structlog.contextvars.get_contextvars().get("request_id", "")
        await self._app(
            {**scope, "headers": [*scope["headers"], (b"x-request-id", request_id.encode())]}, receive, send
        )


async def _refusal(request: Request, transport: httpx.ASGITransport) -> Response | None:
    if [name for name, _ in request.query_params.multi_items()] not in ([], ["project"]):
        return respond(Invalid("/mcp takes one parameter, `project`. Check its spelling."))
    key = [(name, value) for name, value in request.headers.raw if name == b"authorization"]
    reply = await transport.handle_async_request(httpx.Request("GET", f"{_ORIGIN}/v1/me", headers=key[:1]))
    if reply.is_success:
        return None
    headers = {name: reply.headers[name] for name in _RELAYED if name in reply.headers}
    return Response(await reply.aread(), reply.status_code, headers, MEDIA_TYPE)
