from typing import Annotated
from uuid import UUID

from fastapi import Path, Query, Request
from fastapi.concurrency import run_in_threadpool

from vouched.api.access import Admin, Person, new_router, services_of
from vouched.connectors import manage, webhooks
from vouched.connectors.schemas import Connector, ConnectorChange, Delivered, Kind, NewConnector
from vouched.platform.schemas import Listing, Paging

router = new_router("connectors")


@router.get("/connector-kinds")
def list_connector_kinds(call: Person) -> Listing[Kind]:
    """What can be connected, with each kind's settings and credentials."""
    return manage.list_kinds()


@router.post("/connectors", status_code=201)
def create_connector(call: Admin, body: NewConnector) -> Connector:
    """Connect a forge, a wiki or a search system. It is tested first, and not stored if that fails."""
    return manage.create(call, body)


@router.get("/connectors")
def list_connectors(call: Person, paging: Annotated[Paging, Query()]) -> Listing[Connector]:
    """Connectors, each with its last success and its last error."""
    return manage.listing(call, paging)


@router.get("/connectors/{id}")
def get_connector(call: Person, id: str) -> Connector:
    """One connector. Its credentials are never returned."""
    return manage.get(call, id)


@router.patch("/connectors/{id}")
def update_connector(call: Admin, id: str, body: ConnectorChange) -> Connector:
    """Change its settings or credentials, which are tested first; or pause or resume it."""
    return manage.change(call, id, body)


@router.delete("/connectors/{id}", status_code=204)
def delete_connector(call: Admin, id: str) -> None:
    """Remove it and its credentials. The pages and evidence that it brought stay, as do its open pull requests."""
    manage.remove(call, id)


@router.post("/connectors/{id}/test")
def test_connector(call: Admin, id: str) -> Connector:
    """Check its address, credentials and settings against the other side, and change nothing."""
    return manage.test(call, id)


@router.post("/connectors/{id}/run", status_code=202)
def run_connector(call: Admin, id: str) -> Connector:
    """Start its next round now. `last_run_at` moves on when that has finished."""
    return manage.run(call, id)


@router.post("/webhooks/{tenant}/{connector}", status_code=202)
async def receive_webhook(
    request: Request, tenant: UUID, connector: Annotated[str, Path(pattern="^[a-z0-9_]{1,40}$")]
) -> Delivered:
    """For a forge to call, signed with the connector's `webhook_secret`. The work is done after the reply."""
    body = await request.body()
    return await run_in_threadpool(webhooks.receive, services_of(request), tenant, connector, request.headers, body)
