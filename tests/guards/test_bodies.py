"""A request is refused before it costs anything."""

import gzip
import json
import select
import threading
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from tests.guards.sockets import begin, status
from tests.pages.test_pages import put
from tests.support import HTTP, Api, at_once, eventually
from vouched.api.middleware import parse_rate
from vouched.pages import documents
from vouched.platform import limits, schemas
from vouched.platform.json_values import ValueCount
from vouched.staleness.schemas import MAX_FILES, MAX_TREE, Check
from vouched.workflows.transfer import reading

JSON = st.recursive(
    st.integers() | st.text('\\",:[{é'), lambda inner: st.lists(inner) | st.dictionaries(st.text('\\",'), inner)
)


@pytest.mark.parametrize("path", ["/v1/capture", "/v1/resolve", "/v1/staleness/check", "/v1/import", "/mcp"])
def test_a_bad_key_is_refused_before_the_body_is_sent(person, path):
    revoked = person.another("person", "admin")
    person.delete(f"/v1/keys/{revoked.get('/v1/me')['key']}")
    for key in (None, "nonsense", person.key[:-8] + "0" * 8, revoked.key):
        with begin(Api(person.url, key), "POST", path, 1_000_000) as connection:
            assert status(connection) == 401


@pytest.mark.parametrize("path", ["/v1/resolve", "/v1/keys", "/v1/erasures", "/auth/login", "/nowhere"])
def test_a_route_takes_no_more_than_its_schema_can_hold(person, path):
    with begin(person, "POST", path, 8 * 2**20) as connection:
        assert status(connection) == 413
    assert person.send("POST", path, content=iter([b" " * 2**20] * 8)).json()["code"] == "too_large"


def test_the_largest_checkout_is_still_checked(person):
    files = [{"path": f"src/{number}.py", "blob": "a" * 40} for number in range(MAX_FILES)]
    body = {"project": "shop", "files": files, "tree": [f"src/{number}.py" for number in range(MAX_TREE)]}
    count = ValueCount()
    count.add(json.dumps(body).encode())
    assert count.total < limits.BODY_VALUES
    commas = [{"path": "a.csv", "content": '"a",' * 490_000}, {"path": "b.csv", "content": "[,:{" * 490_000}]
    assert person.post("/v1/staleness/check", project="shop", files=commas)["items"] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_too_many_values_are_refused_unparsed(person, encoding):
    body = '{"project": "\u2200", "tree": [' + "{}," * limits.BODY_VALUES  # Parsing would find it cut short.
    assert "values" in person.send("POST", "/v1/staleness/check", content=body.encode(encoding)).json()["detail"]


@given(JSON, st.integers(1, 5))
def test_values_are_counted_alike_however_a_body_is_cut(value, size):
    def punctuation(value):
        parts = [*value, *value.values()] if isinstance(value, dict) else value if isinstance(value, list) else None
        return 0 if parts is None else max(1, len(parts)) + sum(map(punctuation, parts))

    body, count = json.dumps(value).encode(), ValueCount()
    for start in range(0, len(body), size):
        count.add(body[start : start + size])
    assert count.total == punctuation(value)


@given(JSON)
def test_the_names_of_the_widest_object_are_counted(value):
    def widest(value):
        parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
        return max([len(value) if isinstance(value, dict) else 0, *map(widest, parts)])

    count = ValueCount()
    count.add(json.dumps(value).encode())
    assert count.most_names() == widest(value)


def test_an_object_of_too_many_names_is_refused_unparsed(person):
    body = '{"files": [{' + '"a":{"b":1},' * (limits.OBJECT_NAMES + 1)  # Parsing would find it cut short.
    assert "fields" in person.send("POST", "/v1/staleness/check", content=body).json()["detail"]


