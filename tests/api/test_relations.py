from tests.support import at_once

LIKES, DISLIKES = "Ravi likes cilantro.", "Ravi does not like cilantro."


def statuses(api, *claims):
    return [api.claim(claim)["status"] for claim in claims]


def test_a_conflict_keeps_and_marks_both_under_one_item(person):
    first = person.remember(LIKES)
    second = person.post("/v1/claims", text=DISLIKES)
    assert (second["outcome"], second["conflicts"]) == ("contradicted", [first["id"]])
    assert statuses(person, first, second["claim"]) == ["contradicted"] * 2
    (item,) = person.queue()
    assert (item["id"], item["claims"]) == (second["review_item"], [first["id"], second["claim"]["id"]])


def test_the_same_shape_about_another_thing_is_no_conflict(person):
    claims = [person.remember(text) for text in ("Billing runs on port 8080.", "Search runs on port 9090.")]
    assert statuses(person, *claims) == ["current"] * 2


def test_conflicts_written_at_the_same_moment_are_caught(person):
    claims = at_once(4, lambda index: person.remember(f"The upload limit is {index + 1}0 MB.", project="new"))
    assert statuses(person, *claims) == ["contradicted"] * 4
    assert len(person.queue()) == 1


def test_a_conflict_within_one_batch_is_caught(person):
    replies = person.post("/v1/claims/batch", items=[{"text": LIKES}, {"text": DISLIKES}])["items"]
    assert [reply["outcome"] for reply in replies] == ["contradicted"] * 2


def test_keeping_one_replaces_the_other(person):
    old, new = person.remember(LIKES), person.remember(DISLIKES)
    person.decide(person.queue()[0]["id"], "keep", claims=[new["id"]])
    assert statuses(person, old, new) == ["replaced", "current"]
    assert person.claim(old)["replaced_by"] == new["id"]


def test_keeping_both_is_remembered(person):
    claims = [person.remember(LIKES), person.remember(DISLIKES)]
    person.decide(person.queue()[0]["id"], "keep", claims=[claim["id"] for claim in claims])
    person.patch(f"/v1/claims/{claims[0]['id']}", 1, questions=["Does Ravi like cilantro?"])
    assert statuses(person, *claims) == ["current"] * 2


def test_a_contradiction_ends_when_a_rival_is_retired_or_corrected(person):
    first, second = person.remember("The limit is 10 MB."), person.remember("The limit is 20 MB.")
    person.patch(f"/v1/claims/{second['id']}", 1, text="Uploads are scanned for viruses.")
    assert statuses(person, first, second) == ["current"] * 2
    third = person.remember("The limit is 30 MB.")
    person.post(f"/v1/claims/{first['id']}/retire")
    assert (statuses(person, third), person.queue()) == (["current"], [])


def test_a_restatement_is_kept_and_linked(person):
    first = person.remember("Sessions expire after 1 hour.")
    second = person.post("/v1/claims", text="Sessions expire after 60 minutes.")
    assert (second["outcome"], second["claim"]["restates"]) == ("created", first["id"])


def test_a_write_finds_no_conflict_outside_its_own_scope(person):
    claims = [person.remember(LIKES, subject="ann"), person.remember(DISLIKES, subject="bo"), person.remember(DISLIKES)]
    assert statuses(person, *claims) == ["current"] * 3


def test_a_subjects_later_statement_can_win_whatever_the_order_of_loading(person):
    person.patch("/v1/projects/support", latest_statement_wins=True)
    scope = {"project": "support", "subject": "ravi"}
    june = person.remember(DISLIKES, occurred_at="2026-06-01", **scope)
    march = person.remember(LIKES, occurred_at="2026-03-01", **scope)
    assert (march["status"], march["replaced_by"], march["valid_until"]) == (
        "replaced",
        june["id"],
        june["occurred_at"],
    )
    assert (statuses(person, june), person.queue()) == (["current"], [])
