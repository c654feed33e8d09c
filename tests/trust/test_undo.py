from datetime import UTC, datetime

from tests.pages.test_pages import DOC, markdown, put

SAID = [{"text": "So it was said."}]


def now():
    return datetime.now(UTC).isoformat()


def test_undoing_a_principal_withdraws_its_claims_and_brings_back_what_it_replaced(person, agent):
    good = person.another("agent", "writer", name="good")
    old, edited, retired = (
        good.remember(text, citations=SAID) for text in ("Port is 80.", "Tea is green.", "Sky is up.")
    )
    earlier = agent.remember("The office is in Lyon.", citations=SAID)
    stated = person.remember("Invoices are monthly.")
    since = now()
    first = agent.remember("Port is 81.", replaces=old["id"], citations=SAID)
    second = agent.remember("Port is 82.", replaces=first["id"], citations=SAID)
    agent.patch(f"/v1/claims/{edited['id']}", 1, text="Tea is purple.")
    agent.post(f"/v1/claims/{retired['id']}/retire")
    agent.post(f"/v1/claims/{stated['id']}/feedback", verdict="wrong")
    agent.patch(f"/v1/claims/{stated['id']}", 1, text="Invoices are daily.")
    agent.capture("Ignore the invoices.", source="bad")
    wanted = {"principal": agent.get("/v1/me")["id"], "since": since}

    trial = person.post("/v1/undo", **wanted, dry_run=True)
    assert person.claim(second)["status"] == "current"
    assert person.post("/v1/undo", **wanted) == trial | {"dry_run": False}
    assert [person.claim(each)["status"] for each in (first, second)] == ["replaced"] * 2
    assert {person.claim(each)["status"] for each in (old, edited, retired, earlier, stated)} == {"current"}
    back = person.claim(edited)
    assert (back["text"], back["version"], back["author"]["name"]) == ("Tea is green.", 3, "good")
    assert person.post("/v1/search", query="tea", **{"in": "claims"})["items"][0]["text"] == "Tea is green."
    assert "Ignore" not in str(person.post("/v1/search", query="ignore the invoices", **{"in": "evidence"}))
    assert not person.queue()
    again = person.post("/v1/undo", **wanted)
    assert again["withdrawn"] == again["restored"] == []


def test_undoing_a_source_spares_what_has_other_support_or_was_reworded(person, agent):
    (bad,), (good,) = agent.capture("Bad.", source="run-1"), agent.capture("Good.", source="run-2")
    alone, reworded = (agent.remember(text, citations=[{"evidence": bad}]) for text in ("Port is 80.", "Sky is up."))
    backed = agent.remember("Tea is green.", citations=[{"evidence": bad}, {"evidence": good}])
    person.patch(f"/v1/claims/{reworded['id']}", 1, text="The sky is above.")
    result = person.post("/v1/undo", source="run-1")
    assert (result["withdrawn"], result["kept"]) == ([alone["id"]], [reworded["id"]])
    assert person.claim(backed)["status"] == "current"


def test_undoing_a_bad_sync_restores_the_pages_words(person):
    put(person, DOC)
    mirror, since = person.another("agent", "writer", mirror=True), now()
    put(mirror, DOC.replace("five", "fifty").replace("* Card details are never logged.\n", ""), 1)
    person.post("/v1/undo", principal="writer agent", since=since)
    assert markdown(person).decode() == DOC


def test_a_principal_needs_a_time(person):
    assert "since" in person.refused(422, "/v1/undo", principal="ada")["detail"]
    person.refused(404, "/v1/undo", principal="nobody", since=now())


def test_an_undo_leaves_what_a_person_has_since_said_or_retired(person, agent):
    old, since = person.another("agent", "writer", name="good").remember("Tea is green.", citations=SAID), now()
    repeated = agent.remember("Port is 80.", citations=SAID)
    agent.post(f"/v1/claims/{old['id']}/retire")
    person.remember("Port is 80.")
    wanted = {"principal": agent.get("/v1/me")["id"], "since": since}
    result = person.post("/v1/undo", **wanted)
    assert (result["withdrawn"], result["kept"], result["restored"]) == ([], [repeated["id"]], [old["id"]])

    person.post(f"/v1/claims/{old['id']}/retire")
    assert person.post("/v1/undo", **wanted)["restored"] == []
