"""Fits the weights of `vouched.rules.ranking` on conversations with labelled evidence, and prints them.

python -m benchmarks.fit_ranking PATH     a folder of sets, or a LoCoMo or LongMemEval file
"""

import sys
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from vouched.evaluation.cases import Cases, load
from vouched.platform.models import Models
from vouched.rules import ranking
from vouched.rules.text import terms

PENALTY = 0.05
Example = tuple[NDArray[np.float64], list[int]]


def examples(models: Models, cases: Cases) -> Iterator[Example]:
    """For each query, the signals of every turn and the places of the right ones."""
    turns = cases.memories
    counts = [terms(turn.text) for turn in turns]
    frequencies = Counter(term for each in counts for term in each)
    vectors = models.embed([turn.text for turn in turns])
    for query in (each for each in cases.queries if each.evidence):
        asked = terms(query.query)
        similarities = vectors @ models.embed([query.query])[0]
        records = [
            ranking.Record(
                turn.id,
                turn.text,
                float(similarities[at]),
                {term: counts[at][term] for term in asked if term in counts[at]},
                sum(counts[at].values()),
                turn.date and turn.date.replace(tzinfo=UTC),
                place=(turn.conversation or str(turn.date), at),
            )
            for at, turn in enumerate(turns)
        ]
        corpus = ranking.Corpus(len(turns), {term: frequencies[term] for term in asked})
        seen = ranking.signals(query.query, records, corpus, datetime.now(UTC))
        right = [at for at, turn in enumerate(turns) if turn.id in (query.evidence or ())]
        yield np.array([[each[name] for name in ranking.WEIGHTS] for each in seen], dtype=np.float64), right


def fit(found: list[Example]) -> NDArray[np.float64]:
    """Softmax regression over each query's turns, by damped Newton steps."""
    weights = np.zeros(len(ranking.WEIGHTS))
    for _ in range(20):
        slope, curve = PENALTY * weights, PENALTY * np.eye(len(weights))
        for signals, right in found:
            chances = np.exp((points := signals @ weights) - points.max())
            chances /= chances.sum()
            expected = chances @ signals
            slope += expected - signals[right].mean(axis=0)
            curve += (signals.T * chances) @ signals - np.outer(expected, expected)
        step = np.linalg.solve(curve, slope)
        weights -= step / max(1.0, float(np.linalg.norm(step)) / 3)
    return weights


def main(path: Path) -> None:
    models = Models()
    found = [each for cases in load(path) if cases.is_conversation for each in examples(models, cases) if each[1]]
    for name, weight in zip(ranking.WEIGHTS, fit(found), strict=True):
        print(f'    "{name}": {weight:.1f},')


if __name__ == "__main__":
    main(Path(sys.argv[1]))
