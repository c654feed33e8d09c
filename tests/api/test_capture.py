from tests.support import at_once

SOURCE = {"kind": "conversation", "id": "chat"}


def outcomes(api, *items):
    return [item["outcome"] for item in api.post("/v1/capture", source=SOURCE, items=list(items))["items"]]


def test_evidence_comes_back_verbatim_with_both_dates(person):
    text = "  Ship it.\r\n\tTomorrow 🚀 "
    (turn,) = person.capture(
        {"text": text, "role": "user", "author": "Ada", "occurred_at": "2026-03-02T10:00:00+02:00"}
    )
    stored = person.get(f"/v1/evidence/{turn}")
    assert (stored["text"], stored["occurred_at"], stored["source"]["id"]) == (text, "2026-03-02T08:00:00Z", "chat")
    assert stored["recorded_at"] > stored["occurred_at"]


def test_a_resent_conversation_adds_only_its_new_turns_and_two_yeses_stay_two(person):
    yes, ask = {"role": "user", "text": "yes"}, {"role": "assistant", "text": "Sure?"}
    assert outcomes(person, yes, ask, yes) == ["created"] * 3
    assert outcomes(person, yes, ask, yes, yes) == ["duplicate"] * 3 + ["created"]
    assert [each["position"] for each in person.get("/v1/evidence", source="chat")["items"]] == [1, 2, 3, 4]


def test_an_id_that_comes_back_with_other_words_is_reported(person):
    person.capture({"id": "1", "text": "First."})
    (item,) = person.post("/v1/capture", source=SOURCE, items=[{"id": "1", "text": "Second."}])["items"]
    assert (item["outcome"], item["notices"][0]["code"]) == ("duplicate", "text_differs")


def test_twenty_clients_sending_one_capture_get_one_record(person):
    assert len({tuple(ids) for ids in at_once(20, lambda _: person.capture("One.", "Two.", project="new"))}) == 1
    assert len(person.get("/v1/evidence", project="new")["items"]) == 2


def test_one_bad_item_refuses_the_whole_batch(person):
    problem = person.refused(422, "/v1/capture", source=SOURCE, items=[{"text": "Fine."}, {"text": ""}])
    assert problem["detail"].startswith("items.1.text")
    assert person.get("/v1/evidence")["items"] == []


def test_text_with_a_nul_or_half_an_emoji_is_kept_and_the_replacement_reported(person):
    body = b'{"source": {"kind": "tool", "id": "run"}, "items": [{"text": "a\\u0000b\\ud83d"}]}'
    (item,) = person.send("POST", "/v1/capture", content=body).json()["items"]
    assert item["notices"][0]["code"] == "replaced_characters"
    assert person.get(f"/v1/evidence/{item['id']}")["text"] == "a\ufffdb\ufffd"
