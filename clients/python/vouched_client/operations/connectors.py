"""Connecting forges, wikis and search systems."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, Literal

from vouched_client.calls import Listing, Steps, given, operation, paged, segment
from vouched_client.model import Model
from vouched_client.operations.base import Operations

Role = Literal["forge", "wiki", "search"]


class Connector(Model):
    id: str
    kind: str
    role: Role
    name: str
    project: str | None
    settings: dict[str, Any]
    state: Literal["new", "working", "failing", "paused"]
    last_run_at: datetime | None
    next_run_at: datetime | None
    last_success_at: datetime | None
    last_error_at: datetime | None
    last_error: str | None
    last_webhook_at: datetime | None
    webhook_url: str | None
    warnings: list[str]
    found: str | None
    """What its test found, if this call ran one."""


class KindField(Model):
    name: str
    secret: bool
    required: bool
    default: Any
    description: str | None


class ConnectorKind(Model):
    kind: str
    role: Role
    description: str
    fields: list[KindField]


class Connectors(Operations):
    @operation
    def connector_kinds(self) -> Steps[list[ConnectorKind]]:
        return [ConnectorKind(item) for item in (yield from self._call("GET", "/v1/connector-kinds"))["items"]]

    @operation
    def connect(
        self,
        kind: str,
        settings: Mapping[str, Any],
        credentials: Mapping[str, str] | None = None,
        *,
        name: str | None = None,
        project: str | None = None,
    ) -> Steps[Connector]:
        """Test it, and store it if that succeeds. With no project here or on the client, it is the whole team's."""
        body = given(kind=kind, settings=settings, credentials=credentials, name=name, project=project or self.project)
        return Connector((yield from self._call("POST", "/v1/connectors", body)))

    @paged
    def connectors(self) -> Listing[Connector]:
        return Listing("/v1/connectors", {}, Connector)

    @operation
    def get_connector(self, connector: str) -> Steps[Connector]:
        return Connector((yield from self._call("GET", f"/v1/connectors/{segment(connector)}")))

    @operation
    def change_connector(
        self,
        connector: str,
        *,
        settings: Mapping[str, Any] | None = None,
        credentials: Mapping[str, str | None] | None = None,
        paused: bool | None = None,
    ) -> Steps[Connector]:
        """What is left out stays, and None removes a value."""
        body = given(settings=settings, credentials=credentials, paused=paused)
        return Connector((yield from self._call("PATCH", f"/v1/connectors/{segment(connector)}", body)))

    @operation
    def test_connector(self, connector: str) -> Steps[Connector]:
        return Connector((yield from self._call("POST", f"/v1/connectors/{segment(connector)}/test")))

    @operation
    def run_connector(self, connector: str) -> Steps[Connector]:
        """Start its next round now. `last_run_at` moves on when that has finished."""
        return Connector((yield from self._call("POST", f"/v1/connectors/{segment(connector)}/run")))

    @operation
    def remove_connector(self, connector: str) -> Steps[None]:
        yield from self._call("DELETE", f"/v1/connectors/{segment(connector)}")
