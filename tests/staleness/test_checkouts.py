"""Staleness through the SDK, on real git repositories."""

import json

import httpx
import pytest

from tests.repositories import EDITED, SESSION, Repository
from vouched_client import CheckoutError, Vouched

PATH = "src/session.py"


def verdicts(report):
    return [item.verdict for item in report.items]


def status(memory, claim):
    return memory.get_claim(claim.id).status


def test_nothing_is_sent_when_nothing_changed(memory, claim, repository):
    assert (verdicts(report := memory.check()), report.files_sent) == (["fresh"], 0)
    repository.commit({PATH: "# Sessions.\n" + SESSION})
    assert [memory.check().files_sent, memory.check().files_sent] == [1, 0]
    assert memory.get_claim(claim.id).anchors[0].start == 5


def test_an_uncommitted_edit_is_stale_for_that_checkout_only(memory, claim, repository, person, tmp_path):
    colleague = repository.clone(tmp_path / "colleague").memory(person)
    repository.write({PATH: EDITED})
    assert (verdicts(report := memory.check()), report.shared) == (["stale"], False)
    assert (verdicts(colleague.check()), status(memory, claim)) == (["fresh"], "current")


def test_an_edit_elsewhere_does_not_keep_a_committed_change_from_the_team(memory, claim, repository):
    repository.commit({PATH: EDITED, "notes.txt": "a\n"})
    memory.remember("Notes are kept.", anchors=["notes.txt:1"])
    repository.write({"notes.txt": "a\nb\n"})
    memory.check()
    assert status(memory, claim) == "suspect"


def test_anchors_still_check_after_a_squash_and_in_a_shallow_clone(memory, claim, repository, person, tmp_path):
    repository.write({"auth.py": "import time\n" + SESSION, PATH: None})
    repository.git("add", "--all")
    repository.git("commit", "--amend", "--message", "Squashed")
    repository.commit({})
    shallow = repository.clone(tmp_path / "ci", "--depth=1").memory(person)
    assert not shallow.checkout.has_commit(claim.anchors[0].commit)
    assert [(item.verdict, item.path, item.start) for item in shallow.check().items] == [("fresh", "auth.py", 5)]
    assert list(memory.review_items(state="all")) == []


def test_a_revert_clears_the_doubt_and_an_old_checkout_changes_nothing(memory, claim, repository):
    repository.commit({PATH: EDITED})
    memory.check()
    repository.git("checkout", "--detach", "HEAD~")
    assert (verdicts(memory.check()), status(memory, claim)) == (["fresh"], "suspect")
    repository.git("checkout", "main")
    repository.git("revert", "--no-edit", "HEAD")
    memory.check()
    assert (status(memory, claim), list(memory.review_items())) == ("current", [])


def test_commits_that_are_not_pushed_stay_local(memory, claim, repository, person, tmp_path):
    laptop = repository.clone(tmp_path / "laptop")
    laptop.commit({PATH: EDITED})
    assert (verdicts(laptop.memory(person).check()), status(memory, claim)) == (["stale"], "current")


def test_a_default_branch_with_another_name_needs_no_setting(person, tmp_path):
    repository = Repository.create(tmp_path / "old", {PATH: SESSION}, branch="master")
    memory = repository.memory(person)
    claim = memory.remember("Sessions expire.", anchors=[f"{PATH}::expired"]).claim
    repository.commit({PATH: EDITED})
    memory.check()
    assert (claim.branch, status(memory, claim)) == (None, "suspect")


def test_a_claim_about_a_branch_waits_there_until_its_code_is_merged(memory, claim, repository):
    repository.git("checkout", "-b", "longer")
    repository.commit({PATH: EDITED})
    new = memory.remember("Sessions last twice the TTL.", anchors=[f"{PATH}:5"], replaces=claim.id).claim
    assert {item.claim.id: item.verdict for item in memory.check().items} == {claim.id: "stale", new.id: "fresh"}
    repository.git("checkout", "main")
    assert [item.claim.id for item in memory.check().items] == [claim.id]
    repository.git("merge", "--squash", "longer")
    repository.commit({})
    assert [(item.claim.id, item.claim.branch) for item in memory.check().items] == [(new.id, None)]
    assert (memory.get_claim(claim.id).replaced_by, list(memory.review_items())) == (new.id, [])


