import pytest

from tests.support import at_once

SAID = [{"text": "We agreed on it in the planning call.", "role": "user"}]
CODE = "def ttl():\n    return 30\n"
ANCHOR = {"path": "auth.py", "start": 1, "end": 2, "content": CODE}


def test_trust_follows_from_who_wrote_it_and_how(person, agent):
    assert person.remember("We deploy on Tuesdays.")["trust"] == "stated"
    assert agent.remember("Invoices are numbered by year.", citations=SAID)["trust"] == "inferred"
    assert agent.remember("Sessions last 30 minutes.", project="shop", anchors=[ANCHOR])["trust"] == "checked"
    assert (
        agent.remember("Auth lives in one file.", project="shop", anchors=[{"path": "auth.py"}])["trust"] == "inferred"
    )
    assert agent.refused(422, "/v1/claims", text="Trust me.")["code"] == "source_required"


def test_a_claim_carries_its_evidence_and_that_evidences_date(person, agent):
    (turn,) = person.capture({"role": "user", "text": "Refunds take\nfive days.", "occurred_at": "2026-03-02"})
    claim = agent.remember("A refund takes five days.", citations=[{"evidence": turn, "quote": "take five days"}])
    assert claim["occurred_at"] == "2026-03-02T00:00:00Z"
    assert [(each["evidence"], each["quote"], each["source"]["id"]) for each in claim["citations"]] == [
        (turn, "take\nfive days", "chat")
    ]
    assert person.remember("Nobody knows when this was decided.")["occurred_at"] is None


def test_a_duplicate_adds_its_citations_and_nothing_else(agent):
    first = agent.remember("The queue is RabbitMQ.", citations=SAID)
    again = agent.post("/v1/claims", text="the queue is  RabbitMQ", citations=[{"text": "We run RabbitMQ."}])
    assert again["outcome"] == "duplicate"
    assert len(again["claim"]["citations"]) == 2
    assert again["claim"] | {"citations": []} == first | {"citations": []}


def test_a_person_who_repeats_an_agents_claim_approves_it(person, agent):
    agent.remember("The queue is RabbitMQ.", citations=SAID)
    claim = person.remember("The queue is RabbitMQ.")
    assert (claim["trust"], claim["approved_by"]["name"]) == ("inferred", "ada")


def test_twenty_clients_sending_one_claim_get_one_record(person):
    replies = at_once(20, lambda _: person.post("/v1/claims", text="Backups run nightly.", project="new"))
    assert len({reply["claim"]["id"] for reply in replies}) == 1
    assert sorted(reply["outcome"] for reply in replies) == ["created"] + ["duplicate"] * 19


def test_an_edit_needs_the_present_version_and_keeps_the_old_one(person):
    claim = person.remember("Sessions last 30 minutes.")
    path = f"/v1/claims/{claim['id']}"
    person.refused(428, path, "PATCH", text="Sessions last 45 minutes.")
    assert person.patch(path, 1, text="Sessions last 45 minutes.")["version"] == 2
    assert person.send("PATCH", path, json={"text": "Lost update."}, headers={"If-Match": '"1"'}).status_code == 412
    assert person.send("GET", path).headers["ETag"] == '"2"'
    versions = person.get(f"{path}/history")["items"]
    assert [(each["version"], each["text"]) for each in versions] == [
        (1, "Sessions last 30 minutes."),
        (2, "Sessions last 45 minutes."),
    ]


def test_a_successor_replaces_the_claim_it_names_and_takes_its_place(person):
    old = person.remember("Port 8080.", question="Which port?", project="shop")
    new = person.remember("Port 9090.", replaces=old["id"], occurred_at="2026-06-01")
    assert (new["status"], new["project"], new["question"]) == ("current", "shop", "Which port?")
    old = person.claim(old)
    assert (old["status"], old["replaced_by"], old["valid_until"]) == ("replaced", new["id"], "2026-06-01T00:00:00Z")
    assert person.remember("Port 9090.", replaces=old["id"])["id"] == new["id"]
    assert person.refused(409, "/v1/claims", text="Port 7070.", replaces=old["id"])["code"] == "claim_replaced"
    assert person.queue() == []


