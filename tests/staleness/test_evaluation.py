"""The demo and `vouched eval staleness`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.repositories import SESSION
from vouched.evaluation.cases import BadCases
from vouched.evaluation.staleness import cases, misleading, report
from vouched.evaluation.staleness.replay import replay
from vouched_client import Vouched

PATH = "src/session.py"


def test_the_demo_tells_its_story_and_leaves_nothing_behind(tmp_path):
    (temporary := tmp_path / "tmp").mkdir()
    command = [Path(sys.executable).with_name("vouched"), "demo"]
    done = subprocess.run(
        command, cwd=tmp_path, env=os.environ | {"TMPDIR": str(temporary)}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert all(word in done.stdout for word in ("replay", "restore", "none", "may be stale", "45 minutes", "ok:"))
    assert list(tmp_path.rglob("*")) == [temporary]


@pytest.fixture
def trials(person, repository):
    repository.commit({PATH: SESSION.replace("1800", "900").replace("now - ", "later - ")})
    drawn = cases.sample(repository.root, 10, 1, seed=0)
    assert {(case.start, case.truth) for case in drawn} == {(1, "changed"), (4, "changed"), (8, "unchanged")}
    return list(replay(Vouched(person.url, person.key, checkout=False), repository.root, drawn, 1.0, 0, lambda: None))


def test_each_system_is_scored_on_the_same_cases(trials):
    table = report.figures(trials, [])
    assert {name: (row["stale served unflagged"].mean, row["false alarms"].mean) for name, row in table.items()} == {
        "Vouched": (0, 0),
        "Markdown alone": (0, 0),
        "Similarity alone": (1, 0),
        "Whole-file hash": (0, 1),
    }
    assert table["Markdown alone"]["tokens of upkeep"].mean > 0


def test_a_model_is_misled_when_it_gives_the_old_value(trials, monkeypatch):
    def heeds_warnings(_client, url, json):
        notes = json["messages"][0]["content"].partition("What is")[0]
        answer = "UNKNOWN" if "stale" in notes else notes
        return httpx.Response(
            200, json={"choices": [{"message": {"content": answer}}]}, request=httpx.Request("POST", url)
        )

    monkeypatch.setattr(httpx.Client, "post", heeds_warnings)
    answers = list(misleading.ask(misleading.Model("http://model/v1", None, None), trials, repeats=2))
    assert (len(answers), {answer.trial.system for answer in answers if answer.misled}) == (8, {"Similarity alone"})


def test_cases_from_one_file_count_for_less_than_independent_ones():
    values = [1] * 50 + [0] * 50
    apart = report.estimate(enumerate(values), is_rate=True)
    together = report.estimate(((at // 25, value) for at, value in enumerate(values)), is_rate=True)
    assert together.high - together.low > 3 * (apart.high - apart.low)


def test_a_case_file_is_read_as_people_save_it_and_a_bad_one_names_its_fault(tmp_path):
    case = {
        "repo": "a/b",
        "old_commit": "a" * 40,
        "new_commit": "b" * 40,
        "path": PATH,
        "start": 1,
        "end": SESSION.count("\n"),
    }
    file = tmp_path / "cases.jsonl"
    file.write_bytes((json.dumps(case | {"truth": "changed"}) + "\r\n\r\n").encode("utf-16"))
    assert [each.truth for each in cases.read(file)] == ["changed"]
    file.write_text(json.dumps(case))
    with pytest.raises(BadCases, match="case 1 truth"):
        cases.read(file)
