"""Native parsers run where they can die."""

import contextvars
import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.client.tour import tour
from tests.repositories import SESSION, Repository
from tests.support import Api, eventually, serving
from vouched.platform import children
from vouched.platform.children import ON_BEHALF_OF, ChildFailed, Children
from vouched.rules import anchoring
from vouched.rules.anchoring import grammars
from vouched.rules.truth import tasks


def indented(depth):
    return "\t" * (depth // 8) + " " * (depth % 8)


HOSTILE = {
    "deep.py": "".join(f"{indented(depth)}if x:\n" for depth in range(600)) + f'{indented(600)}y = f"{{x}}"\n',
    "inline.yml": "- " * 3000,
    "deep.yml": "".join(f"{' ' * depth}a:\n" for depth in range(600)),
    "heredoc.rb": "x = <<" + "A" * 1019,
}


def check(api, path, content):
    (item,) = api.post("/v1/staleness/check", project="shop", files=[{"path": path, "content": content}])["items"]
    return item


def anchor(api, path, content, line=1):
    anchors = [{"path": path, "start": line, "end": line, "content": content}]
    return api.remember(f"See {path}.", project="shop", anchors=anchors)


def test_a_file_that_crashes_its_parser_is_unknown_and_no_one_else_notices(person, new_tenant):
    other, reader = new_tenant(), person.another("agent", "reader")
    anchor(other, "session.py", SESSION, 5)
    anchor(person, "deep.py", "x = 1\n")
    item = check(reader, "deep.py", "x = 1\n" + HOSTILE["deep.py"])
    assert item["verdict"] == "unknown" and "deep.py cannot be parsed: its parser crashed" in item["reason"]
    assert check(other, "session.py", "\n" + SESSION)["verdict"] == "fresh"
    assert check(reader, "deep.py", "x = 2\n")["verdict"] == "stale"


@pytest.mark.parametrize("path", HOSTILE)
def test_such_a_file_can_still_be_anchored_by_lines(person, path):
    content = f"first\n{HOSTILE[path]}\nb\n"
    anchor(person, path, content)
    assert check(person, path, "\n" + content)["verdict"] == "fresh"


def test_the_service_never_parses_in_its_own_process(new_services, person, tmp_path, monkeypatch):
    parsed = []
    monkeypatch.setattr(grammars, "Parser", parsed.append)
    repository = Repository.create(tmp_path / "shop", {"src/session.py": SESSION})
    with serving(new_services("shared", allowed_hosts=["127.0.0.1"], run_jobs=False)) as url:
        api = Api(url, person.key)
        tour(repository.memory(api), api, repository)
    assert parsed == []


@pytest.mark.parametrize(
    ("work", "cause"),
    [((os.abort,), "crashed"), ((sum, range(10**12)), "took too long"), ((bytearray, 2**30), "out of memory")],
)
def test_the_pool_recovers_from_a_crash_or_an_overrun(work, cause, monkeypatch):
    monkeypatch.setattr(children, "CPU_SECONDS", 0.2)
    pool = Children()
    first = pool.run(os.getpid)
    with pytest.raises(ChildFailed, match=cause):
        pool.run(*work)
    assert first != pool.run(os.getpid) == pool.run(os.getpid)


def test_one_tenants_slow_files_leave_a_child_for_the_others(tmp_path):
    pool, go = Children(), tmp_path / "go"
    os.mkfifo(go)

    def as_tenant(tenant, *work):
        ON_BEHALF_OF.set(tenant)
        return pool.run(*work)

    with ThreadPoolExecutor(3) as threads:
        slow = [threads.submit(as_tenant, "busy", go.read_text) for _ in range(3)]
        time.sleep(0.2)
        assert contextvars.Context().run(as_tenant, "quiet", abs, -1) == 1
        for done in range(1, 4):
            go.write_text("")
            eventually(lambda done=done: sum(each.done() for each in slow) == done)


def test_a_child_holds_no_setting_and_loads_no_model(monkeypatch):
    monkeypatch.setenv("VOUCHED_DATABASE_URL", "postgresql://secret")
    pool = Children()
    assert pool.run(anchoring.definitions, "a.py", SESSION) and pool.run(tasks.pack, "a.py", SESSION)
    assert pool.run(os.getenv, "VOUCHED_DATABASE_URL") is None
    loaded = pool.run(eval, "list(__import__('sys').modules)")
    assert not {"numpy", "onnxruntime", "sqlalchemy", "pydantic", "httpx"}.intersection(loaded)
