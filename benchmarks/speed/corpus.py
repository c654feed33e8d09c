"""The sentences to store and the queries to ask."""

import ast
import json
import random
import re
import sysconfig
import warnings
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

SENTENCES = 5_000
QUERIES_PER_GROUP = 150
_PLAIN_SENTENCE = re.compile(r"(?<=\. )[A-Z][A-Za-z0-9 ,'`()_/-]{35,200}\.(?= )")


@dataclass(frozen=True)
class Corpus:
    claims: list[dict[str, str]]
    queries: dict[str, list[str]]
    """By group. None of them repeats a stored question."""

    @classmethod
    def read(cls, sets: Path) -> "Corpus":
        claims = {
            each["text"]: {"text": each["text"]} | ({"question": each["question"]} if each.get("question") else {})
            for file in sorted(sets.glob("*.memories.jsonl"))
            for each in _lines(file)
        }
        more = (text for text in docstring_sentences() if text not in claims)
        chosen = [*claims.values(), *({"text": text} for text in islice(more, max(0, SENTENCES - len(claims))))]
        chance, groups = random.Random(0), defaultdict(list)
        for file in sorted(sets.glob("*.queries.jsonl")):
            queries = _lines(file)
            name = (
                "intents" if any(each["kind"] == "same_intent" for each in queries) else re.split(r"\W", file.name)[0]
            )
            groups[name] += [each["query"] for each in queries if "replay" not in each["allowed"]]
        chance.shuffle(chosen)
        sampled = {name: chance.sample(each, min(len(each), QUERIES_PER_GROUP)) for name, each in groups.items()}
        return cls(chosen[:SENTENCES], sampled)

    @property
    def texts(self) -> list[str]:
        return [f"{claim.get('question', '')} {claim['text']}".strip() for claim in self.claims]

    @property
    def repeats(self) -> list[str]:
        return [claim["question"] for claim in self.claims if "question" in claim][:QUERIES_PER_GROUP]

    @property
    def mixed(self) -> list[str]:
        queries = [query for group in self.queries.values() for query in group]
        return random.Random(0).sample(queries, len(queries))


def docstring_sentences() -> Iterator[str]:
    """Distinct sentences that people wrote, from the documentation of Python and of the installed packages."""
    seen: set[str] = set()
    for file in (
        file for root in ("purelib", "stdlib") for file in sorted(Path(sysconfig.get_path(root)).rglob("*.py"))
    ):
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(file.read_bytes())
        except (SyntaxError, ValueError):
            continue
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and len(node.value) > 36:
                for paragraph in node.value.split("\n\n"):
                    for sentence in _PLAIN_SENTENCE.findall(f". {' '.join(paragraph.split())} "):
                        if sentence not in seen:
                            seen.add(sentence)
                            yield sentence


def _lines(file: Path) -> list[dict]:
    return [json.loads(line) for line in file.read_text(encoding="utf-8").split("\n") if line.strip()]
