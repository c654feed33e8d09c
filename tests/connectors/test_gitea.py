"""Against a real Gitea. `bot` is the connector's account, and `rita` reviews."""

import secrets
from base64 import b64decode, b64encode

import pytest

from tests.command import vouched
from tests.connectors import servers
from tests.connectors.steps import FILES, GUIDE, SECRET, actor_of, claims_on, item_of, propose, round_of, status
from tests.repositories import EDITED, SESSION
from tests.support import HTTP, eventually


@pytest.fixture(scope="module")
def gitea():
    with servers.gitea() as running:
        yield running


class Repository:
    def __init__(self, url, tokens):
        self.url, self.tokens, self.name = url, tokens, f"rita/shop-{secrets.token_hex(3)}"
        self._api("POST", "/user/repos", name=self.name[5:], private=True, default_branch="trunk")
        self.call("PUT", "/collaborators/bot", permission="write")
        self.commit(FILES, new=True)

    def _api(self, method, path, **body):
        headers = {"Authorization": f"Bearer {self.tokens['rita']}"}
        return HTTP.request(method, f"{self.url}/api/v1{path}", headers=headers, json=body or None)

    def call(self, method, path, /, **body):
        reply = self._api(method, f"/repos/{self.name}{path}", **body)
        assert reply.is_success, reply.text
        return reply.json() if "json" in reply.headers.get("content-type", "") and reply.content else reply.text

    def read(self, path, branch="trunk"):
        return b64decode(self.call("GET", f"/contents/{path}?ref={branch}")["content"]).decode()

    def commit(self, files, branch="trunk", *, new=False):
        changes = [
            {"path": path, "content": b64encode(text.encode()).decode(), "operation": "create" if new else "update"}
            | ({} if new else {"sha": self.call("GET", f"/contents/{path}?ref={branch}")["sha"]})
            for path, text in files.items()
        ]
        self.call("POST", "/contents", branch=branch, message="Change", files=changes)

    def pulls(self, state="open"):
        return sorted(self.call("GET", f"/pulls?state={state}"), key=lambda pull: pull["number"])

    def merge(self, pull, how="squash"):
        # Gitea refuses until it has checked the branch, which it does in the background.
        eventually(lambda: self._api("POST", f"/repos/{self.name}/pulls/{pull['number']}/merge", Do=how).is_success)

    def connect(self, person, **settings):
        settings = {"url": self.url, "repository": self.name, "gather_seconds": 0, "poll_seconds": 3600} | settings
        credentials = {"token": self.tokens["bot"], "webhook_secret": SECRET}
        connector = person.post(
            "/v1/connectors", kind="gitea", project="shop", settings=settings, credentials=credentials
        )
        eventually(lambda: status(person, connector)["state"] != "new")
        assert status(person, connector)["last_error"] is None
        return connector


@pytest.fixture
def repository(gitea):
    return Repository(*gitea)


def test_merging_on_gitea_approves_a_proposal_in_the_name_of_whoever_merged(repository, person, agent):
    connector = repository.connect(person)
    assert set(claims_on(person)) == {"Sessions expire after 30 minutes.", "Invoices go out monthly."}
    anchor = {"path": "src/session.py", "start": 4, "end": 5, "content": SESSION}
    proposal = propose(agent, "Refunds take five days.", reason="Support asked twice.\n/close @rita", anchors=[anchor])
    propose(agent, "My own shortcut is Ctrl+K.", visibility="private")
    round_of(person, connector)

    (pull,) = repository.pulls()
    diff = repository.call("GET", f"/pulls/{pull['number']}.diff").splitlines()
    assert [line for line in diff if line[:1] in "+-" and line[1:2] not in "+-"] == ["+Refunds take five days."]
    assert all(part in pull["body"] for part in ("Support asked twice.", "a conversation", "src/session.py:4-5"))
    assert not any(part in pull["body"] for part in ("Chat:", "Ctrl+K", "@rita", "\n/close"))
    assert item_of(person, proposal)["links"] == [pull["html_url"]]

    repository.merge(pull)
    round_of(person, connector)
    claim = claims_on(person)["Refunds take five days."]
    assert (claim["author"]["name"], claim["approved_by"]["name"]) == ("writer agent", "rita on gitea")
    assert claim["citations"] and [each["path"] for each in claim["anchors"]] == ["src/session.py"]
    assert item_of(person, proposal)["decided_by"]["name"] == actor_of(person, "proposal.merged") == "rita on gitea"
    assert len(repository.pulls("all")) == 1


