"""Re-checks that an agent can finish alone."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.repositories import EDITED, SESSION
from tests.support import eventually
from vouched_client import Conflict

PATH = "src/session.py"
AGAIN = SESSION.replace("> TTL", "> TTL * 3")


@pytest.fixture
def bot(repository, agent):
    return repository.memory(agent)


@pytest.fixture
def item(memory, claim, repository):
    repository.commit({PATH: EDITED})
    memory.check()
    (opened,) = memory.review_items()
    return opened


def as_read(content):
    return [{"path": PATH, "start": 4, "end": 5, "content": content}]


def test_an_item_holds_the_claim_its_commit_and_the_diff(item, claim, repository):
    assert (item.details[0].text, item.commit) == (claim.text, repository.git("rev-parse", "HEAD"))
    assert item.code[0].diff.splitlines()[2:] == [
        "@@ -4,2 +4,2 @@",
        " def expired(session, now):",
        "-    return now - session.started > TTL",
        "+    return now - session.started > TTL * 2",
    ]


@pytest.mark.parametrize("anchors", [[], [f"{PATH}::expired"]])
def test_confirming_anchors_the_claim_to_the_new_code(bot, item, repository, anchors):
    assert bot.decide(item.id, "confirm", anchors=anchors).claim.status == "current"
    assert [each.verdict for each in bot.check().items] == ["fresh"]
    repository.commit({PATH: SESSION})
    assert [each.claim.status for each in bot.check().items] == ["suspect"]


def test_the_agent_that_has_the_file_open_confirms_in_one_call(bot, item, claim):
    assert bot.confirm(claim.id, anchors=[f"{PATH}:4-5"]).status == "current"
    assert list(bot.review_items()) == []


@pytest.mark.parametrize("anchors", [[], as_read(EDITED), as_read(SESSION)], ids=["none", "outdated", "original"])
def test_a_confirmation_of_code_that_has_changed_again_is_refused(bot, item, memory, repository, anchors):
    bot.lease()
    repository.commit({PATH: AGAIN})
    memory.check()
    with pytest.raises(Conflict, match="changed again"):
        bot.decide(item.id, "confirm", anchors=anchors)
    assert bot.decide(item.id, "confirm", anchors=as_read(AGAIN)).claim.status == "current"


@pytest.mark.parametrize("anchors", [[], as_read(EDITED)], ids=["none", "read"])
def test_an_edit_elsewhere_in_the_file_does_not_refuse_a_confirmation(bot, item, memory, repository, anchors):
    bot.lease()
    repository.commit({PATH: "import time\n" + EDITED})
    memory.check()
    assert bot.decide(item.id, "confirm", anchors=anchors).claim.status == "current"


def test_a_branch_cannot_settle_a_doubt_about_the_default_branch(bot, item, repository):
    repository.git("checkout", "-b", "mine")
    repository.commit({PATH: AGAIN})
    with pytest.raises(Conflict, match="default branch"):
        bot.decide(item.id, "confirm", anchors=[f"{PATH}:4-5"])


def test_code_that_is_gone_cannot_be_confirmed_blindly(bot, claim, repository):
    repository.commit({PATH: None})
    bot.check()
    (leased,) = bot.lease()
    assert leased.code[0].after is None
    with pytest.raises(Conflict, match="is gone"):
        bot.decide(leased.id, "confirm")


def test_a_lease_that_runs_out_goes_to_another_agent(bot, item, person, repository):
    other = repository.memory(person.another("agent", "writer", name="other"))
    assert [each.id for each in bot.lease(seconds=1)] == [item.id]
    assert [each.id for each in eventually(other.lease)] == [item.id]
    assert bot.lease() == []


def test_replacing_a_persons_claim_waits_for_a_person(bot, item, memory, claim):
    answer = bot.decide(item.id, "replace", claim={"text": "Sessions last twice the TTL."})
    assert (answer.outcome, memory.get_claim(claim.id).status) == ("proposed", "suspect")
    memory.decide(answer.review_item, "approve")
    assert [(each.claim.text, each.verdict) for each in memory.check().items] == [
        ("Sessions last twice the TTL.", "fresh")
    ]


def test_the_scheduled_agent_recipe_drains_the_queue(memory, claim, agent, repository):
    repository.commit({PATH: EDITED})
    recipe = Path(__file__).parents[2] / "examples" / "staleness" / "recheck_agent.py"
    reader = """import sys; print('{"decision": "%s"}' % ("confirm" if "TTL * 2" in sys.stdin.read() else "skip"))"""
    environment = os.environ | {"VOUCHED_URL": agent.url, "VOUCHED_API_KEY": agent.key}
    subprocess.run(
        [sys.executable, recipe, sys.executable, "-c", reader], cwd=repository.root, env=environment, check=True
    )
    assert [item.decision for item in memory.review_items(state="all")] == ["confirm"]
