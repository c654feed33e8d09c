"""What a request leaves in the service's process is bounded. `benchmarks.hostile` measures the sum."""

import os
import sys

import pytest

from tests.truth.test_broken_pages import Shop
from vouched.platform import limits, long_text, memory
from vouched.platform.children import ChildFailed, Children
from vouched.rules.caching import per_file
from vouched.rules.truth import holding, tasks
from vouched_client.sync import sources

SIZES = {"cart": 600, "order": 600, "refund": 2000, "retry": 600}
FILES = [{"path": "a.py", "content": "RETRY_LIMIT = 25\n"}, {"path": "b.py", "content": "CART_LIMIT = 40\n"}]


def overrun(*_):
    raise ChildFailed("ran out of memory")


def bind(api):
    claim = api.remember("`RETRY_LIMIT` is 25, and `CART_LIMIT` is 40.", project="shop", page="limits.md")
    body = {"project": "shop", "statements": True, "links": [{"claim": claim["id"], "version": 1}], "files": FILES}
    return api.send("POST", "/v1/sync/mentions", json=body).json()


def test_what_files_declare_is_never_read_in_the_services_process(person, monkeypatch):
    monkeypatch.setattr(tasks, "Repository", None)
    monkeypatch.setattr(holding, "look", None)
    assert bind(person)["anchored"] == 2
    changed = [{"path": "a.py", "content": "RETRY_LIMIT = 30\n"}]
    (item,) = person.post("/v1/staleness/check", project="shop", files=changed)["items"]
    assert item["verdict"] == "stale" and "30" in item["reason"]


@pytest.mark.parametrize(
    ("target", "name", "value", "reason"),
    [
        (limits, "BOUND_CHARACTERS", 20, "more than 20 characters"),
        (limits, "BOUND_DECLARATIONS", 1, "more than 1 declarations"),
        (long_text._children, "run", overrun, "ran out of memory"),
    ],
)
def test_claims_wait_if_their_files_are_too_much(person, monkeypatch, target, name, value, reason):
    monkeypatch.setattr(target, name, value)
    linked = bind(person)
    assert linked["anchored"] == 0 and reason in linked["not_bound_because"]
    assert len(person.get("/v1/sync/mentions", project="shop", statements=True)["items"]) == 1


@pytest.fixture
def shop(tmp_path, person):
    files = {f"{name}.py": f"def open_{name}(): ...\n" + "#" * size for name, size in SIZES.items()}
    claims = "".join(f"Call `open_{name}` first.\n\n" for name in SIZES)
    shop = Shop.create(tmp_path / "shop", files | {"README.md": f"{claims}See `src/old.py`.\n", "src/old.py": ""})
    shop.api = person
    shop.commit({"src/old.py": None})
    return shop


def test_a_sync_splits_what_is_too_much_and_names_the_claim_that_never_fits(shop, monkeypatch):
    with monkeypatch.context() as lowered:
        lowered.setattr(limits, "BOUND_CHARACTERS", 1000)
        told = shop.run("sync").out
    assert "README.md: 1 claim. The source files have more than 1,000 characters." in told
    assert "3 of 5 claims" in told and told.count("src/old.py, which no longer exists") == 1
    assert "4 of 5 claims" in shop.run("sync").out


def test_a_claim_of_many_large_files_keeps_the_likeliest_for_each_word(monkeypatch):
    monkeypatch.setattr(sources, "_BYTES_PER_CLAIM", 25)
    files = sources.Sources({"a.py": b"cart = 100", "b.py": b"print(cart)", "c.py": b"order = 100"})
    files.learn(["cart", "order"])
    assert files.pick(["cart", "order"], [], []) == ["a.py", "c.py"]


def test_one_reply_gives_a_bounded_amount_of_similar_claims(person, monkeypatch):
    old = [person.remember(f"The {each} service is deployed on Mondays.", subject=each) for each in ("cart", "mail")]
    monkeypatch.setattr(limits, "SIMILAR_BYTES", len(old[0]["text"]))
    items = [{"text": f"The {each} service is deployed on Fridays.", "subject": each} for each in ("cart", "mail")]
    replies = person.post("/v1/claims/batch", items=items)["items"]
    assert [[claim["id"] for claim in each["similar"]] for each in replies] == [[old[0]["id"]], []]
    assert replies[1]["conflicts"] == [old[1]["id"]]


def test_files_are_remembered_by_their_size_and_the_last_whatever_its_size():
    made = []
    read = per_file(2500)(lambda content: made.append(content[0]) or content)
    for letter, size in [("a", 1000), ("b", 1000), ("a", 1000), ("c", 1000), ("b", 1000), ("d", 9000), ("d", 9000)]:
        read(letter * size)
    assert made == ["a", "b", "c", "b", "d"]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux tells a child's size.")
def test_an_idle_child_is_ended_only_if_it_has_grown():
    pool = Children()
    first = pool.run(os.getpid)
    memory.release_freed()
    assert pool.run(os.getpid) == first
    pool.run(exec, "import sys; sys.kept = bytearray(80 * 2**20)")
    assert pool.run(os.getpid) == first
    memory.release_freed()
    assert pool.run(os.getpid) != first
