"""Measures speed over HTTP, and prints tables in Markdown.

python -m benchmarks.speed SETS ENVIRONMENTS [compare] [load] [scale]

SETS is a folder of sets in the format of `vouched eval`. The peers are installed from PyPI under ENVIRONMENTS, once.
"""

import argparse
import tempfile
from pathlib import Path

from benchmarks.speed import compare, load, scale
from benchmarks.speed.corpus import Corpus
from benchmarks.speed.systems import Bench
from benchmarks.speed.timing import milliseconds
from vouched.platform.postgres import EmbeddedPostgres

PARTS = ["compare", "load", "scale"]

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("sets", type=Path)
parser.add_argument("environments", type=Path)
parser.add_argument("parts", nargs="*", default=PARTS)
parser.add_argument("--seconds", type=int, default=300, help="how long 64 clients keep asking")
parser.add_argument("--plot", type=Path, help="an SVG file to write")
given = parser.parse_args()
if unknown := set(given.parts) - set(PARTS):
    parser.error(f"there is no part {min(unknown)!r}; choose from {', '.join(PARTS)}")
if not any(given.sets.glob("*.queries.jsonl")):
    parser.error(f"{given.sets} holds no NAME.queries.jsonl")

corpus = Corpus.read(given.sets)
with tempfile.TemporaryDirectory() as scratch, (postgres := EmbeddedPostgres(Path(scratch))).running():
    bench = Bench(postgres, Path(scratch), given.environments.resolve())
    with bench.vouched() as vouched:
        team = vouched.new_tenant()
        spent = milliseconds(team.remember, corpus.claims)
        print(f"Wrote {len(corpus.claims):,} claims at {spent / len(corpus.claims):.1f} ms each.", flush=True)
        vouched.settle()
        bench.analyse("vouched")
        if "compare" in given.parts:
            compare.run(bench, team, corpus, given.plot)
        if "scale" in given.parts:
            scale.run(bench, vouched, team, corpus)
        if "load" in given.parts:
            load.run(vouched, team, corpus, given.seconds)
