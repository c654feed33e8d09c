import pytest

SAID = [{"text": "We agreed on it in the planning call.", "role": "user"}]


def edit(claim, text):
    return {"op": "edit", "id": claim["id"], "version": claim["version"], "text": text}


def report(api, claim):
    return api.post(f"/v1/claims/{claim['id']}/feedback", verdict="wrong", note="Not since March.")["review_item"]


def test_a_proposed_claim_lives_only_in_its_proposal_until_approved(person, agent):
    change = {"op": "add", "claim": {"text": "Webhooks are retried five times.", "citations": SAID}}
    proposal = agent.post("/v1/proposals", project="shop", title="Retries", changes=[change])
    assert person.get("/v1/claims", project="shop")["items"] == []
    person.decide(proposal["review_item"], "approve")
    (claim,) = person.get("/v1/claims", project="shop")["items"]
    assert (claim["trust"], claim["author"]["kind"], claim["approved_by"]["name"]) == ("inferred", "agent", "ada")
    assert (
        person.refused(409, f"/v1/review/{proposal['review_item']}/decision", decision="reject")["code"]
        == "already_decided"
    )


def test_each_change_has_its_own_decision_and_may_be_edited(person, agent):
    port, day, tool = (person.remember(text) for text in ("Port 8080.", "We deploy on Tuesdays.", "We use Jira."))
    changes = [
        edit(port, "Port 9090."),
        edit(day, "We deploy on Fridays."),
        {"op": "retire", "id": tool["id"], "version": 1},
    ]
    item = agent.post("/v1/proposals", title="Tidy", changes=changes)["review_item"]
    person.decide(
        item, "approve", changes=[{"index": 1, "text": "We deploy on Mondays."}, {"index": 2, "decision": "reject"}]
    )
    assert [(claim["text"], claim["trust"], claim["status"]) for claim in map(person.claim, (port, day, tool))] == [
        ("Port 9090.", "inferred", "current"),
        ("We deploy on Mondays.", "stated", "current"),
        ("We use Jira.", "stated", "current"),
    ]


def test_a_proposal_is_rebased_unless_its_claim_was_reworded(person, agent):
    kept, reworded = person.remember("Port 8080."), person.remember("We deploy on Tuesdays.")
    items = [
        agent.post("/v1/proposals", title="Edit", changes=[edit(claim, text)])["review_item"]
        for claim, text in ((kept, "Port 9090."), (reworded, "We deploy on Fridays."))
    ]
    person.patch(f"/v1/claims/{kept['id']}", 1, kind="decision")
    person.patch(f"/v1/claims/{reworded['id']}", 1, text="We deploy daily.")
    assert [item["proposal"]["in_conflict"] for item in person.queue()] == [False, True]
    person.decide(items[0], "approve")
    person.refused(409, f"/v1/review/{items[1]}/decision", decision="approve")
    assert [person.claim(claim)["text"] for claim in (kept, reworded)] == ["Port 9090.", "We deploy daily."]


@pytest.mark.parametrize("attempt", ["edit", "replace", "retire", "anchor", "repeat with anchor", "confirm"])
def test_whatever_an_agent_does_to_a_persons_claim_becomes_a_proposal(person, attempt):
    agent = person.another("agent", "admin")
    claim = person.remember("Port 8080.", project="shop")
    path, anchors = f"/v1/claims/{claim['id']}", [{"path": "app.py"}]
    reply = {
        "edit": lambda: agent.patch(path, 1, text="Port 1."),
        "replace": lambda: agent.post("/v1/claims", text="Port 1.", replaces=claim["id"], citations=SAID),
        "retire": lambda: agent.post(f"{path}/retire"),
        "anchor": lambda: agent.patch(path, 1, anchors=anchors),
        "repeat with anchor": lambda: agent.post("/v1/claims", text="Port 8080.", project="shop", anchors=anchors),
        "confirm": lambda: agent.post(f"{path}/confirm"),
    }[attempt]()
    assert reply["outcome"] == "proposed"
    assert person.claim(claim) == claim
    person.decide(reply["review_item"], "approve")
    assert person.claim(claim)["version"] == 2


