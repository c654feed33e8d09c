"""How many claims are marked contradicted on loading a real project's documentation, which should have next to none.

python -m benchmarks.documentation FOLDER...     each folder is one project's checkout

Every paragraph and list item of its Markdown is stored twice over: with its page and headings, and then bare in
another project, where the rules have no headings to go by.
"""

import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import httpx
from markdown_it import MarkdownIt

from vouched.evaluation.scratch import scratch_service
from vouched.platform.settings import Settings

BATCH = 200
SHOWN = 12


def paragraphs(folder: Path) -> Iterator[dict[str, str | None]]:
    for file in sorted(folder.rglob("*.md")):
        tokens = MarkdownIt().parse(file.read_text(encoding="utf-8", errors="replace"))
        headings: dict[str, str] = {}
        for opening, inline in pairwise(tokens):
            if opening.type == "heading_open":
                headings = {tag: text for tag, text in headings.items() if tag < opening.tag}
                headings[opening.tag] = inline.content
            elif opening.type == "paragraph_open" and inline.content.strip():
                section = " > ".join(headings.values())[:500] or None
                yield {"text": inline.content[:5000], "page": file.relative_to(folder).as_posix(), "section": section}


def contradicted(client: httpx.Client, project: str, claims: list[dict[str, str | None]]) -> str:
    texts, pairs = {}, set()
    for start in range(0, len(claims), BATCH):
        items = [claim | {"project": project} for claim in claims[start : start + BATCH]]
        for item in client.post("/v1/claims/batch", json={"items": items}).raise_for_status().json()["items"]:
            texts[item["claim"]["id"]] = item["claim"]["text"]
            pairs |= {tuple(sorted((item["claim"]["id"], other))) for other in item["conflicts"]}
    marked = {claim for pair in pairs for claim in pair}
    examples = [f"\n    {texts[one][:150]!r}\n    {texts[other][:150]!r}\n" for one, other in sorted(pairs)[:SHOWN]]
    return f"{len(marked)} of {len(texts)} claims ({len(marked) / len(texts):.2%})" + "".join(examples)


def main(folders: list[Path]) -> None:
    with scratch_service(Settings()) as client:
        for number, folder in enumerate(folders):
            claims = list(paragraphs(folder))
            print(f"{folder.name}, as pages: {contradicted(client, f'pages-{number}', claims)}", flush=True)
            bare = [{"text": claim["text"]} for claim in claims]
            print(f"{folder.name}, bare: {contradicted(client, f'bare-{number}', bare)}", flush=True)


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]])
