import asyncio
import contextlib
import io
import json
import stat

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.command import vouched
from vouched_client import AsyncVouched, UnreadableFile
from vouched_client.importing import statements

FAQ = 'Question,Answer,Date\nWhich cards?,"Visa, Amex.",2026-03-14\nOù est le café ?,Au deuxième.,2026-01-02\n'
FORMS = {
    "excel": FAQ.replace("\n", "\r\n").encode("utf-8-sig"),
    "windows": FAQ.encode("cp1252"),
    "tabs": FAQ.replace(",", "\t").replace('"Visa\t', '"Visa,').encode("utf-16"),
    "european": (
        "FAQ 2026;;\n\nquestion;answer;date\nWhich cards?;Visa, Amex.;14.03.2026\n"
        ";;\nOù est le café ?;Au deuxième.;2.1.26"
    ).encode(),
    "american": FAQ.replace("2026-03-14", "3/14/2026").replace("2026-01-02", "1/2/2026 12:00 AM").encode(),
    "lines": '{"q": "Which cards?", "a": "Visa, Amex.", "date": "14 March 2026"}\n\n'
    '{"question": "Où est le café ?", "text": "Au deuxième.", "occurredAt": "2026-01-02"}'.encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_file_as_people_save_it_gives_the_same_claims(form):
    assert [row.claim for row in statements.read(FORMS[form], {})] == [
        row.claim for row in statements.read(FAQ.encode(), {})
    ]


def test_a_date_that_reads_two_ways_is_not_guessed():
    with pytest.raises(UnreadableFile, match=r"line 2.*--dates"):
        statements.read(b"text,date\nPort 80.,01/02/2026\n", {})
    assert (
        statements.read(b"text,date\nPort 80.,01/02/2026\n", {}, False)[0].claim["occurred_at"].startswith("2026-01-02")
    )


@settings(max_examples=400, derandomize=True)
@given(
    st.binary()
    | st.lists(st.sampled_from([*'{}[]",;:\t\n\r \\0/', "text", "date", "results", "1e999", "99999", "é", "null"]))
    .map("".join)
    .map(str.encode)
)
def test_any_file_is_read_or_refused(data):
    with contextlib.suppress(UnreadableFile):
        assert all(bool(row.fault) != bool(row.claim) for row in statements.read(data, {}))


def test_refused_rows_are_named_the_rest_load_and_a_second_run_adds_nothing(person, tmp_path):
    (tmp_path / "faq.csv").write_text(
        "text,kind\nWe ship on Fridays.,\nTea is free.,rumour\n,fact\nPort is 80.,Decision\n"
    )
    first, second = (vouched(person, tmp_path, "import", "faq.csv", "--json") for _ in "12")
    assert (first.code, sorted(each["row"] for each in json.loads(first.out)["refused"])) == (1, ["line 3", "line 4"])
    assert [json.loads(each.out)["outcomes"] for each in (first, second)] == [{"created": 2}, {"duplicate": 2}]
    assert (
        len(vouched(person, tmp_path, "undo", "--source", "import:faq.csv", "--yes", "--json").json["withdrawn"]) == 2
    )


def test_mem0s_memories_keep_their_user_and_date(person, agent, tmp_path):
    memory = {
        "id": "1",
        "memory": "Likes green tea",
        "user_id": "u1",
        "created_at": "2026-03-14T10:00:00-07:00",
        "updated_at": None,
    }
    (tmp_path / "mem0.json").write_text(json.dumps({"results": [memory]}, indent=2))
    assert vouched(agent, tmp_path, "import", "mem0.json").code == 3
    assert vouched(person, tmp_path, "import", "mem0.json").code == 0
    assert not person.get("/v1/claims")["items"]
    (claim,) = person.get("/v1/claims", subject="u1")["items"]
    assert (claim["text"], claim["occurred_at"]) == ("Likes green tea", "2026-03-14T17:00:00Z")


def test_an_export_is_private_to_its_maker_and_loads_elsewhere(person, agent, new_tenant, tmp_path):
    claim, other = person.remember("We ship on Fridays."), new_tenant()
    assert vouched(person, tmp_path, "export", "team.jsonl").code == 0
    assert vouched(agent, tmp_path, "export", "team.jsonl").code == 3
    assert [(each.name, stat.S_IMODE(each.stat().st_mode)) for each in tmp_path.glob("team*")] == [
        ("team.jsonl", 0o600)
    ]
    assert vouched(other, tmp_path, "import", "team.jsonl", "--json").json["stored"]["claim"] == 1
    assert other.claim(claim)["text"] == claim["text"]


def test_the_async_client_exports_and_imports(person, new_tenant):
    person.remember("We ship on Fridays.")

    async def move():
        file = io.BytesIO()
        async with AsyncVouched(person.url, person.key) as old, AsyncVouched(person.url, new_tenant().key) as new:
            await old.export_to(file)
            file.seek(0)
            return await new.import_from(file)

    assert asyncio.run(move()).stored["claim"] == 1


def test_forget_is_a_dry_run_until_it_is_agreed_to(person, tmp_path):
    claim = person.remember("Wants paper invoices.", subject="u1")
    assert "This would erase 1 claim" in vouched(person, tmp_path, "forget", "--subject", "u1").out
    assert person.claim(claim)
    assert "Erased 1 claim" in vouched(person, tmp_path, "forget", "--subject", "u1", "--yes").out
    person.refused(404, f"/v1/claims/{claim['id']}", "GET")


def test_a_saved_head_shows_that_the_log_was_cut(person, superuser, tmp_path):
    person.remember("We ship on Fridays.")
    saved = vouched(person, tmp_path, "audit", "verify", "--json").json
    with superuser.transaction():
        superuser.execute("SET LOCAL session_replication_role = replica")
        last = "DELETE FROM audit_links WHERE tenant_id = %s AND number = %s RETURNING entry_id"
        entry = superuser.execute(last, [person.tenant, saved["entries"]]).fetchone()
        superuser.execute("DELETE FROM audit_entries WHERE id = %s", entry)
    assert vouched(person, tmp_path, "audit", "verify").code == 0
    assert vouched(person, tmp_path, "audit", "verify", "--head", saved["head"]).code == 1
