from datetime import UTC, datetime, timedelta

from tests.support import Api, serving


def key_id(api):
    return api.get("/v1/me")["key"]


def test_a_key_is_shown_once_and_stored_only_as_a_hash(person, superuser):
    body = {"name": "bot", "kind": "agent", "role": "writer"}
    made, retried = (person.send("POST", "/v1/keys", json=body, headers={"Idempotency-Key": "k"}).json() for _ in "12")
    assert made == retried
    secret = made["key"].rpartition("_")[2]
    assert secret not in str(person.get("/v1/keys"))
    for table in ("keys", "receipts", "audit_entries"):
        assert not superuser.execute(f"SELECT 1 FROM {table} t WHERE t::text LIKE %s", [f"%{secret}%"]).fetchone()


def test_a_revoked_key_stops_on_every_replica_at_once(person, agent, new_services):
    with serving(new_services("shared", run_jobs=False)) as replica:
        elsewhere = Api(replica, agent.key)
        person.delete(f"/v1/keys/{key_id(elsewhere)}")
        assert elsewhere.refused(401, "/v1/me", "GET")["code"] == "key_revoked"


def test_a_key_expires_and_cannot_make_one_that_outlives_it(person, superuser):
    end = (datetime.now(UTC) + timedelta(days=1)).isoformat()
    guest = person.another("person", "writer", expires_at=end)
    made = guest.post("/v1/keys", principal=guest.get("/v1/me")["id"])
    assert datetime.fromisoformat(made["expires_at"]) == datetime.fromisoformat(end)
    superuser.execute("UPDATE keys SET expires_at = now() WHERE id = %s", [key_id(guest)])
    assert guest.refused(401, "/v1/me", "GET")["code"] == "key_expired"


def test_rotation_keeps_the_principal_and_ends_the_old_key(person, agent):
    before = agent.get("/v1/me")
    kept = Api(person.url, person.post(f"/v1/keys/{before['key']}/rotate", grace_seconds=60)["key"])
    assert agent.get("/v1/me")["id"] == kept.get("/v1/me")["id"] == before["id"]
    person.post(f"/v1/keys/{key_id(kept)}/rotate")
    kept.refused(401, "/v1/me", "GET")


def test_no_one_grants_more_than_they_hold(person):
    writer = person.another("person", "writer")
    assert writer.another("agent", "writer").get("/v1/me")["owner"] == writer.get("/v1/me")["id"]
    for wanted in (
        {"kind": "agent", "role": "reviewer"},
        {"kind": "person", "role": "reader"},
        {"kind": "agent", "role": "writer", "mirror": True},
        {"kind": "agent", "role": "writer", "owner": "team"},
        {"principal": person.get("/v1/me")["id"]},
    ):
        writer.refused(403, "/v1/keys", name="more", **wanted)
    writer.refused(403, f"/v1/keys/{key_id(person)}", "DELETE")
    writer.refused(403, f"/v1/principals/{writer.get('/v1/me')['id']}", "PATCH", role="admin")


def test_an_agent_falls_with_its_owner_but_the_teams_does_not(person):
    owner = person.another("person", "admin")
    own, teams = owner.another("agent", "reviewer"), owner.another("agent", "reviewer", owner="team")
    path = f"/v1/principals/{owner.get('/v1/me')['id']}"
    person.patch(path, role="reader")
    assert own.get("/v1/me")["role"] == "reader"
    person.delete(path)
    own.refused(401, "/v1/me", "GET")
    assert teams.get("/v1/me")["role"] == "reviewer"


def test_the_last_admin_cannot_be_removed(person):
    assert person.refused(409, f"/v1/principals/{person.get('/v1/me')['id']}", "DELETE")["code"] == "last_admin"


def test_settings_change_field_by_field(person):
    person.patch("/v1/settings", max_age_days={"plan": 3})
    settings = person.patch("/v1/settings", strictness="strict")
    assert (settings["strictness"], settings["max_age_days"]["plan"], settings["max_age_days"]["preference"]) == (
        "strict",
        3,
        180,
    )
