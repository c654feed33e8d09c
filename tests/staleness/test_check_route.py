"""The check as a caller with no SDK sees it."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.repositories import EDITED, SESSION
from tests.support import at_once
from vouched.rules.anchoring import blob_id

PATH = "src/session.py"


def anchored(api, text="Sessions expire after the TTL.", start=4, end=5, **fields):
    anchor = {"path": PATH, "start": start, "end": end, "content": SESSION, "commit": "a1b2c3d4e5"}
    return api.remember(text, project="shop", anchors=[anchor], **fields)


def check(api, *files, **fields):
    sent = [{"path": PATH, "content": file} if isinstance(file, str) else file for file in files]
    return api.post("/v1/staleness/check", project="shop", files=sent, **fields)


def blob(content, path=PATH):
    return {"path": path, "blob": blob_id(content)}


def test_a_change_gives_a_reason_the_present_lines_and_one_recheck(person):
    claim = anchored(person)
    replies = at_once(6, lambda _: check(person, "\n" + EDITED, commit="c2", branch="main"))
    (item,) = replies[0]["items"]
    assert (item["verdict"], item["start"], item["end"], item["claim"]["status"]) == ("stale", 5, 6, "suspect")
    assert item["reason"].startswith("src/session.py changed since a1b2c3d")
    assert [(each["kind"], each["claims"], each["commit"]) for each in person.queue()] == [
        ("recheck", [claim["id"]], "c2")
    ]


def test_content_is_asked_for_once_for_the_whole_team(person, agent):
    claim = anchored(person)
    assert check(person, blob(SESSION))["items"][0]["verdict"] == "fresh"
    unseen = check(person, blob(EDITED), {"path": "other.py", "blob": "0" * 40}, commit="c2")
    assert (unseen["need_content"], unseen["items"][0]["verdict"]) == ([PATH], "unknown")
    check(person, EDITED, branch="feature")
    assert person.claim(claim)["status"] == "current"
    known = check(agent, blob(EDITED), commit="c2")
    assert (known["need_content"], known["items"][0]["claim"]["status"]) == ([], "suspect")
    assert "+    return now - session.started > TTL * 2" in person.queue()[0]["code"][0]["diff"]


def test_a_reader_cannot_plant_a_verdict_under_anothers_blob_id(person):
    anchored(person)
    check(person.another("agent", "reader"), blob(EDITED) | {"content": "\n" + SESSION})
    assert check(person, blob(EDITED))["need_content"] == [PATH]


@pytest.mark.parametrize("fields", [{"commit": "c2", "dirty": True}, {"commit": "c2", "branch": "try"}, {}])
def test_only_committed_code_of_the_default_branch_counts_for_the_team(person, fields):
    claim = anchored(person)
    reply = check(person, EDITED, **fields)
    assert (reply["items"][0]["verdict"], reply["shared"]) == ("stale", False)
    assert person.claim(claim)["status"] == "current"


def test_a_project_can_narrow_shared_checks_to_its_ci_key(person, agent):
    claim = anchored(person)
    assert not check(person.another("agent", "reader"), EDITED, commit="c2")["shared"]
    person.patch("/v1/projects/shop", shared_checks="mirror", default_branch="trunk")
    ci = person.another("agent", "writer", mirror=True)
    assert not check(agent, EDITED, commit="c2", branch="trunk")["shared"]
    assert not check(ci, EDITED, commit="c2", branch="main", default_branch="main")["shared"]
    assert person.claim(claim)["status"] == "current"
    check(ci, EDITED, commit="c2", branch="trunk")
    assert person.claim(claim)["status"] == "suspect"


@pytest.mark.parametrize("dated", [True, False])
def test_a_late_job_for_an_older_commit_changes_nothing(person, dated):
    claim = anchored(person)
    dates = [{"committed_at": f"2025-03-0{day}"} if dated else {} for day in (1, 2, 3)]
    if not dated:
        check(person, SESSION, commit="c1")
    check(person, EDITED, commit="c2", **dates[1])
    assert check(person, SESSION, commit="c1", **dates[0])["items"][0]["verdict"] == "fresh"
    assert person.claim(claim)["status"] == "suspect"
    check(person, SESSION, commit="c3", **dates[2])
    check(person, EDITED, commit="c2", **dates[1])
    assert (person.claim(claim)["status"], person.queue()) == ("current", [])


def test_code_is_followed_into_a_file_that_was_sent_as_a_blob_id(person):
    claim, moved = anchored(person), "import time\n" + SESSION
    gone = {"path": PATH, "deleted": True}
    first = check(person, gone, blob(moved, "auth.py"), commit="c2")
    assert (first["need_content"], person.queue(state="all")) == (["auth.py"], [])
    (item,) = check(person, gone, {"path": "auth.py", "content": moved}, commit="c2")["items"]
    assert (item["verdict"], item["path"], item["start"], item["moved_from"]) == ("fresh", "auth.py", 5, PATH)
    assert [(each["path"], each["start"]) for each in person.claim(claim)["anchors"]] == [("auth.py", 5)]
    assert check(person, blob(SESSION, "auth.py"))["items"][0]["start"] == 4


def test_whole_files_and_globs_route_and_go_stale_only_when_gone(person):
    for path in (PATH, "src/**/*.py"):
        person.remember(f"Look at {path}.", project="shop", anchors=[{"path": path}])
    assert [item["verdict"] for item in check(person, blob(EDITED), commit="c2")["items"]] == ["fresh", "fresh"]
    assert check(person, blob("", "docs/a.md"), commit="c2")["items"] == []
    gone = check(person, {"path": PATH, "deleted": True}, tree=["docs/a.md"], commit="c3")
    assert [item["claim"]["status"] for item in gone["items"]] == ["suspect", "suspect"]


def test_claims_about_the_lines_being_read_come_first_within_the_budget(person):
    far, near = anchored(person), anchored(person, "Renewing resets the clock.", 8, 9)
    reading = blob(SESSION) | {"lines": [9, 9]}
    assert [item["claim"]["id"] for item in check(person, reading)["items"]] == [near["id"], far["id"]]
    tight = check(person, reading, budget=35)
    assert ([item["claim"]["id"] for item in tight["items"]], tight["omitted"]) == ([near["id"]], 1)


def test_a_changed_constant_is_a_note(person):
    anchored(person)
    (item,) = check(person, SESSION.replace("1800", "60"), commit="c2")["items"]
    assert (item["verdict"], item["claim"]["status"]) == ("fresh", "current")
    assert item["notes"] == ["TTL, which this code names, changed since a1b2c3d."]


def test_a_shared_check_flags_a_private_claim_without_showing_it(person):
    claim, colleague = anchored(person, visibility="private"), person.another("person", "writer")
    assert check(colleague, blob(EDITED), commit="c2")["need_content"] == []
    assert colleague.get("/v1/staleness/paths", project="shop")["items"] == []
    assert check(colleague, EDITED, commit="c2")["items"] == []
    assert (person.claim(claim)["status"], colleague.queue()) == ("suspect", [])


def test_another_tenant_and_another_project_see_nothing(person, new_tenant):
    claim = anchored(person)
    assert check(new_tenant(), EDITED, commit="c2")["items"] == []
    limited = person.another("agent", "writer", projects=["other"])
    limited.refused(403, "/v1/staleness/check", project="shop", commit="c2", files=[{"path": PATH, "content": EDITED}])
    assert person.claim(claim)["status"] == "current"


@pytest.mark.parametrize(
    ("content", "cause"), [("\x00\x01", "binary"), ("x" * 2_100_000, "too large")], ids=["binary", "huge"]
)
def test_what_cannot_be_judged_is_unknown_and_changes_nothing(person, content, cause):
    claim = anchored(person)
    reply = check(person, content, commit="c2")
    assert (reply["items"][0]["verdict"], reply["need_content"]) == ("unknown", [])
    assert cause in reply["items"][0]["reason"]
    assert person.claim(claim)["status"] == "current"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"files": [{"path": "../x.py", "content": ""}]}, ".."),
        ({"files": [{"path": "/etc/passwd", "content": ""}]}, "absolute"),
        ({"files": [{"path": PATH}]}, "needs `content`"),
        ({"files": [{"path": PATH, "content": "", "deleted": True}]}, "not both"),
        ({"files": [blob("a"), blob("b")]}, "twice"),
        ({"files": [], "committed_at": (datetime.now(UTC) + timedelta(days=1)).isoformat()}, "future"),
    ],
)
def test_a_bad_check_is_refused_with_its_cause(person, fields, cause):
    assert cause in person.refused(422, "/v1/staleness/check", project="shop", **fields)["detail"]


def test_a_secret_in_changed_code_never_reaches_the_diff(person, superuser):
    anchored(person)
    token = "ghp_" + "aB3dE6gH9j" * 3 + "kL2mN5"
    check(person, SESSION.replace("> TTL", f'> ttl("{token}")'), commit="c2")
    assert "ttl(" in person.queue()[0]["code"][0]["diff"]
    for table in ("verdicts", "anchors"):
        assert not superuser.execute(f"SELECT 1 FROM {table} t WHERE t::text LIKE %s", [f"%{token}%"]).fetchall()


def test_opens_of_files_with_no_claims_are_counted(person, superuser):
    anchored(person)
    for file in (blob("", "bare.py"), blob("", "bare.py"), blob(SESSION)):
        check(person, file)
    counted = superuser.execute("SELECT path, opens FROM bare_opens WHERE tenant_id = %s", [person.tenant])
    assert counted.fetchall() == [("bare.py", 2)]


def test_an_edit_is_stale_at_once_whatever_other_files_the_request_names(person):
    anchor = {"path": "a.txt", "start": 2, "end": 2, "content": "one\ntwo\nthree\n"}
    person.remember("Two comes second.", project="shop", anchors=[anchor])
    reply = check(person, {"path": "a.txt", "content": "one\n2\nthree\n"}, blob("other", "b.txt"))
    assert (reply["need_content"], reply["items"][0]["verdict"]) == ([], "stale")