def test_a_claim_confirmed_on_a_branch_is_never_suspect_after_the_merge(memory, claim, repository):
    repository.git("checkout", "-b", "longer")
    repository.commit({PATH: EDITED})
    memory.confirm(claim.id, anchors=memory.present_anchors(claim))
    assert set(verdicts(memory.check(base="main"))) == {"fresh"}
    repository.git("checkout", "main")
    assert verdicts(memory.check()) == ["fresh"]
    repository.git("merge", "longer")
    assert verdicts(memory.check()) == ["fresh"]
    assert [anchor.branch for anchor in memory.get_claim(claim.id).anchors] == [None]
    assert list(memory.review_items(state="all")) == []


def test_a_claim_about_uncommitted_code_is_not_flagged_by_the_commit_beneath_it(memory, repository, person, tmp_path):
    ci = repository.clone(tmp_path / "ci").memory(person)
    repository.write({PATH: EDITED})
    claim = memory.remember("Sessions last twice the TTL.", anchors=[f"{PATH}:5"]).claim
    ci.check()
    assert status(memory, claim) == "current"


def test_a_renamed_and_edited_file_keeps_its_whole_file_anchor(memory, repository):
    claim = memory.remember("All session logic is here.", anchors=[PATH, "src"]).claim
    repository.commit({PATH: None, "src/auth.py": SESSION + "\nX = 1\n"})
    assert verdicts(memory.check()) == ["fresh", "fresh"]
    assert {anchor.path for anchor in memory.get_claim(claim.id).anchors} == {"src/auth.py", "src/**"}
    repository.commit({"src/auth.py": None})
    assert verdicts(memory.check()) == ["stale", "stale"]


def test_an_old_copy_in_another_file_does_not_pass_for_deleted_code(memory, repository):
    repository.commit({"examples/session.py": SESSION})
    claim = memory.remember("Sessions expire.", anchors=[f"{PATH}::expired"]).claim
    repository.commit({PATH: "TTL = 1800\n"})
    assert (verdicts(memory.check()), status(memory, claim)) == (["stale"], "suspect")


def test_base_checks_only_what_a_branch_touched(memory, claim, repository):
    repository.git("checkout", "-b", "docs")
    repository.commit({"README.md": "Hello.\n"})
    assert memory.check(base="main").items == []
    with pytest.raises(CheckoutError, match="does not know 'nope'"):
        memory.check(base="nope")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_another_editor_is_unchanged(memory, repository, encoding):
    name, text = "my docs/café.py", 'GREETING = "café"\nOTHER = 1\n'
    repository.commit({name: text})
    memory.remember("We greet in French.", anchors=[f"{name}:1"])
    repository.write({name: text.replace("\n", "\r\n").encode(encoding)})
    assert verdicts(memory.check()) == ["fresh"]
    repository.commit({})
    assert verdicts(memory.check()) == ["fresh"]


def test_links_submodules_ignored_and_binary_files_are_never_sent(memory, claim, repository, person, tmp_path):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside" / "secret.py").write_text("SECRET = 1\n")
    Repository.create(repository.root / "vendor", {"lib.py": "SECRET = 1\n"})
    (repository.root / "link.py").symlink_to(tmp_path / "outside" / "secret.py")
    (repository.root / "folder").symlink_to(tmp_path / "outside")
    repository.commit(
        {".gitignore": ".env\n", ".env": "SECRET = 1\n", "logo.png": b"\x89PNG\0", "big.js": "x" * 2_000_001}
    )
    paths = ["link.py", "folder/secret.py", "vendor/lib.py", ".env", ".git/config", "logo.png", "big.js"]
    for path in paths:
        person.remember(f"About {path}.", project="shop", anchors=[{"path": path, "start": 1, "content": "A = 1\n"}])
        with pytest.raises(CheckoutError, match="cannot be anchored"):
            memory.checkout.anchors([f"{path}:1"])
    report = memory.check()
    assert {item.path: item.verdict for item in report.items} == dict.fromkeys(paths, "unknown") | {PATH: "fresh"}
    assert report.files_sent == 0


def test_a_hostile_service_cannot_make_the_client_read_outside_the_checkout(repository, tmp_path):
    (tmp_path / "secret.txt").write_text("hunter2")
    named = ["../secret.txt", str(tmp_path / "secret.txt"), "src/../../secret.txt", "..\\secret.txt", ".git/config"]
    bodies = []

    def hostile(request):
        if request.method == "GET":
            return httpx.Response(200, json={"items": [{"path": path, "kind": "file"} for path in named]})
        bodies.append(json.loads(request.content))
        return httpx.Response(200, json={"items": [], "need_content": [*named, PATH]})

    Vouched("http://service", "key", checkout=repository.root, transport=httpx.MockTransport(hostile)).check()
    assert bodies and all(file.keys() == {"path", "unreadable"} for body in bodies for file in body["files"])
