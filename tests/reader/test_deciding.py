"""A decision in the reader is about what was seen, drops nothing that was typed, and leads on to the next."""

import pytest
from playwright.sync_api import expect

from tests.command import vouched
from tests.pages.test_pages import markdown, put
from tests.reader.test_browser import go
from tests.repositories import EDITED, SESSION, Repository
from tests.support import HTTP, at_once
from vouched.workflows.review.worklist import next_item


def press(tab, name):
    tab.get_by_role("button", name=name).click()
    return tab.locator("main")


def open_item(tab, person, kind):
    item = person.queue(kind=kind)[0]
    tab.goto(f"{person.url}/ui/queue/{item['id']}")
    return item["id"]


def change_code(api, content, commit):
    files = [{"path": "src/session.py", "content": content}]
    api.post("/v1/staleness/check", project="shop", commit=commit * 40, files=files)


def click_twice(tab, button):
    """Sends the button's form twice at once, as a double click does. Returns the statuses."""
    action, body = tab.get_by_role("button", name=button).evaluate(
        "b => [b.hasAttribute('formaction') ? b.formAction : b.form.action,"
        " new URLSearchParams(new FormData(b.form, b)).toString()]"
    )
    headers = {"Cookie": "; ".join(f"{each['name']}={each['value']}" for each in tab.context.cookies())}
    return at_once(2, lambda _: HTTP.post(action, content=body, headers=headers).status_code)


def test_each_decision_leads_to_the_next_item_with_a_count(team, signed_in):
    main = go(signed_in, "Queue", "Start on 3 items")
    for button, told in (("It still holds", "2 left"), ("Keep the", "1 left"), ("Reject all", "That was the last")):
        expect(press(signed_in, button).get_by_role("status")).to_contain_text(told)
    expect(main).to_contain_text("Rejected by ada")


def test_reviewers_who_meet_on_an_item_are_led_apart():
    waiting = list("bcdefg")
    assert [next_item(waiting, current, []) for current in (None, "a", "c", "h")] == ["b", "b", "d", "b"]
    assert (next_item(waiting, "a", ["a"]), next_item(waiting, "a", ["e"]), next_item([], "a", ["a"])) == (
        "e",
        "b",
        None,
    )


def test_a_claim_that_joins_a_contradiction_unseen_is_not_retired(signed_in, person):
    claims = [person.remember(f"The port is {port}.", question="Which port?") for port in (80, 443)]
    open_item(signed_in, person, "contradiction")
    expect(signed_in.locator("main")).to_contain_text("They conflict, as judged by")
    signed_in.get_by_label("Keep claim 1").uncheck()
    signed_in.get_by_label("A note").fill("It is TLS now.")
    claims.append(person.remember("The port is 8080.", question="Which port?"))

    main = press(signed_in, "Keep the")
    expect(main.get_by_role("alert")).to_contain_text("It changed while you were reading")
    expect(main.get_by_label("new since you looked")).to_be_checked()
    expect(main.get_by_label("A note")).to_have_value("It is TLS now.")
    assert {person.claim(each)["status"] for each in claims} == {"contradicted"}
    press(signed_in, "Keep the")
    assert [person.claim(each)["status"] for each in claims] == ["replaced", "current", "current"]


@pytest.mark.parametrize("screen", ["item", "claim"])
def test_what_was_never_seen_is_not_confirmed(team, signed_in, person, agent, screen):
    open_item(signed_in, person, "recheck") if screen == "item" else go(signed_in, "Claims", "may be stale")
    for change, shown in (
        (lambda: change_code(agent, EDITED.replace("* 2", "* 77"), "e"), "* 77"),
        (lambda: agent.post(f"/v1/claims/{team['id']}/feedback", verdict="wrong", note="See RFC 9."), "See RFC 9."),
        (lambda: person.patch(f"/v1/claims/{team['id']}", 1, text="Sessions last a day."), "Sessions last a day."),
    ):
        change()
        main = press(signed_in, "It still holds")
        expect(main.get_by_role("alert")).to_contain_text("It changed while you were reading")
        expect(main).to_contain_text(shown)
        assert person.claim(team)["status"] == "suspect"
    expect(press(signed_in, "It still holds").get_by_role("status")).to_contain_text("Confirmed")