def test_a_large_body_waits_for_its_own_tenants_earlier_ones_only(person, new_tenant, monkeypatch):
    waits, other = [], new_tenant()

    async def sleep(seconds):
        waits.append(seconds)

    monkeypatch.setattr(parse_rate, "asyncio", SimpleNamespace(sleep=sleep))
    monkeypatch.setattr(limits, "PARSED_BYTES_PER_SECOND", 100)
    for api, size in ((person, 100_000), (other, 100_000), (person, 100), (person, 100_000)):
        api.send("POST", "/v1/resolve", content=b'{"query": "When?"}'.ljust(size)).raise_for_status()
    assert waits == [0, 0, pytest.approx(1000, abs=300)]


def test_a_quote_that_is_not_in_its_own_text_is_refused_before_a_model_runs(person, services, monkeypatch):
    embed, embedded = services.models.embed, []
    monkeypatch.setattr(services.models, "embed", lambda texts: embedded.extend(texts) or embed(texts))
    cited = [{"text": "We ship on Fridays.", "quote": "on Mondays"}]
    assert person.refused(422, "/v1/claims", text="We misquote.", citations=cited)["code"] == "quote_not_in_evidence"
    assert "We misquote." not in embedded


def test_a_long_bad_list_gives_one_error(person):
    refusal = person.refused(422, "/v1/review/r_1/decision", decision="approve", changes=[{}] * 200_000)
    assert len(refusal["errors"]) < 5 and refusal["detail"].startswith("changes")
    for body in ({"tree": [{}] * 200_000}, {str(number): 1 for number in range(200_000)}):
        with pytest.raises(ValidationError) as refused:
            Check.model_validate({"project": "shop", "files": []} | body)
        assert refused.value.error_count() == 1


def test_every_list_of_every_request_is_bounded(url):
    document = HTTP.get(f"{url}/openapi.json").json()
    seen, lists = set(), []

    def walk(schema):
        if isinstance(schema, dict):
            if (name := schema.get("$ref", "").rpartition("/")[2]) and name not in seen:
                seen.add(name)
                walk(document["components"]["schemas"][name])
            if schema.get("type") == "array":
                lists.append(schema)
        for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
            walk(part)

    walk([operation.get("requestBody") for path in document["paths"].values() for operation in path.values()])
    assert len(lists) > 15 and [each for each in lists if "maxItems" not in each] == []


def test_a_large_body_is_not_validated_on_the_event_loop(person, monkeypatch):
    threads = set()
    monkeypatch.setattr(schemas, "check_storable", lambda v: v == "marked" and threads.add(threading.get_ident()))
    for tree in ([], ["src/a.py"] * 10_000):
        person.post("/v1/staleness/check", project="marked", files=[], tree=tree)
    assert len(threads) == 2


def test_a_tenants_waiting_bytes_are_bounded_and_given_back(person, new_tenant, monkeypatch):
    monkeypatch.setattr(limits, "HELD_BYTES_OF_ONE", 1_000_000)
    body = b'{"text": "We ship on Fridays."}'.ljust(600_000)

    def is_refused_unsent():
        with begin(person, "POST", "/v1/claims", len(body)) as connection:
            return select.select([connection], [], [], 0.5)[0] and status(connection) == 429

    with begin(person, "POST", "/v1/claims", 900_000) as unfinished:
        unfinished.sendall(b" " * 800_000)
        eventually(is_refused_unsent)
        assert new_tenant().send("POST", "/v1/claims", content=body).is_success
    eventually(lambda: person.send("POST", "/v1/claims", content=body).is_success)


@pytest.mark.parametrize("path", ["/v1/claims", "/v1/import"])
def test_a_body_that_stops_arriving_is_given_up(person, path, monkeypatch):
    monkeypatch.setattr(limits, "STALL_SECONDS", 0.2)
    with begin(person, "POST", path, 100) as connection:
        assert status(connection) == 408


