"""Walks the OpenAPI document, so that a route added later is held to the same rules."""

import re

import pytest

from tests.support import HTTP, Api

PUBLIC = {"get_health", "get_readiness", "get_metrics", "receive_webhook"}
# A route that is not a GET must refuse a reader, unless it is named here.
READERS_MAY = {
    "resolve",
    "search",
    "get_context",
    "check_files",
    "rotate_key",
    "revoke_key",
    "create_sign_in_link",
}
AGENTS_MAY_NOT = re.compile("key|principal$|update_settings|update_project|erase|import|export|undo|connector")


@pytest.fixture(scope="module")
def operations(url):
    paths = HTTP.get(f"{url}/openapi.json").json()["paths"]
    return [(method.upper(), path, operation) for path, each in paths.items() for method, operation in each.items()]


@pytest.fixture
def records(person, agent):
    """One record of each kind, by the first part of its path."""
    (turn,) = person.capture("We ship on Fridays.", project="shop")
    claim = person.remember("We ship on Fridays.", project="shop", page="docs/shipping.md")
    proposal = agent.post("/v1/proposals", title="Drop", changes=[{"op": "retire", "id": claim["id"], "version": 1}])
    me = agent.get("/v1/me")
    paused = {"settings": {"url": "http://127.0.0.1", "index": "a", "text_fields": "b"}, "paused": True}
    return {
        "connectors": person.post("/v1/connectors", kind="meilisearch", **paused)["id"],
        "evidence": turn,
        "claims": claim["id"],
        "proposals": proposal["id"],
        "review": proposal["review_item"],
        "keys": me["key"],
        "principals": me["id"],
        "projects": "shop",
        "pages": "docs/shipping.md",
    }


def send(api, method, path, operation, records):
    filled = re.sub(r"\{\w+\}", lambda _: records[path.split("/")[2]], path)
    params = {each["name"]: "shop" for each in operation.get("parameters", []) if each["name"] == "project"}
    params |= {
        each["name"]: "app.py"
        for each in operation.get("parameters", [])
        if each["in"] == "query" and each.get("required") and each["name"] != "project"
    }
    options = {"params": params, "headers": {"If-Match": '"1"'}}
    for media_type, content in operation.get("requestBody", {}).get("content", {}).items():
        options["json" if media_type == "application/json" else "content"] = content["example"]
        options["headers"]["Content-Type"] = media_type
    return api.send(method, filled, **options) if api.key else HTTP.request(method, api.url + filled, **options)


def guarded(operations):
    return [each for each in operations if each[2]["operationId"] not in PUBLIC]


def test_every_route_has_a_description_an_example_and_its_own_id(operations):
    assert len({operation["operationId"] for _, _, operation in operations}) == len(operations)
    for _, path, operation in operations:
        assert operation["description"] and operation["x-codeSamples"], path
        for content in operation.get("requestBody", {}).get("content", {}).values():
            assert content["example"] is not None, path


@pytest.mark.parametrize("key", [None, "nonsense", f"vk_{'0' * 32}_{'0' * 40}"])
def test_every_route_needs_a_key(url, operations, records, key):
    for method, path, operation in guarded(operations):
        assert send(Api(url, key), method, path, operation, records).status_code == 401, (method, path)


def test_another_tenants_id_is_as_unknown_as_any(operations, records, new_tenant, person):
    head = person.get("/v1/audit/verify")["head"]
    for method, path, operation in guarded(operations):
        response = send(new_tenant(), method, path, operation, records)
        # These name a record by a name of the caller's own choosing, and so act on the caller's own.
        if "{" in path and operation["operationId"] not in ("update_project", "put_page"):
            assert response.status_code == 404, (method, path, response.text)
        assert response.status_code < 500, (method, path)
        assert "We ship on Fridays" not in response.text, (method, path)
    assert person.get("/v1/audit/verify")["head"] == head


def test_a_reader_changes_nothing(operations, records, person):
    reader = person.another("person", "reader")
    head = person.get("/v1/audit/verify")["head"]
    for method, path, operation in guarded(operations):
        response = send(reader, method, path, operation, records)
        if method != "GET" and operation["operationId"] not in READERS_MAY:
            assert response.status_code == 403, (method, path, response.text)
    assert {entry["action"] for entry in person.get("/v1/audit", actor=reader.get("/v1/me")["id"])["items"]} <= {
        "link.created"
    }
    assert person.get("/v1/audit/verify", head=head)["ok"]


def test_an_agent_with_the_admin_role_administers_nothing(operations, records, person):
    agent = person.another("agent", "admin")
    for method, path, operation in guarded(operations):
        if AGENTS_MAY_NOT.search(operation["operationId"]):
            assert send(agent, method, path, operation, records).status_code == 403, (method, path)


def test_every_route_refuses_an_unknown_parameter(operations, records, person):
    for method, path, operation in guarded(operations):
        extended = operation | {"parameters": [{"name": "projcet", "in": "query", "required": True}]}
        assert "projcet" in send(person, method, path, extended, records).json()["detail"], (method, path)