def test_the_second_reviewer_is_told_who_decided_what_and_gets_their_words_back(team, signed_in, person):
    item = open_item(signed_in, person, "recheck")
    grace = person.another("person", "reviewer", name="grace")
    grace.decide(item, "replace", claim={"text": "Sessions expire after an hour."}, note="It was doubled.")
    signed_in.get_by_label("write what holds now").fill("Sessions last 60 minutes.")
    main = press(signed_in, "Replace it")
    expect(main.get_by_role("alert")).to_contain_text("your decision was not applied")
    for words in ("Replaced by grace", "after an hour", "It was doubled.", "Sessions last 60 minutes.", "Next item"):
        expect(main).to_contain_text(words)


def test_a_double_click_is_one_success(team, signed_in, person):
    open_item(signed_in, person, "proposal")
    signed_in.get_by_role("checkbox").last.uncheck()
    signed_in.get_by_label("The words to approve").first.fill("Refunds go to the same card.")
    assert click_twice(signed_in, "Approve") == [303, 303]
    assert markdown(person).count(b"same card") == 1

    signed_in.goto(f"{person.url}/ui/claims/{team['id']}")
    assert click_twice(signed_in, "It still holds") == [303, 303]
    signed_in.reload()
    signed_in.get_by_text("Correct it").click()
    signed_in.get_by_label("What it should say").fill("Sessions expire after an hour.")
    assert click_twice(signed_in, "Save the correction") == [303, 303]
    assert person.claim(team)["version"] == 3


def test_nothing_typed_is_dropped_and_nothing_is_retired_unannounced(team, signed_in, person):
    open_item(signed_in, person, "proposal")
    boxes, alert = signed_in.get_by_label("The words to approve"), signed_in.get_by_role("alert")
    boxes.first.fill("")
    boxes.last.fill("Gifts are final,\nalways.")
    press(signed_in, "Approve")
    expect(alert).to_contain_text("change 0 is empty")
    press(signed_in, "Reject all")
    expect(alert).to_contain_text("You reworded change 1")
    expect(boxes.last).to_have_value("Gifts are final,\nalways.")

    open_item(signed_in, person, "contradiction")
    for number in (1, 2):
        signed_in.get_by_label(f"Keep claim {number}").uncheck()
    press(signed_in, "Keep the")
    expect(alert).to_contain_text("all of them would be retired")

    signed_in.goto(f"{person.url}/ui/claims/{team['id']}")
    signed_in.get_by_text("Correct it").click()
    signed_in.get_by_label("What it should say").fill("Sessions last an hour.")
    expect(press(signed_in, "It still holds").get_by_label("What it should say")).to_have_value(
        "Sessions last an hour."
    )

    open_item(signed_in, person, "recheck")
    signed_in.get_by_label("write what holds now").fill("Sessions last an hour.")
    expect(press(signed_in, "It still holds").get_by_label("holds now")).to_have_value("Sessions last an hour.")
    assert len(person.queue()) == 3
    signed_in.get_by_label("Drop what I typed").check()
    press(signed_in, "It still holds")
    assert (person.claim(team)["status"], person.claim(team)["text"]) == ("current", team["text"])


def test_words_typed_after_the_sign_in_ended_come_back_to_their_form(team, signed_in, person):
    open_item(signed_in, person, "recheck")
    signed_in.get_by_label("write what holds now").fill('Sessions last <an> "hour".\n\n    Mostly.')
    signed_in.context.clear_cookies()
    expect(press(signed_in, "Replace it")).to_contain_text('Sessions last <an> "hour".')
    with signed_in.context.expect_page() as opened:
        go(signed_in, "Sign in, in a new tab")
    opened.value.get_by_label("Key").fill(person.key)
    press(opened.value, "Sign in")
    expect(press(signed_in, "Continue").get_by_label("holds now")).to_have_value(
        'Sessions last <an> "hour".\n\n    Mostly.'
    )
    assert person.claim(team)["status"] == "suspect"
    press(signed_in, "Replace it")
    assert person.claim({"id": person.claim(team)["replaced_by"]})["text"].startswith('Sessions last <an> "hour".')


def test_a_claim_whose_file_is_gone_can_be_confirmed_and_any_claim_retired(team, signed_in, person, agent):
    gone = [{"path": "src/session.py", "deleted": True}]
    agent.post("/v1/staleness/check", project="shop", commit="e" * 40, files=gone)
    open_item(signed_in, person, "recheck")
    expect(signed_in.locator("main")).to_contain_text("without the anchor")
    press(signed_in, "It still holds")
    assert (person.claim(team)["status"], person.claim(team)["anchors"]) == ("current", [])

    go(signed_in, "Contents", "Billing").locator("p", has_text="Refunds take").get_by_role("link").click()
    signed_in.get_by_text("Retire it").click()
    expect(press(signed_in, "Retire this claim").get_by_role("status")).to_contain_text("Retired")
    assert b"Refunds take" not in markdown(person)


