"""What a request leaves in the service's process is bounded. `benchmarks.hostile` measures the sum."""

import os
import sys

import pytest

from vouched.platform import limits, long_text, memory
from vouched.platform.children import ChildFailed, Children
from vouched.rules.caching import per_file
from vouched.rules.truth import holding, tasks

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


@pytest.mark.parametrize("limit", ["BOUND_CHARACTERS", "BOUND_DECLARATIONS"])
def test_files_past_the_limit_are_left_out_of_the_binding(person, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    assert bind(person)["anchored"] == 1


def test_claims_wait_for_the_next_sync_if_their_child_cannot_finish(person, monkeypatch):
    monkeypatch.setattr(long_text._children, "run", overrun)
    assert "2 files ran out of memory" in bind(person)["detail"]
    assert len(person.get("/v1/sync/mentions", project="shop")["items"]) == 1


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
