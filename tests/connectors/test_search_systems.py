import asyncio
import os
import secrets
import threading

import pytest

from tests.command import vouched
from tests.connectors import servers
from tests.connectors.stand_in import StandIn
from tests.connectors.steps import round_of, status
from tests.support import HTTP, eventually
from vouched_client import AsyncVouched
from vouched_client.mcp.reading import SearchEvidence

REFUNDS = {"title": "Refunds", "body": {"text": "Refunds take five days."}, "link": "https://kb.example.com/refunds"}
COUPONS = {"title": "Coupons", "body": {"text": "Coupons never expire."}}
MAPPING = {"text_fields": "body.text", "title_field": "title", "url_field": "link", "poll_seconds": 3600}


class Index:
    def __init__(self, url):
        self.url, self.name = url, f"kb-{secrets.token_hex(3)}"
        self.put("refunds", REFUNDS)
        self.put("coupons", COUPONS)

    def body(self, **settings):
        settings = MAPPING | {"url": self.url, "index": self.name} | settings
        return {"kind": self.kind, "name": "kb", "settings": settings, "credentials": self.credentials}


class Meilisearch(Index):
    kind = "meilisearch"
    credentials = property(lambda _: {"api_key": servers.MEILISEARCH_KEY})

    def put(self, name, document):
        self._task("POST", "/documents?primaryKey=id", [document | {"id": name}])

    def delete(self, name=None):
        self._task("DELETE", f"/documents/{name}" if name else "")

    def _task(self, method, path, body=None):
        headers = {"Authorization": f"Bearer {servers.MEILISEARCH_KEY}"}
        task = HTTP.request(method, f"{self.url}/indexes/{self.name}{path}", json=body, headers=headers).json()
        eventually(
            lambda: HTTP.get(f"{self.url}/tasks/{task['taskUid']}", headers=headers).json()["status"] == "succeeded"
        )


class OpenSearch(Index):
    kind = "opensearch"
    credentials = property(lambda _: {})

    def put(self, name, document):
        HTTP.put(f"{self.url}/{self.name}/_doc/{name}?refresh=true", json=document).raise_for_status()

    def delete(self, name=None):
        HTTP.delete(f"{self.url}/{self.name}" + (f"/_doc/{name}?refresh=true" if name else "")).raise_for_status()


@pytest.fixture(scope="module")
def meilisearch():
    with servers.meilisearch() as url:
        yield url


@pytest.fixture(scope="module")
def opensearch():
    if not os.environ.get("TEST_OPENSEARCH"):
        pytest.skip("OpenSearch is large and slow to start. Set TEST_OPENSEARCH=1 to test against it.")
    with servers.opensearch() as url:
        yield url


@pytest.fixture(params=[Meilisearch, OpenSearch], ids=lambda index: index.kind)
def index(request):
    return request.param(request.getfixturevalue(request.param.kind))


def ask(api, query="refunds", **fields):
    return api.post("/v1/search", query=query, external=True, **{"project": "shop"} | fields)


def test_a_hit_is_external_evidence_that_can_be_cited_and_is_never_served_as_the_teams_own(index, person, agent):
    person.post("/v1/connectors", **index.body())
    found = ask(agent)
    (hit,) = found["external"]
    assert (found["items"], found["sources"]) == ([], [{"system": "kb", "status": "ok", "hits": 1, "detail": None}])
    assert (hit["external"], hit["system"], hit["document"], hit["url"]) == (True, "kb", "refunds", REFUNDS["link"])
    assert hit["text"] == "Refunds take five days." and hit["version"] and hit["retrieved_at"]
    assert ask(agent)["external"][0]["id"] == hit["id"]

    assert agent.post("/v1/resolve", query="Refunds take five days.", project="shop")["action"] == "none"
    assert agent.post("/v1/search", query="refunds", project="shop", **{"in": "evidence"})["items"] == []
    claim = agent.remember(
        "A refund needs five days.", project="shop", citations=[{"evidence": hit["id"], "quote": "five days"}]
    )
    assert claim["citations"][0]["source"]["uri"] == REFUNDS["link"]


