"""The command line, as a user runs it in a checkout."""

import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.command import Ran
from tests.repositories import EDITED
from tests.support import free_port
from vouched_client.login import load_login, save_login

PATH = "src/session.py"


@pytest.fixture
def vouched(person, repository, monkeypatch):
    monkeypatch.chdir(repository.root)

    def run(*arguments):
        command = [sys.executable, "-c", "from vouched_client.cli import main; main()", *arguments]
        done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
        return Ran(done.returncode, done.stdout, done.stderr)

    save_login(person.url, person.key)
    return run


@pytest.fixture
def claim(vouched):
    words = ("Sessions expire, 100% [bold]surely[/].\n::error::x", "-q", "When do sessions expire?")
    return vouched("remember", *words, "--anchor", f"{PATH}:4-5", "--json").json["claim"]


def test_an_anchor_is_read_from_the_checkout_even_in_a_subfolder(vouched, repository, monkeypatch):
    monkeypatch.chdir(repository.root / "src")
    claim = vouched("remember", "Renewing resets it.", "-a", "session.py::renew", "--json").json["claim"]
    (anchor,) = claim["anchors"]
    assert (claim["project"], anchor["path"], anchor["start"], anchor["end"]) == ("shop", PATH, 8, 9)
    assert anchor["blob"] == repository.git("rev-parse", f"HEAD:{PATH}")


def test_stored_text_is_printed_as_text(vouched, claim):
    assert "[bold]surely[/]" in vouched("resolve", "when do sessions expire").out
    vouched("remember", "Clear \x1b[2J the screen.")
    assert "Clear \\x1b[2J the" in vouched("claims").out


def test_check_reports_in_three_forms_and_fails_only_when_asked(vouched, claim, repository):
    assert vouched("check", "--fail-on", "stale").code == 0
    repository.write({PATH: EDITED})
    text = vouched("check")
    assert (text.code, f"stale {PATH}:4-5" in text.out) == (0, True)
    assert vouched("check", "--json").json["counts"] == {"fresh": 0, "stale": 1, "unknown": 0}
    github = vouched("check", "--format", "github", "--fail-on", "stale")
    (annotation,) = [line for line in github.out.splitlines() if line.startswith("::")]
    assert github.code == 1
    assert annotation.startswith(f"::error file={PATH},line=4,endLine=5,") and "100%25" in annotation
    assert "may be stale" in vouched("about", f"{PATH}:5").out


def test_the_pre_commit_hook_stops_a_commit_until_the_claim_is_confirmed(vouched, claim, repository):
    definition = (Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text()
    hook = (*shlex.split(definition.partition("entry: vouched")[2].partition("\n")[0]), "--fail-on", "stale")
    repository.write({PATH: EDITED})
    repository.git("add", "--all")
    assert vouched(*hook).code == 1
    assert vouched("confirm", claim["id"]).code == 0
    assert vouched(*hook).code == 0
    repository.commit({})
    vouched("check")
    assert vouched("review", "--json").json["items"] == []


def test_a_recheck_is_read_and_settled_from_the_terminal(vouched, claim, repository):
    commit = repository.commit({PATH: EDITED})
    vouched("check")
    assert f"commit {commit[:7]}" in vouched("review").out
    (item,) = vouched("review", "lease", "--json").json["items"]
    assert "+    return now - session.started > TTL * 2" in vouched("review", "show", item["id"]).out
    assert vouched("review", "replace", item["id"], "Sessions last twice the TTL.").code == 0
    decision = vouched("resolve", "When do sessions expire?", "--json").json
    assert (decision["action"], decision["claim"]["text"]) == ("replay", "Sessions last twice the TTL.")
    assert "claim.replaced" in vouched("log", claim["id"]).out
    assert "The chain holds" in vouched("audit", "verify").out


def test_login_checks_the_key_and_saves_it(vouched, person, agent):
    assert vouched("login", person.url, "--key", agent.key, "--json").json["kind"] == "agent"
    assert load_login() == (person.url, agent.key)


def test_rotating_the_saved_key_keeps_you_signed_in(vouched, person):
    issued = vouched("keys", "rotate", vouched("whoami", "--json").json["key"], "--json").json
    assert load_login().key == issued["key"] != person.key
    assert vouched("whoami").code == 0


def test_settings_are_changed_by_name(vouched):
    changed = vouched("settings", "agent_writes=reviewed", "max_age_days.plan=7", "--json").json
    assert (changed["agent_writes"], changed["max_age_days"]["plan"]) == ("reviewed", 7)
    assert vouched("project", "default_branch=2.0", "--json").json["default_branch"] == "2.0"


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        (("remember", "x", "-a", f"{PATH}:4-99"), 2, "outside"),
        (("remember", "x", "-a", "missing.py:1"), 2, "no such file"),
        (("remember", "x", "-a", "../secret.txt"), 2, "outside the checkout"),
        (("settings", "nonsense=1"), 2, "nonsense"),
        (("login", "--key", "vk_wrong", "URL"), 3, "not a Vouched key"),
        (("show", "c_none"), 4, "c_none"),
    ],
)
def test_a_failure_has_its_own_exit_code_and_names_the_cause(vouched, person, arguments, code, cause):
    ran = vouched(*(person.url if each == "URL" else each for each in arguments))
    assert (ran.code, cause in ran.err) == (code, True), ran.err
    assert load_login().key == person.key


def test_a_service_that_is_down_says_how_to_start_it(vouched):
    ran = vouched("login", f"http://127.0.0.1:{free_port()}", "--key", "any")
    assert (ran.code, "vouched serve" in ran.err) == (6, True)


def test_a_proposal_can_be_approved_in_part_and_reworded(vouched, person):
    changes = [{"op": "add", "claim": {"text": text}} for text in ("We deploy on Tusdays.", "Cats are liquid.")]
    item = person.post("/v1/proposals", project="shop", title="Two things", changes=changes)["review_item"]
    assert vouched("review", "approve", item, "--edit", "0=We deploy on Tuesdays.", "--except", "1").code == 0
    assert [claim["text"] for claim in vouched("claims", "--json").json["items"]] == ["We deploy on Tuesdays."]
