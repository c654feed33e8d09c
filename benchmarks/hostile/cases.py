"""Hostile requests: the known attacks, and each limit from just under and just over."""

import base64
import gzip
import json
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from string import ascii_lowercase
from typing import Any

from vouched.platform import limits, long_text
from vouched.staleness.schemas import MAX_FILES, MAX_TREE

CHECK, PAGE = "/v1/staleness/check", "/v1/pages/a.md?project=shop"
ANCHORED = {"a.py": "x = 1\n", "a.yml": "x: 1\n", "a.js": "const x = 1\n"}
"""Each hostile tenant has a claim on each of these, and one on `GLOB`."""
REPEATED = "A failed call is tried again until the limit is reached, and then it is given up."
STATED = f"# {REPEATED}\nRETRY_LIMIT = 25\n"
"""Each also has a page's claim that is bound to this `b.py`, and one, `UNBOUND`, that waits for its files."""
STATEMENT, UNBOUND = f"`RETRY_LIMIT` defaults to 25. {REPEATED}", "<the unbound claim>"
GLOB = "**/*{a,b,c,d}*{a,b,c,d}*{a,b,c,d}?*"


@dataclass(frozen=True)
class Case:
    name: str
    status: int
    path: str
    body: Any
    method: str = "POST"
    has_key: bool = True
    at_once: int = 1
    only_if_named: bool = False
    """It takes minutes."""

    @property
    def content(self) -> bytes:
        if isinstance(self.body, dict):
            return json.dumps(self.body, ensure_ascii=False, separators=(",", ":")).encode()
        return self.body.encode() if isinstance(self.body, str) else self.body