def test_a_reviewers_edits_on_gitea_are_what_is_approved(repository, person, agent):
    connector = repository.connect(person, gather_seconds=3600)
    kept, struck = (
        propose(agent, "Refunds take five days."),
        propose(agent, "Coupons never expire.", section="Sessions"),
    )
    round_of(person, connector)
    assert repository.pulls() == []
    person.patch(f"/v1/connectors/{connector['id']}", settings={"gather_seconds": 0})
    round_of(person, connector)

    (pull,) = repository.pulls()
    assert "Coupons never expire." in repository.read("docs/guide.md", pull["head"]["ref"])
    repository.commit({"docs/guide.md": f"{GUIDE}\nRefunds take seven working days.\n"}, pull["head"]["ref"])
    repository.merge(pull, "merge")
    round_of(person, connector)
    claims = claims_on(person)
    assert claims.keys() - GUIDE.splitlines() == {"Refunds take seven working days."}
    assert "conversation" in {
        each["source"]["kind"] for each in claims["Refunds take seven working days."]["citations"]
    }
    assert [item_of(person, each)["decision"] for each in (kept, struck)] == ["approve", "reject"]


def test_closing_on_gitea_rejects_and_deciding_in_vouched_closes(repository, person, agent):
    connector = repository.connect(person)
    rejected = propose(agent, "Refunds take five days.")
    round_of(person, connector)
    repository.call("PATCH", "/pulls/1", state="closed")
    decided, waiting = propose(agent, "Coupons never expire."), propose(agent, "Prices include tax.")
    round_of(person, connector)
    assert item_of(person, rejected)["decision"] == "reject"
    assert actor_of(person, "proposal.rejected") == "rita on gitea"
    assert "Refunds take five days." not in claims_on(person)

    person.decide(decided["review_item"], "reject")
    (again,) = eventually(lambda: [pull for pull in repository.pulls() if pull["number"] == 3])
    assert [pull["state"] for pull in repository.pulls("all")] == ["closed", "closed", "open"]
    assert "Prices include tax." in again["body"] and "Coupons" not in again["body"]
    assert item_of(person, waiting)["state"] == "open"


def test_a_push_to_gitea_makes_a_claim_suspect_by_webhook(repository, person, url):
    connector = repository.connect(person)
    config = {"url": url + connector["webhook_url"], "content_type": "json", "secret": SECRET}
    repository.call("POST", "/hooks", type="gitea", active=True, events=["push", "pull_request"], config=config)
    anchor = {"path": "src/session.py", "start": 4, "end": 5, "content": SESSION}
    claim = person.remember("A session expires after TTL.", project="shop", anchors=[anchor])

    repository.commit({"src/session.py": EDITED, "docs/guide.md": GUIDE.replace("monthly.", "from `renew()`.")})
    eventually(lambda: person.claim(claim)["status"] == "suspect")
    assert [each["path"] for each in claims_on(person)["Invoices go out from `renew()`."]["anchors"]] == [
        "src/session.py"
    ]
    assert status(person, connector)["last_webhook_at"]


def test_a_proposal_about_unmerged_code_waits_until_gitea_has_that_code(repository, person, agent):
    connector = repository.connect(person)
    anchor = {"path": "src/session.py", "start": 4, "end": 5, "content": EDITED, "branch": "longer-sessions"}
    propose(agent, "Sessions last twice the TTL.", anchors=[anchor])
    round_of(person, connector)
    assert repository.pulls() == []

    repository.commit({"src/session.py": EDITED})
    round_of(person, connector)
    repository.merge(*repository.pulls())
    round_of(person, connector)
    claim = claims_on(person)["Sessions last twice the TTL."]
    assert (claim["status"], claim["branch"]) == ("current", None)


def test_a_gitea_pull_request_stays_mergeable_when_another_takes_its_place(repository, person, agent):
    connector = repository.connect(person)
    for text in ("Refunds take five days.", "Prices include tax."):
        propose(agent, text)
        round_of(person, connector)
    for pull in repository.pulls():
        repository.merge(pull)
        round_of(person, connector)
    assert repository.read("docs/guide.md") == f"{GUIDE}\nRefunds take five days.\n\nPrices include tax.\n"
    assert person.queue() == []


def test_the_command_line_connects_gitea_and_shows_its_status(repository, person, tmp_path):
    (tmp_path / "token").write_bytes(b"\xef\xbb\xbf" + repository.tokens["bot"].encode() + b"\r\n")
    arguments = ("connect", "gitea", f"url={repository.url}", "--project", repository.name)
    refused = vouched(person, tmp_path, *arguments, "token=not-the-token")
    assert refused.code == 2 and "Check the credentials" in refused.err and "not-the-token" not in refused.err

    made = vouched(person, tmp_path, *arguments, "token=@token")
    assert "default branch is trunk" in made.out and f"{person.url}/v1/webhooks/" in made.out
    eventually(lambda: vouched(person, tmp_path, "connectors").out.startswith("working gitea"))
    assert (
        vouched(person, tmp_path, "connectors", "set", "gitea", "max_open=1", "--json").json["settings"]["max_open"]
        == 1
    )
    assert vouched(person, tmp_path, "connectors", "pause", "gitea", "--json").json["state"] == "paused"
    assert vouched(person, tmp_path, "connectors", "remove", "gitea").code == 0
    assert vouched(person, tmp_path, "connectors", "--json").json == {"items": []}
