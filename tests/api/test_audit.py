import psycopg
import pytest
from sqlalchemy import exc, text

from tests.support import at_once


def tamper(superuser, statement, *params):
    with superuser.transaction():
        superuser.execute("SET LOCAL session_replication_role = replica")
        superuser.execute(statement, params)


def test_the_log_says_who_did_what_and_holds_no_text(person, agent):
    (turn,) = person.capture("Xylophones are cheap.", source="xylophone-chat", subject="xylophonist", project="xylo")
    claim = agent.remember("Xylophones are cheap.", project="xylo", citations=[{"evidence": turn}])
    (entry,) = person.get("/v1/audit", record=claim["id"])["items"]
    assert (entry["action"], entry["actor"]) == ("claim.created", agent.get("/v1/me")["id"])
    assert [each["record"] for each in person.get("/v1/audit", source="xylophone-chat")["items"]] == [turn, claim["id"]]
    assert person.get("/v1/audit", actor=entry["actor"], action="claim")["items"] == [entry]
    assert person.get("/v1/audit", since="2999-01-01")["items"] == []
    assert "xylo" not in str(person.get("/v1/audit")).lower()


def test_concurrent_writers_leave_one_whole_chain(person):
    at_once(12, lambda index: person.capture(f"Turn {index}.", source=f"chat-{index}"))
    first = person.get("/v1/audit", limit=10)
    entries = first["items"] + person.get("/v1/audit", cursor=first["next_cursor"])["items"]
    assert [entry["number"] for entry in entries] == list(range(1, 16))
    assert person.get("/v1/audit/verify") | {"reason": None} == {
        "ok": True,
        "entries": 15,
        "head": entries[-1]["hash"],
        "broken_entry": None,
        "reason": None,
    }


@pytest.mark.parametrize("table", ["audit_entries", "audit_links"])
@pytest.mark.parametrize("statement", ["UPDATE {} SET tenant_id = tenant_id", "DELETE FROM {}", "TRUNCATE {}"])
def test_the_log_is_append_only_by_grant_and_by_trigger(person, services, superuser, table, statement):
    with (
        pytest.raises(exc.ProgrammingError, match="permission denied"),
        services.database.transaction(person.tenant) as session,
    ):
        session.execute(text(statement.format(table)))
    with pytest.raises(psycopg.errors.InsufficientPrivilege, match="append-only"):
        superuser.execute(statement.format(table))


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE audit_entries SET action = 'claim.approved' WHERE id = %s",
        "UPDATE audit_entries SET at = at + '1 ms' WHERE id = %s",
        "UPDATE audit_entries SET detail = '{}' WHERE id = %s",
        "DELETE FROM audit_entries WHERE id = %s",
    ],
)
def test_an_entry_that_a_superuser_altered_is_named(person, superuser, statement):
    (entry,) = person.get("/v1/audit", record=person.remember("Port 8080.")["id"])["items"]
    person.remember("We deploy on Tuesdays.")
    tamper(superuser, statement, entry["id"])
    verdict = person.get("/v1/audit/verify")
    assert (verdict["ok"], verdict["broken_entry"]) == (False, entry["id"])


def test_a_log_cut_short_shows_against_a_saved_head(person, superuser):
    (entry,) = person.get("/v1/audit", record=person.remember("Port 8080.")["id"])["items"]
    assert person.get("/v1/audit/verify", head=entry["hash"])["ok"]
    tamper(superuser, "DELETE FROM audit_entries WHERE id = %s", entry["id"])
    tamper(superuser, "DELETE FROM audit_links WHERE entry_id = %s", entry["id"])
    assert not person.get("/v1/audit/verify", head=entry["hash"])["ok"]


def test_only_a_reviewer_can_browse_the_entries_about_end_users(person, agent):
    claim = person.remember("Ravi is allergic to peanuts.", subject="ravi")
    assert claim["id"] in str(person.another("person", "reviewer").get("/v1/audit"))
    assert claim["id"] not in str(agent.get("/v1/audit"))
    assert "peanuts" not in person.another("person", "reader").send("GET", "/ui/audit").text
    assert agent.get("/v1/audit", record=claim["id"])["items"]
