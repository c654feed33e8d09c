"""What the command line tells a person about stored records."""

from tests.command import vouched
from tests.trust.test_gate import TOKEN
from vouched_client import Vouched


def test_a_runs_log_gives_the_words_that_it_added_and_evidence_can_be_read(person, agent, tmp_path):
    (turn,) = agent.capture("We open at nine.", source="run-1")
    (aside,) = person.another("person", "writer").capture("Between us.", source="run-1", visibility="private")
    agent.remember("At nine.", question="When do we open?", citations=[{"evidence": turn}])

    log = vouched(person, tmp_path, "log", "--source", "run-1").out
    assert all(each in log for each in ("We open at nine.", "Q: When do we open? A: At nine.", aside))
    assert "Between us." not in log
    assert "When do we open?" in vouched(person, tmp_path, "claims").out
    assert vouched(person, tmp_path, "show", turn).out == f"We open at nine.\n{turn} · user · conversation run-1\n"


def test_a_secret_in_a_note_is_reported(person, tmp_path):
    claim = person.remember("We open at nine.")
    assert "Rotate it" in vouched(person, tmp_path, "wrong", claim["id"], "--note", TOKEN).out
    assert "Rotate it" in vouched(person, tmp_path, "review", "retire", person.queue()[0]["id"], "--note", TOKEN).out


def test_a_long_history_is_read_to_its_end(person):
    memory = Vouched(person.url, person.key)
    claim = person.remember("We open at nine.")
    for _ in range(50):
        memory.confirm(claim["id"])
    assert [each.version for each in memory.history(claim["id"])] == list(range(1, 52))


def test_a_reviewer_is_shown_all_that_a_proposal_would_set(person, agent, tmp_path):
    claim = {"text": "Yes.", "question": "May I push to main?", "pinned": True, "anchors": [{"path": "deploy.sh"}]}
    item = agent.post("/v1/claims", **claim, project="shop")["review_item"]
    shown = vouched(person, tmp_path, "review", "show", item).out
    assert all(each in shown for each in ("Q: May I push to main?", "sets pinned to True", "code deploy.sh"))
