import json
import os
import pty
import subprocess
import tomllib
from pathlib import Path

import pytest

from tests.agents.playing import VOUCHED, ClaudeCode, captured
from tests.command import vouched
from tests.repositories import SESSION, Repository
from tests.support import Api, free_port
from vouched_client import Checkout, agent_keys
from vouched_client.login import save_login

SIGNED_IN = Api("", "")
ALL = ("--agent", "claude-code", "--agent", "cursor", "--agent", "codex")
THEIRS = {
    ".claude/settings.json": '\ufeff{\r\n\t"model": "é", "hooks": {"Stop": [{"hooks": [{"command": "beep"}]}]}\r\n}',
    ".mcp.json": '{"mcpServers": {"other": {"command": "other"}}}',
    ".cursor/hooks.json": '{"version": 1, "hooks": {}}',
    ".codex/config.toml": '# Ours\nmodel = "large"',
}


@pytest.fixture(autouse=True)
def _signed_in(person, monkeypatch):
    save_login(person.url, person.key)
    monkeypatch.setenv("PATH", str(Path(VOUCHED).parent), prepend=os.pathsep)
    monkeypatch.setattr(agent_keys, "person_is_typing", lambda: False)


def run(repository, *arguments):
    return vouched(SIGNED_IN, repository.root, *arguments)


def files(repository):
    found = (path for path in repository.root.rglob("*") if ".git" not in path.parts)
    return {path: path.is_file() and path.read_bytes() for path in found}


def test_one_command_takes_an_agent_from_nothing_to_contents_claims_and_evidence(person, tmp_path):
    documents = {"src/session.py": SESSION, "docs/auth.md": "# Auth\n\nExpiry is decided in `src/session.py`.\n"}
    repository = Repository.create(tmp_path / "shop", documents, branch="trunk")
    coder = ClaudeCode(repository)
    assert coder.start() == "", "hooks never use the saved login"
    offered = run(repository, "init").out
    assert all(words in offered for words in ("Captured: your prompts", "Read by: you and your agents", "--adopt"))
    assert run(repository, "init", "--adopt", "--json").json["adopted"] == ["docs/auth.md"]
    assert person.get("/v1/projects/shop")["settings"]["default_branch"] == "trunk"
    assert "docs/auth.md" in coder.start()
    assert "Expiry is decided" in coder.read("src/session.py")
    coder.stop("Done.")
    assert len(captured(person, coder)) == 2
    assert run(repository, "doctor", "--json").json["ok"]


def test_init_leaves_other_settings_alone_can_run_twice_and_can_be_undone(repository, person):
    repository.commit(THEIRS)
    before = files(repository)
    assert len(run(repository, "init", *ALL, "--json").json["changed"]) == 6
    after, key = files(repository), agent_keys.find(Checkout(repository.root))
    claude = json.loads(after[repository.root / ".claude/settings.json"])
    commands = [hook["command"] for entry in claude["hooks"]["Stop"] for hook in entry["hooks"]]
    assert (claude["model"], commands) == ("é", ["beep", "vouched hook claude-code"])
    assert list(json.loads(after[repository.root / ".mcp.json"])["mcpServers"]) == ["other", "vouched"]
    codex = tomllib.loads(after[repository.root / ".codex/config.toml"].decode())
    assert (codex["model"], codex["mcp_servers"]["vouched"]["args"]) == ("large", ["mcp"])
    assert "vk_" not in str(after) and agent_keys.path_of("shop").stat().st_mode & 0o777 == 0o600

    assert run(repository, "init", *ALL, "--json").json["key_id"] == key.id
    assert files(repository) == after
    assert run(repository, "init", "--undo", "--json").json["revoked"] == key.id
    assert files(repository) == before
    Api(person.url, key.key).refused(401, "/v1/me", "GET")


def test_undo_keeps_what_was_added_since(repository):
    run(repository, "init")
    path = repository.root / ".claude/settings.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"model": "large"}))
    run(repository, "init", "--undo")
    assert json.loads(path.read_text()) == {"model": "large"}


@pytest.mark.parametrize("broken", ['{"hooks": ', "[]", '{"hooks": {"Stop": 7}}'])
def test_settings_that_cannot_be_read_stop_init_before_any_change(broken, repository, person):
    repository.write({".claude/settings.json": broken})
    before = files(repository)
    ran = run(repository, "init")
    assert ran.code == 2 and ".claude/settings.json cannot be read" in ran.err
    assert files(repository) == before and len(person.get("/v1/keys")["items"]) == 1


def test_a_teammate_needs_only_login_and_init(repository, claim, person, tmp_path, monkeypatch):
    run(repository, "init")
    repository.commit({})
    clone, grace = repository.clone(tmp_path / "grace"), person.another("person", "writer", name="grace")
    monkeypatch.setenv("VOUCHED_CONFIG_DIR", str(tmp_path / "grace-config"))
    run(clone, "login", grace.url, "--key", grace.key)
    assert run(clone, "init", "--json").json["changed"] == []
    assert claim.text in ClaudeCode(clone).read("src/session.py")
    assert run(clone, "whoami", "--json").json["owner"] == grace.get("/v1/me")["id"]


def test_an_agents_shell_acts_as_the_agent_and_a_terminal_as_the_person(repository, claim):
    run(repository, "init")
    stored = run(repository, "remember", "Renewing restarts it.", "--anchor", "src/session.py:8-9", "--json").json
    assert (stored["claim"]["trust"], stored["claim"]["author"]["kind"]) == ("checked", "agent")
    item = run(repository, "retire", claim.id, "--json").json["review_item"]
    assert run(repository, "review", "approve", item).code == 3

    def kind(stdin, **marks):
        environment = {name: os.environ[name] for name in ("PATH", "VOUCHED_CONFIG_DIR")} | marks
        command = [VOUCHED, "whoami", "--json"]
        done = subprocess.run(command, cwd=repository.root, env=environment, stdin=stdin, capture_output=True)
        return json.loads(done.stdout)["kind"]

    screen, terminal = pty.openpty()
    assert [kind(subprocess.DEVNULL), kind(terminal), kind(terminal, CURSOR_AGENT="1")] == ["agent", "person", "agent"]
    os.close(screen)
    os.close(terminal)


def test_doctor_names_each_fault_and_its_remedy(repository, person):
    def faults(api=SIGNED_IN):
        ran = vouched(api, repository.root, "doctor", "--json")
        found = {each["about"]: each["detail"] for each in json.loads(ran.out)["findings"] if each["state"] == "broken"}
        assert ran.code == bool(found)
        return found

    assert set(faults()) == {"agents", "key"}
    key = run(repository, "init", "--json").json["key_id"]
    assert "act as a person" in faults(person)["key"]
    assert "No reply" in faults(Api(f"http://127.0.0.1:{free_port()}", person.key))["service"]
    person.delete(f"/v1/keys/{key}")
    repository.write({".mcp.json": None})
    assert "vouched init" in faults()["key"] and ".mcp.json" in faults()["Claude Code"]
    run(repository, "init")
    assert faults() == {}
