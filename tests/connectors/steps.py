from datetime import UTC, datetime

from tests.repositories import SESSION
from tests.support import eventually

GUIDE = "# Guide\n\n## Sessions\n\nSessions expire after 30 minutes.\n\n## Billing\n\nInvoices go out monthly.\n"
FILES = {"docs/guide.md": GUIDE, "src/session.py": SESSION}
SECRET = "a-webhook-secret-for-tests"


def status(person, connector):
    return person.get(f"/v1/connectors/{connector['id']}")


def round_of(person, connector, *, fails=False):
    """Its status after a round that began now."""
    now = datetime.now(UTC)
    person.post(f"/v1/connectors/{connector['id']}/run")

    def finished():
        found = status(person, connector)
        return found["last_run_at"] and datetime.fromisoformat(found["last_run_at"]) >= now and found

    found = eventually(finished, seconds=90)
    assert found["state"] == ("failing" if fails else "working"), found["last_error"]
    return found


def propose(agent, text, *, page="docs/guide.md", section="Billing", reason=None, title="Record a rule", **fields):
    claim = {"text": text, "page": page, "section": section, "citations": [{"text": f"Chat: {text}", "role": "user"}]}
    changes = [{"op": "add", "claim": claim | fields}]
    return agent.post("/v1/proposals", project="shop", title=title, reason=reason, changes=changes)


def item_of(person, proposal):
    return person.get(f"/v1/review/{proposal['review_item']}")


def claims_on(person, page="docs/guide.md"):
    return {claim["text"]: claim for claim in person.get(f"/v1/pages/{page}", project="shop")["claims"]}


def actor_of(person, action):
    """The name of whoever did the one thing of that kind in the audit log."""
    (entry,) = person.get("/v1/audit", action=action)["items"]
    return next(each["name"] for each in person.get("/v1/principals")["items"] if each["id"] == entry["actor"])
