"""Vouched beside agent-memory-sdk and a cosine threshold, on the same cases and with the same embedding model.

python -m benchmarks.peers FOLDER ENVIRONMENT

FOLDER holds sets in the format of `vouched eval`. The peer is installed from PyPI into the folder ENVIRONMENT, once.
"""

import json
import subprocess
import sys
import venv
from pathlib import Path

from vouched.evaluation import runner
from vouched.evaluation.cases import Cases, load
from vouched.evaluation.report import Summary
from vouched.evaluation.runner import Run, judge
from vouched.evaluation.scratch import scratch_service
from vouched.platform.models import DEFAULT_EMBEDDING, Models
from vouched.platform.models.files import prepared
from vouched.platform.settings import Settings

PEER = ["agent-memory-sdk==0.1.5", "sqlite-vec", "pysqlite3-binary; sys_platform == 'linux'"]
REPLAY_COSINE, RESTORE_COSINE = 0.95, 0.7
MEASURES = ("wrong replay", "wrong use", "right use")


def peer_python(folder: Path) -> Path:
    python, ready = folder / "bin" / "python", folder / "ready"
    if not ready.exists():
        venv.create(folder, with_pip=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *PEER], check=True)
        ready.touch()
    return python


def scored(cases: Cases, decisions: list[tuple[str, str | None]]) -> Run:
    outcomes = [each for query, made in zip(cases.queries, decisions, strict=True) for each in judge(query, *made)]
    return Run(cases.name, outcomes)


def agent_memory(python: Path, models: Models, cases: Cases) -> Run:
    given = {
        "memories": [each.model_dump(mode="json") for each in cases.memories],
        "queries": [each.query for each in cases.queries],
    }
    script = Path(__file__).with_name("peer_agent_memory.py")
    command = [python, script, prepared(DEFAULT_EMBEDDING, models.folder)]
    done = subprocess.run(command, input=json.dumps(given), stdout=subprocess.PIPE, text=True, check=True)
    return scored(cases, json.loads(done.stdout))


def cosine_threshold(models: Models, cases: Cases) -> Run:
    stored = models.embed([each.question or each.text for each in cases.memories])
    decisions: list[tuple[str, str | None]] = []
    for cosines in models.embed([each.query for each in cases.queries]) @ stored.T:
        nearest, best = cases.memories[cosines.argmax()], cosines.max()
        action = "replay" if best >= REPLAY_COSINE and nearest.question else "restore"
        decisions.append((action, nearest.id) if best >= RESTORE_COSINE else ("none", None))
    return scored(cases, decisions)


def main(folder: Path, environment: Path) -> None:
    sets = [
        Cases(each.name, each.memories, each.queries)
        for each in load(folder)
        if each.queries and not each.is_conversation
    ]
    models, python = Models(), peer_python(environment)
    with scratch_service(Settings()) as client:
        systems = {"Vouched": [runner.run(client, cases) for cases in sets]}
    systems["agent-memory-sdk"] = [agent_memory(python, models, cases) for cases in sets]
    systems["cosine threshold"] = [cosine_threshold(models, cases) for cases in sets]

    intents = [cases.name for cases in sets if any(query.kind == "same_intent" for query in cases.queries)]
    groups = {cases.name: [cases.name] for cases in sets if cases.name not in intents}
    groups |= {"intent sets": intents} if intents else {}
    print(f"| Set | System | {' | '.join(MEASURES)} |\n|---|---|---|---|---|")
    for group, names in groups.items():
        for system, runs in systems.items():
            rates = Summary.of(group, [run for run in runs if run.name in names]).rates
            cells = (" ".join(str(rates.get(name, "")).split()) for name in MEASURES)
            print(f"| {group} | {system} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
