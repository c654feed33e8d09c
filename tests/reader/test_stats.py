from tests.command import vouched


def test_health_counts_what_needs_attention(person, agent, team, tmp_path):
    person.remember("Ravi likes cilantro.", project="shop")
    agent.post("/v1/staleness/check", project="shop", files=[{"path": "src/bare.py", "content": "x = 1\n"}])
    stats = person.get("/v1/stats", project="shop")
    assert (
        stats["claims"]
        == stats["history"][-1]["claims"]
        == {"current": 4, "suspect": 1, "contradicted": 2, "replaced": 0}
    )
    assert stats["trust"] == {"stated": 6, "checked": 1, "inferred": 0}
    assert (stats["queue"]["open"], stats["queue"]["ages"]["under a day"]) == (
        {"proposal": 1, "recheck": 1, "contradiction": 1},
        3,
    )
    shares = ("duplicate_claims", "undated_evidence", "unused_claims", "unchecked_anchors")
    assert [tuple(stats[name].values()) for name in shares] == [(1, 8), (3, 3), (6, 7), (0, 1)]
    assert [each["path"] for each in stats["bare_files"]] == ["src/bare.py"]
    assert "4 current, 1 suspect" in vouched(person, tmp_path, "status", "--project", "shop").out
    assert sum(person.get("/v1/stats")["claims"].values()) == 0


def test_history_shows_each_day_as_it_ended(person, superuser):
    claim = person.remember("We ship on Fridays.")
    person.post(f"/v1/claims/{claim['id']}/feedback", verdict="wrong")
    person.post(f"/v1/claims/{claim['id']}/retire")
    for table, column, days in (
        ("claims", "recorded_at", 3),
        ("doubts", "opened_at", 2),
        ("claim_versions", "recorded_at", 3),
    ):
        first = " AND version = 1" if table == "claim_versions" else ""
        superuser.execute(
            f"UPDATE {table} SET {column} = now() - %s * interval '1 day' WHERE tenant_id = %s{first}",
            [days, person.tenant],
        )
    days = [
        [status for status, count in day["claims"].items() if count]
        for day in person.get("/v1/stats", days=5)["history"]
    ]
    assert days == [[], ["current"], ["suspect"], ["suspect"], ["replaced"]]