def words(size: int, seed: int = 0) -> str:
    chance = random.Random(seed)
    return " ".join("".join(chance.choices("etaoinshr", k=5)) for _ in range(size // 6 + 1))[:size]


def page(name: str, status: int, text: str) -> Case:
    return Case(f"Page: {name}", status, PAGE, text, "PUT")


def file(name: str, path: str, content: str) -> Case:
    return Case(f"File: {name}", 200, CHECK, {"project": "shop", "files": [{"path": path, "content": content}]})


def capture(name: str, status: int, texts: list[str]) -> Case:
    body = {"source": {"kind": "tool", "id": "run"}, "items": [{"text": text} for text in texts]}
    return Case(f"Capture: {name}", status, "/v1/capture", body)


def widest() -> bytes:
    """One wide character makes Python keep four bytes for each of the others."""
    return file("", "a.py", "😀" + "x" * 33_000_000).content


def named_files(contents: list[str]) -> list[dict[str, str]]:
    return [{"path": f"b{number or ''}.py", "content": each} for number, each in enumerate(contents)]


def binding(name: str, files: list[dict[str, str]]) -> Case:
    links = {"project": "shop", "statements": True, "links": [{"claim": UNBOUND, "version": 1}]}
    return Case(f"Binding: {name}", 200, "/v1/sync/mentions", links | {"files": files})


def imported(name: str, status: int, value: str) -> Case:
    header = json.dumps({"type": "export", "format": "vouched", "version": 1, "tenant": "0" * 32})
    lines = f'{header}\n{{"type":"end","records":0,"more":{value}}}\n'
    return Case(f"Import: {name}", status, "/v1/import", gzip.compress(lines.encode(), 1))


def attacks() -> Iterator[Case]:
    indents = ["\t" * (depth // 8) + " " * (depth % 8) for depth in range(601)]
    yield file("Python 600 deep", "a.py", "if x:\n".join(indents) + 'y = f"{x}"\n')
    yield file("YAML 3,000 deep", "a.yml", "- " * 3000)
    yield file("1 MB of unclosed brackets", "a.js", "([{<a" * 199_000)
    yield page("20,000 blank lines", 200, "\n" * 20_000)
    yield page("spaces in front matter", 200, "---\ntitle: a" + " " * 200_000 + "b\n---\n")
    yield page("unclosed fences", 200, "".join("`" * (3 + number % 50) + "a\n" for number in range(5000)))
    cited = {"text": "a " * 99_000, "quote": "a  " * 16_000 + "b"}
    yield Case("A near-miss quote", 422, "/v1/claims", {"text": "A claim.", "citations": [cited]})
    yield capture("a token's prefix, repeated", 200, ["sk-eyJ-password=" * 12_000])
    yield Case(
        "200,000 empty changes", 422, "/v1/review/r_1/decision", {"decision": "approve", "changes": [{}] * 200_000}
    )
    yield Case("200,000 empty paths", 422, CHECK, {"project": "shop", "files": [], "tree": [{}] * 200_000})
    yield Case("200,000 unknown fields", 422, CHECK, dict.fromkeys(map(str, range(200_000)), 1))
    yield Case("JSON 100,000 deep", 422, "/v1/claims", "[" * 100_000)
    yield Case("32 MiB with no key", 401, "/v1/capture", b" " * limits.BODY_BYTES, has_key=False)
    yield Case("32 MiB of `{},`", 413, CHECK, "[" + "{}," * (limits.BODY_BYTES // 3 - 1))
    yield Case("Four of the largest bodies at once", 200, CHECK, widest(), at_once=4)
    yield page("the longest that is screened in the service's process", 200, f"<!--{'a' * (long_text.LONG - 7)}-->")
    yield imported("a 60 MB line of `{},`", 422, "[" + "{}," * 20_000_000)
    # The first file has lost the name, so the others are searched for it.
    names = "".join(f"name_{number} = {number}\n" for number in range(40_000))
    letters = "# " + " ".join(random.Random(0).choices(ascii_lowercase, k=490_000)) + "\n"
    for what, filler in ("declarations", names), ("words", letters), ("lines", '"""\n' + "ab\n" * 180_000 + '"""\n'):
        others = (f"{STATED}{filler}# {each}" for each in range(30_000_000 // len(json.dumps(filler))))
        files = named_files([filler, *others])
        yield Case(f"Check: 30 MB of {what}", 200, CHECK, {"project": "shop", "files": files})
        yield binding(f"5 MB of {what}", files[: limits.BOUND_CHARACTERS // len(files[1]["content"])])
    yield binding("30 MB", files)
    content = base64.b64encode(f"<!--{'a' * (limits.PAGE_BYTES - 7)}-->".encode()).decode()
    pages = [{"path": f"{number}.md", "content": content} for number in range(12)]
    yield Case("Sync: twelve of the largest pages", 200, "/v1/sync", {"project": "shop", "files": pages})


def fullest() -> Iterator[Case]:
    """Every limit of a batch at once. The models take many minutes."""
    texts = ["😀" + words(limits.EVIDENCE_LENGTH - 1, number) for number in range(165)]
    yield replace(capture("32 MiB of text", 200, texts), only_if_named=True)
    items = [{"text": "😀" + words(limits.CLAIM_LENGTH - 1, number)} for number in range(limits.CLAIM_BATCH)]
    yield Case("500 of the longest claims", 200, "/v1/claims/batch", {"items": items}, only_if_named=True)


def at_the_limits(over: int) -> Iterator[Case]:
    """`over` is 0 for the most that is allowed, and 1 for one more."""

    def named(limit: int, what: str) -> str:
        return f"{limit + over:,} {what}"

    too_large, invalid = (413, 422) if over else (200, 200)
    yield Case(named(limits.BODY_BYTES, "bytes"), too_large, CHECK, widest().ljust(limits.BODY_BYTES + over))
    query = b'{"query": "When?"}'.ljust(limits.LEAST_BODY_BYTES + over)
    yield Case(named(limits.LEAST_BODY_BYTES, "bytes to resolve"), too_large, "/v1/resolve", query)
    values = "[" + ",".join(["[]"] * (limits.BODY_VALUES // 2 + over)) + "]"
    yield Case(named(limits.BODY_VALUES, "values"), 413 if over else 422, CHECK, values)
    line = json.dumps("a" * (limits.IMPORT_LINE_BYTES - 100 + over * 2**20))
    yield imported(f"a line of {limits.IMPORT_LINE_BYTES // 2**20 + over} MiB", invalid, line)
    lists = "[" + ",".join(["[]"] * (limits.IMPORT_LINE_VALUES // 2 - 10 + over * 20)) + "]"
    yield imported(f"a line of just {'over' if over else 'under'} {limits.IMPORT_LINE_VALUES:,} values", invalid, lists)
    tree = [f"src/{number}.py" for number in range(MAX_TREE + over)]
    yield Case(named(MAX_TREE, "paths against a glob"), invalid, CHECK, {"project": "shop", "files": [], "tree": tree})
    files = [{"path": f"{number}.py", "blob": "a" * 40} for number in range(MAX_FILES + over)]
    yield Case(named(MAX_FILES, "files"), invalid, CHECK, {"project": "shop", "files": files})
    yield file(named(2_000_000, "characters"), "a.py", ("x = f(1)\n" * 250_000)[: 2_000_000 + over])
    quarter = "".join(f"name_{number} = 1\n" for number in range(limits.BOUND_DECLARATIONS // 4))
    declared = named_files([*(f"{quarter}# {each}" for each in range(4)), "one_more = 1\n" * over])
    yield binding(named(limits.BOUND_DECLARATIONS, "declarations"), declared)
    yield page(named(limits.PAGE_BYTES, "bytes"), too_large, "<!--" + "a" * (limits.PAGE_BYTES + over - 7) + "-->")
    yield page(named(limits.PAGE_PARTS, "lines"), too_large, "\n" * (limits.PAGE_PARTS + over))
    yield page(
        named(limits.PAGE_PARTS, "nested marks"), too_large, (">" * 19 + "\n") * (limits.PAGE_PARTS // 20 + over)
    )
    listed = "".join(f"- {words(17, number)}.\n" for number in range(limits.PAGE_CLAIMS + over))
    yield replace(page(named(limits.PAGE_CLAIMS, "new claims"), too_large, listed), only_if_named=not over)
    yield capture(named(limits.EVIDENCE_LENGTH, "characters"), invalid, [words(limits.EVIDENCE_LENGTH + over)])
    yield capture(
        named(limits.CAPTURE_BATCH, "items"), invalid, [words(20, n) for n in range(limits.CAPTURE_BATCH + over)]
    )
    yield Case(
        named(limits.QUERY_LENGTH, "characters of query"),
        invalid,
        "/v1/resolve",
        {"query": words(limits.QUERY_LENGTH + over)},
    )
    yield Case(
        named(limits.CLAIM_LENGTH, "characters of claim"),
        invalid,
        "/v1/claims",
        {"text": words(limits.CLAIM_LENGTH + over)},
    )
    items = [{"text": words(30, number), "subject": str(number)} for number in range(limits.CLAIM_BATCH + over)]
    yield Case(named(limits.CLAIM_BATCH, "claims"), invalid, "/v1/claims/batch", {"items": items})


def every_case() -> Iterator[Case]:
    yield from attacks()
    for pair in zip(at_the_limits(0), at_the_limits(1), strict=True):
        yield from pair
    yield from fullest()
    yield Case("The largest body, after all the others", 200, CHECK, widest())
