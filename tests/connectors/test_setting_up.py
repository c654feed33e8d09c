import textwrap
from dataclasses import replace

import pytest

from tests.connectors.stand_in import StandIn
from tests.connectors.steps import round_of
from vouched.connectors import kinds, manage
from vouched.connectors.errors import Failure
from vouched.tenants.caller import service_caller
from vouched.worker import run_job
from vouched.workflows.call import Call

KEY = "the-search-systems-key"


@pytest.fixture
def system():
    with StandIn() as running:
        running.refusal = 200, {"hits": [], "processingTimeMs": 1}
        yield running


def new(system, **fields):
    settings = {"url": system.url, "index": "kb", "text_fields": "text"}
    return {"kind": "meilisearch", "settings": settings, "credentials": {"api_key": KEY}} | fields


def test_a_credential_is_never_returned_logged_or_stored_in_the_clear(system, person, superuser, capfd):
    connector = person.post("/v1/connectors", **new(system))
    system.refusal = 403, {"message": f"The key {KEY} is invalid"}
    assert "is invalid" in round_of(person, connector, fails=True)["last_error"]
    stored = superuser.execute("SELECT c::text || encode(credentials, 'escape') FROM connectors c").fetchall()
    seen = [connector, person.get("/v1/connectors"), person.get("/v1/audit"), stored, capfd.readouterr()]
    assert stored and KEY not in str(seen)


def test_a_stored_credential_is_not_sent_to_a_new_address(system, person):
    connector = person.post("/v1/connectors", **new(system))
    with StandIn() as other:
        other.refusal = system.refusal
        person.patch(f"/v1/connectors/{connector['id']}", settings={"url": other.url})
        assert {request.headers["Authorization"] for request in other.requests} == {None}


def test_credentials_outlive_the_key_that_first_encrypted_them(system, person, services):
    connector = person.post("/v1/connectors", **new(system, paused=True))
    (old,) = services.settings.encryption_keys

    def with_keys(*keys):
        return replace(services, settings=services.settings.model_copy(update={"encryption_keys": list(keys)}))

    call = Call(with_keys("n" * 32), service_caller(services.database, person.tenant))
    with pytest.raises(Failure, match="VOUCHED_ENCRYPTION_KEYS"):
        manage.test(call, connector["id"])
    run_job(with_keys("n" * 32, old), person.tenant, "keep_connectors")
    manage.test(call, connector["id"])
    assert system.requests[-1].headers["Authorization"] == f"Bearer {KEY}"


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"kind": "notion"}, "kind: must be one of confluence, "),
        ({"kind": "gitea"}, "project: is required"),
        ({"settings": {"url": "ftp://127.0.0.1", "idnex": "kb"}}, "settings.url: is not an address"),
        ({"settings": {"url": f"http://me:{KEY}@127.0.0.1"}}, "give credentials apart"),
        ({"settings": {"idnex": "kb"}}, "settings.idnex: is not one of url, "),
        ({"credentials": {"api_key": f"{KEY}\nHost: other"}}, "credentials.api_key: is not in the right form"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_called(system, person, fields, words):
    detail = person.refused(422, "/v1/connectors", **new(system, **fields))["detail"]
    assert words in detail and KEY not in detail and system.requests == []


def test_a_key_for_one_project_manages_only_that_projects_connectors(system, person):
    others = [person.post("/v1/connectors", **new(system, paused=True, project=each)) for each in ("billing", None)]
    limited = person.another("person", "admin", projects=["shop"])
    assert limited.get("/v1/connectors")["items"] == []
    assert [limited.send("DELETE", f"/v1/connectors/{each['id']}").status_code for each in others] == [404, 403]


def test_erasing_a_project_removes_its_connectors(system, person):
    person.post("/v1/connectors", **new(system, project="shop"))
    person.post("/v1/erasures", project="shop")
    assert person.get("/v1/connectors")["items"] == []


def test_the_one_file_in_the_guide_is_a_working_connector(system, person, tmp_path, monkeypatch, request):
    guide = (request.config.rootpath / "docs/connectors.md").read_text()
    source = guide.partition("## Adding a connector")[2].partition("```python\n")[2].partition("```")[0]
    (tmp_path / "handbook.py").write_text(textwrap.dedent(source))
    monkeypatch.setattr(kinds, "__path__", [*kinds.__path__, str(tmp_path)])
    kinds.kinds.cache_clear()
    request.addfinalizer(kinds.kinds.cache_clear)
    system.refusal = 200, [{"id": 1, "text": "Refunds take five days."}]
    body = {"settings": {"url": system.url, "text_fields": "text"}, "credentials": {"token": KEY}}
    connector = round_of(person, person.post("/v1/connectors", kind="handbook", **body))
    assert person.post("/v1/search", query="refunds", external=True)["external"][0]["text"] == "Refunds take five days."
    person.delete(f"/v1/connectors/{connector['id']}")