def test_a_closed_proposal_shows_what_was_approved_and_what_was_proposed(team, signed_in, person):
    open_item(signed_in, person, "proposal")
    signed_in.get_by_label("The words to approve").first.fill("Refunds go to the same card.")
    press(signed_in, "Approve")
    first = go(signed_in, "Your last decision").locator(".card").first
    expect(first).to_contain_text("Refunds go to the same card.")
    expect(first).to_contain_text("It was proposed as: Refunds go to the card.")


def test_a_suggested_edit_is_one_click(signed_in, person, tmp_path):
    files = {"README.md": "# Shop\n\n`MAX_SEATS` is 25.\n", "shop.py": "MAX_SEATS = 25\n"}
    repository = Repository.create(tmp_path / "shop", files)
    vouched(person, repository.root, "sync", "--project", "shop")
    repository.commit({"shop.py": "MAX_SEATS = 40\n"})
    vouched(person, repository.root, "check", "--project", "shop")
    expect(go(signed_in, "Queue", "Start on").locator(".rewording mark")).to_have_text(["25", "40"])
    assert click_twice(signed_in, "Take the suggested edit") == [303, 303]
    assert markdown(person, "/v1/pages/README.md") == b"# Shop\n\n`MAX_SEATS` is 40.\n"


def test_a_heading_is_rejected_on_its_own_and_an_edit_that_cannot_be_written_comes_back(signed_in, person, agent):
    page = "# Plans\n\n## Limits\n\n| Plan | Seats |\n|---|---|\n| Team | 25 |\n"
    put(person, page)
    put(agent, page.replace("Limits", "No limits").replace("25", "40"), 1)
    main = go(signed_in, "Queue", "Start on")
    main.get_by_label("Change a heading").uncheck()
    main.get_by_label("The words to approve").last.fill("Teams get forty seats.")
    expect(press(signed_in, "Approve").get_by_role("alert")).not_to_contain_text("changes.")
    expect(main.get_by_label("The words to approve").last).to_have_value("Teams get forty seats.")
    expect(main.get_by_label("Change a heading")).not_to_be_checked()
    main.get_by_label("The words to approve").last.fill("Plan: Team; Seats: 41")
    press(signed_in, "Approve")
    assert markdown(person).decode() == page.replace("25", "41")


def test_a_proposed_claim_is_shown_beside_those_that_it_may_correct(signed_in, person, agent):
    put(person, "# Billing\n\nRefunds take five working days.\n")
    cited = {"project": "shop", "citations": [{"text": "Ten days now."}]}
    agent.post("/v1/claims", text="Refunds take ten working days.", page="docs/new.md", **cited)
    expect(go(signed_in, "Queue", "Start on").locator(".similar")).to_contain_text("five working days")


def test_a_commits_rechecks_are_decided_together_each_on_what_was_seen(signed_in, person, agent):
    anchor = {"path": "src/session.py", "start": 4, "end": 5, "content": SESSION, "commit": "abc1234"}
    texts = ("Expiry is by age.", "The clock is passed in.", "It gives a boolean.", "Nothing is logged.")
    claims = [agent.remember(text, project="shop", anchors=[anchor]) for text in texts]
    change_code(agent, EDITED, "d")
    main = go(signed_in, "Queue", "4 re-checks")
    expect(main.locator(".diff")).to_have_count(1)
    main.get_by_role("radiogroup", name=texts[1]).get_by_label("Retire").check()
    main.get_by_role("radiogroup", name=texts[2]).get_by_label("Later").check()
    agent.post(f"/v1/claims/{claims[3]['id']}/feedback", verdict="wrong", note="It logs.")

    expect(press(signed_in, "Save these").get_by_role("alert")).to_contain_text("1 decision not applied. 2 decisions")
    assert [person.claim(each)["status"] for each in claims] == ["current", "replaced", "suspect", "suspect"]
    expect(main).to_contain_text("It logs.")
    expect(main.get_by_role("radiogroup", name=texts[3]).get_by_label("Later")).to_be_checked()