def test_a_claim_is_suspect_once_when_its_document_changes_or_goes(index, person, agent):
    connector = person.post("/v1/connectors", **index.body())
    changed, gone = (
        agent.remember(
            text, project="shop", visibility=seen, citations=[{"evidence": ask(agent, query)["external"][0]["id"]}]
        )
        for text, query, seen in (
            ("A refund needs five days.", "refunds", "team"),
            ("Coupons last.", "coupons", "private"),
        )
    )
    index.put("refunds", REFUNDS | {"views": 7})
    round_of(person, connector)
    assert person.claim(changed)["status"] == "current"

    index.put("refunds", REFUNDS | {"body": {"text": "Refunds take five days, by card."}})
    index.delete("coupons")
    round_of(person, connector)
    assert [[doubt["reason"] for doubt in person.claim(each)["doubts"]] for each in (changed, gone)] == [
        ["The document refunds in kb has changed."],
        ["The document coupons in kb is gone."],
    ]
    person.decide(person.claim(changed)["doubts"][0]["review_item"], "confirm")
    round_of(person, connector)
    assert person.claim(changed)["status"] == "current"

    index.delete()
    assert "404" in round_of(person, connector, fails=True)["last_error"]
    assert person.claim(changed)["status"] == "current"


def test_a_wrong_index_or_mapping_is_refused_when_connecting(index, person):
    for settings, words in (({"index": "nothing"}, "404"), ({"text_fields": "content"}, "Check `text_fields`")):
        assert words in person.refused(422, "/v1/connectors", **index.body(**settings))["detail"]
    assert person.get("/v1/connectors")["items"] == []


def test_opensearch_failing_on_some_shards_is_reported_as_partial(opensearch, person):
    words, numbers = OpenSearch(opensearch), f"numbers-{secrets.token_hex(3)}"
    HTTP.put(f"{opensearch}/{numbers}/_doc/1?refresh=true", json={"title": 7}).raise_for_status()
    person.post("/v1/connectors", **words.body(index=f"{words.name},{numbers}"))
    (source,) = ask(person)["sources"]
    assert (source["status"], source["hits"], source["detail"]) == ("partial", 1, "Only 1 of 2 shards answered.")


class Elasticsearch(StandIn):
    def __init__(self):
        super().__init__()
        self.released, self.failed_shards = threading.Event(), 0
        self.released.set()

    def answer(self, request):
        self.released.wait(30)
        if request.headers["Authorization"] != "ApiKey aWQ6a2V5":
            return 401, {"error": {"type": "security_exception", "reason": "unable to authenticate"}, "status": 401}
        hit = {"_id": "7", "_version": 3, "_score": 1.5, "_source": {"body": {"text": "Refunds go to \0 the card."}}}
        shards = {"total": 2, "successful": 2 - self.failed_shards, "failed": self.failed_shards}
        return 200, {"timed_out": False, "_shards": shards, "hits": {"hits": [hit]}}


def test_slow_failing_and_partial_systems_are_reported_while_the_rest_answers(meilisearch, person, tmp_path):
    person.post("/v1/connectors", project="shop", **Meilisearch(meilisearch).body())
    person.remember("Refunds need a receipt.", project="shop")
    with Elasticsearch() as slow, Elasticsearch() as failed, Elasticsearch() as odd, Elasticsearch() as partial:
        made = {}
        for name, system in {"slow": slow, "failed": failed, "odd": odd, "partial": partial}.items():
            body = {"settings": MAPPING | {"url": system.url, "index": "kb"}, "credentials": {"api_key": "aWQ6a2V5"}}
            made[name] = person.post("/v1/connectors", kind="elasticsearch", name=name, project="shop", **body)
        eventually(lambda: all(status(person, each)["last_run_at"] for each in made.values()))
        slow.released.clear()
        failed.refusal, odd.refusal, partial.failed_shards = (500, {}), (200, ["hello"]), 1
        found = ask(person, deadline=2)
        slow.released.set()
        shown = vouched(person, tmp_path, "search", "refunds", "--external", "--project", "shop").out
    assert [each["status"] for each in found["sources"]] == ["ok", "slow", "failed", "failed", "partial"]
    assert [(hit["system"], hit["document"]) for hit in found["external"]] == [("kb", "refunds"), ("partial", "7")]
    assert [hit["text"] for hit in found["items"]] == ["Refunds need a receipt."]
    assert "500" in status(person, made["failed"])["last_error"]
    assert "external Refunds" in shown and "partial: partial. Only 1 of 2 shards" in shown
    assert ask(person, project="other")["sources"] == []


def test_an_erased_document_is_not_taken_in_again(meilisearch, person):
    person.post("/v1/connectors", **Meilisearch(meilisearch).body())
    person.post("/v1/erasures", evidence=ask(person)["external"][0]["id"])
    assert ask(person)["external"] == []


def test_an_agents_tool_says_that_a_hit_is_external(meilisearch, person, agent):
    person.post("/v1/connectors", **Meilisearch(meilisearch).body())

    async def search():
        async with AsyncVouched(agent.url, agent.key, checkout=False) as memory:
            return await SearchEvidence(query="refunds", external=True).run(memory)

    said = asyncio.run(search()).partition("External")[2]
    assert "Refunds take five days." in said and ask(agent)["external"][0]["id"] in said