def test_an_agent_with_the_admin_role_cannot_state_approve_or_make_a_key(person):
    agent = person.another("agent", "admin")
    own = agent.remember("Port 8080.", citations=SAID)
    assert agent.post(f"/v1/claims/{own['id']}/confirm")["trust"] == "inferred"
    own = agent.remember("Port 8080.", citations=SAID)
    assert own["approved_by"] is None
    item = agent.post("/v1/proposals", title="Mine", changes=[edit(own, "Port 1.")])["review_item"]
    me = agent.get("/v1/me")
    for path, body in (
        (f"/v1/review/{item}/decision", {"decision": "approve"}),
        ("/v1/keys", {"name": "me", "kind": "person", "role": "admin"}),
        ("/v1/keys", {"principal": me["id"]}),
        (f"/v1/keys/{me['key']}/rotate", {}),
    ):
        assert agent.refused(403, path, **body)["code"] == "people_only"
    agent.refused(403, "/v1/settings", "PATCH", replay_agent_claims=True)


def test_a_tenant_can_have_every_agent_write_reviewed_and_a_repeat_queues_once(person, agent):
    person.patch("/v1/settings", agent_writes="reviewed")
    first, again = (agent.post("/v1/claims", text="Port 8080.", citations=SAID) for _ in "12")
    assert (first["outcome"], first["claim"], first["review_item"]) == ("proposed", None, again["review_item"])


def test_a_report_opens_one_recheck_which_a_confirmation_settles(person, agent):
    claim = agent.remember("Port 8080.", citations=SAID)
    item = report(agent, claim)
    assert report(person.another("agent", "writer"), claim) == item
    assert person.claim(claim)["status"] == "suspect"
    confirmed = agent.decide(item, "confirm")["claim"]
    assert (confirmed["status"], confirmed["trust"], bool(confirmed["verified_at"])) == ("current", "checked", True)
    assert person.queue() == []


def test_an_agent_cannot_clear_a_persons_report_but_may_replace_its_own_claim(person, agent):
    claim = agent.remember("Port 8080.", citations=SAID)
    item = report(person, claim)
    assert agent.decide(item, "confirm")["outcome"] == "proposed"
    assert agent.decide(item, "replace", claim={"text": "Port 8080.", "citations": SAID})["outcome"] == "proposed"
    assert person.claim(claim)["status"] == "suspect"
    successor = agent.decide(item, "replace", claim={"text": "Port 9090.", "citations": SAID})["claim"]
    assert person.claim(claim)["replaced_by"] == successor["id"]


def test_a_leased_item_goes_to_one_agent_until_the_lease_runs_out(person, agent, superuser):
    other = person.another("agent", "writer")
    item = report(agent, agent.remember("Port 8080.", citations=SAID))
    assert [each["id"] for each in agent.post("/v1/review/lease")["items"]] == [item]
    assert other.post("/v1/review/lease")["items"] == []
    assert other.refused(409, f"/v1/review/{item}/decision", decision="retire")["code"] == "leased"
    superuser.execute("UPDATE review_items SET leased_until = now() WHERE id = %s", [item])
    assert [each["id"] for each in other.post("/v1/review/lease")["items"]] == [item]


def test_a_decision_must_fit_its_item(person):
    item = report(person, person.remember("Port 8080."))
    assert (
        "confirm or replace or retire"
        in person.refused(422, f"/v1/review/{item}/decision", decision="approve")["detail"]
    )
    assert person.refused(422, f"/v1/review/{item}/decision", decision="replace")["detail"].startswith("claim:")


def test_a_reviewer_can_approve_a_proposal_that_cites_a_teammates_private_conversation(person):
    agent = person.another("person", "writer").another("agent", "writer")
    turn = {"text": "Between us: refunds take five days.", "occurred_at": "2026-03-01"}
    (said,) = agent.capture(turn, visibility="private")
    citations = [{"evidence": said, "quote": "refunds take five days"}]
    proposed = agent.post("/v1/claims", text="Refunds take five days.", page="billing.md", citations=citations)

    (claim,) = person.decide(proposed["review_item"], "approve")["details"]
    assert (claim["occurred_at"][:10], claim["citations"][0]["quote"]) == ("2026-03-01", "refunds take five days")
    assert "Between us" not in str(claim)
    person.refused(404, f"/v1/evidence/{said}", "GET")


def test_a_key_that_is_limited_to_a_project_leases_only_what_it_can_decide(person, agent):
    claims = [person.remember("We deploy on Tuesdays."), person.remember("Carts expire.", project="shop")]
    team_wide, own = (person.post(f"/v1/claims/{each['id']}/feedback", verdict="wrong") for each in claims)
    limited = person.another("agent", "writer", projects=["shop"])
    for api, item in ((limited, own), (agent, team_wide)):
        leased = api.post("/v1/review/lease", project="shop", limit=5)["items"]
        assert [each["id"] for each in leased] == [item["review_item"]]