def test_an_expired_claim_is_replaced_at_once_and_can_be_said_again(person):
    old = person.remember("The office is closed.", expires_at="2020-01-01")
    assert old["status"] == "replaced"
    assert person.remember("The office is closed.")["id"] != old["id"]


def test_a_batch_is_stored_whole_or_not_at_all(person):
    (turn,) = person.capture("We ship on Fridays.")
    items = [
        {"text": "Fine.", "citations": SAID},
        {"text": "Bad.", "citations": [{"evidence": turn, "quote": "Mondays"}]},
    ]
    assert person.refused(422, "/v1/claims/batch", items=items)["detail"].startswith("items.1: citations.0.quote")
    assert person.get("/v1/claims")["items"] == []
    assert len(person.get("/v1/evidence")["items"]) == 1


def test_lists_page_through_everything_once(person):
    words = ["apples", "trains", "poetry", "glaciers", "tennis"]
    person.post("/v1/claims/batch", items=[{"text": f"About {word}."} for word in words])
    first = person.get("/v1/claims", limit=3)
    rest = person.get("/v1/claims", limit=3, cursor=first["next_cursor"])
    assert [claim["text"] for claim in first["items"] + rest["items"]] == [f"About {word}." for word in words]
    assert rest["next_cursor"] is None


def test_a_retry_with_its_idempotency_key_does_nothing_twice(person):
    old = person.remember("Port 8080.")
    send = lambda text: person.send(  # noqa: E731
        "POST", "/v1/claims", json={"text": text, "replaces": old["id"]}, headers={"Idempotency-Key": "once"}
    )
    replies = at_once(5, lambda _: send("Port 9090.").json())
    assert all(reply == replies[0] and reply["outcome"] == "created" for reply in replies)
    assert send("Port 1.").json()["code"] == "idempotency_key_reused"


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({"text": ""}, "text"),
        ({"text": " \n"}, "text"),
        ({"text": 7}, "text"),
        ({"text": "a\x00b"}, "NUL"),
        ({"text": "x", "confidence": "high"}, "confidence"),
        ({"text": "x", "confidence": 1.5}, "confidence"),
        ({"text": "x", "occurred_at": "last week"}, "occurred_at"),
        ({"text": "x", "projcet": "shop"}, "projcet"),
        ({"text": "x", "project": "*"}, "project"),
        ({"text": "x", "subject": "*"}, "subject"),
        ({"text": "x", "tenant": "other"}, "tenant"),
        ({"text": "x", "author": "ada"}, "author"),
        ({"text": "x", "trust": "stated"}, "trust"),
        ({"text": "x", "page": "../../etc/passwd"}, "page"),
        ({"text": "x", "citations": [{}]}, "citations.0"),
        ({"text": "x", "citations": [{"text": "Said.", "quote": "Never said."}]}, "quote"),
        ({"text": "x", "anchors": [ANCHOR]}, "project"),
        ({"text": "x", "project": "p", "anchors": [ANCHOR | {"end": 99}]}, "anchors.0"),
        ({"text": "x", "project": "p", "anchors": [ANCHOR | {"path": "a\x00.py"}]}, "anchors.0.path"),
    ],
)
def test_bad_input_names_its_cause_and_stores_nothing(person, body, named):
    entries = person.get("/v1/audit/verify")["entries"]
    assert named in person.refused(422, "/v1/claims", **body)["detail"]
    assert person.get("/v1/audit/verify")["entries"] == entries


@pytest.mark.parametrize("content", [b'{"text": ', b"\xff\xfe\xfa", b"[]", b"", b"[" * 100_000, b'{"text": "\\ud800"}'])
def test_a_broken_body_is_refused_as_a_problem(person, content):
    response = person.send("POST", "/v1/claims", content=content, headers={"Content-Type": "application/json"})
    assert response.status_code in (400, 422)
    assert response.json()["detail"]


@pytest.mark.parametrize("path", ["/v1/claims?projcet=a", "/v1/claims?project=a&project=b", "/v1/claims?subject=%00"])
def test_a_mistyped_scope_never_widens_a_read(person, path):
    response = person.send("GET", path)
    assert response.status_code == 422
    assert response.json()["detail"].startswith(path.partition("?")[2][:7])


def test_a_nul_in_a_path_is_refused(person):
    person.refused(422, "/v1/claims/a%00b", "GET")