def test_made_up_keys_use_nothing_of_the_tenant_that_they_name(person, monkeypatch):
    monkeypatch.setattr(limits, "HELD_BYTES_OF_ONE", 1000)
    person.get("/v1/me")

    def ask(index):
        api = person if index == 0 else Api(person.url, f"{person.key[:-8]}{index:08}")
        return api.send("POST", "/v1/resolve", content=b'{"query": "x"}'.ljust(900)).status_code

    assert at_once(30, ask) == [200] + [401] * 29


@pytest.mark.parametrize("line", ["[" + "{}," * 3_000_000, '"' + "é" * 20_000_000], ids=["values", "wide"])
def test_a_line_of_an_import_that_would_fill_the_memory_is_refused_unparsed(person, line):
    header = person.send("GET", "/v1/export").text.partition("\n")[0]
    refusal = person.send("POST", "/v1/import", content=gzip.compress(f"{header}\n{line}".encode(), 1)).json()
    assert refusal["detail"].startswith("Line 2 is too large")


def test_a_long_line_of_an_import_waits_its_turn_to_be_parsed(person, monkeypatch):
    waits = []
    monkeypatch.setattr(reading, "time", SimpleNamespace(sleep=waits.append))
    monkeypatch.setattr(limits, "PARSED_BYTES_PER_SECOND", 1000)
    header = person.send("GET", "/v1/export").text.partition("\n")[0]
    end = '{"type": "end", "records": 0}'.ljust(600_000)
    person.send("POST", "/v1/import", content=f"{header}\n{end}").raise_for_status()
    assert waits == [pytest.approx(600, abs=1)]


@pytest.mark.parametrize("part", ["\n", "| a ", "> ", "- "])
def test_a_page_of_too_many_parts_is_refused(person, part):
    assert put(person, part * (limits.PAGE_PARTS + 1)).status_code == 413


def numbered(shape, count):
    return "".join(shape.format(f"Service {number} is ours.") for number in range(count))


@pytest.mark.parametrize("shape", ["- {}\n", "1. {}\r\n", "\n{}\n", "\r\n{}\r\n", "> * {}\n", "| {} |\n"])
def test_a_page_of_too_many_claims_is_refused_unparsed(person, monkeypatch, shape):
    monkeypatch.setattr(limits, "PAGE_CLAIMS", 3)
    monkeypatch.setattr(documents, "parse", None)
    assert "more than 3 claims" in put(person, "# Services\n" + numbered(shape, 4)).json()["detail"]


@pytest.mark.parametrize(
    "around",
    ["Say:\n\n{}", "<pre>\n\n{}</pre>", "See. %%\n{}%%", "{{/*\n{}*/}}", "---\nall:\n{}---\n"],
)
def test_what_only_looks_like_many_claims_is_saved(person, monkeypatch, around):
    monkeypatch.setattr(limits, "PAGE_CLAIMS", 3)
    lines = numbered("    - {}\n" if around.startswith("Say") else "- {}\n", 5)
    assert put(person, around.format(lines)).status_code == 200


def test_claims_that_only_the_parser_finds_are_bounded_too(person, monkeypatch):
    monkeypatch.setattr(limits, "PAGE_CLAIMS", 3)
    assert "more than 3 claims" in put(person, numbered("{}\n***\n", 4)).json()["detail"]


def test_only_what_a_save_adds_or_changes_counts_against_its_claims(person, monkeypatch):
    monkeypatch.setattr(limits, "PAGE_CLAIMS", 3)
    others = "\n## Also\n\n" + numbered("- [{}](a.md)\n", 4) + "\n<!--\n" + numbered("- Was: {}\n", 4) + "-->\n"
    code = "\n```\n" + numbered("- Say: {}\n", 4) + "```\n"
    assert put(person, "# Ours\n\n" + numbered("- {}\n", 3) + code + others).status_code == 200
    grown = numbered("- {}\n", 5)
    assert put(person, f"# Ours\n\n{grown}", version=1).status_code == 200
    assert put(person, f"# Theirs\n\n{grown}", version=2).status_code == 413
