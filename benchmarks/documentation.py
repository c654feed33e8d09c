"""How many claims are marked contradicted on loading a real project's documentation, which should have next to none.

python -m benchmarks.documentation FOLDER...     each folder is one project's checkout

Its Markdown is saved as pages. Then the same claims are stored bare in another project, where the rules have no
headings to go by.
"""

import sys
from pathlib import Path
from typing import Any
from urllib.parse import quote

import httpx

from vouched.evaluation.scratch import scratch_service
from vouched.platform.settings import Settings

BATCH = 200
SHOWN = 20


def claims_of(client: httpx.Client, project: str) -> list[dict[str, Any]]:
    claims, paging = [], {}
    while True:
        page = client.get("/v1/claims", params={"project": project, "limit": BATCH, **paging}).raise_for_status().json()
        claims += page["items"]
        if not page["next_cursor"]:
            return claims
        paging = {"cursor": page["next_cursor"]}


def report(name: str, claims: list[dict[str, Any]]) -> None:
    marked = [claim["text"] for claim in claims if claim["status"] == "contradicted"]
    print(f"{name}: {len(marked)} of {len(claims)} claims ({len(marked) / len(claims):.2%})")
    print("".join(f"    {text[:150]!r}\n" for text in marked[:SHOWN]), end="", flush=True)


def main(folders: list[Path]) -> None:
    with scratch_service(Settings()) as client:
        for number, folder in enumerate(folders):
            pages, bare = f"pages-{number}", f"bare-{number}"
            for file in sorted(folder.rglob("*.md")):
                path = quote(file.relative_to(folder).as_posix())
                client.put(f"/v1/pages/{path}", params={"project": pages}, content=file.read_bytes()).raise_for_status()
            report(f"{folder.name}, as pages", claims := claims_of(client, pages))
            for start in range(0, len(claims), BATCH):
                items = [{"project": bare, "text": claim["text"]} for claim in claims[start : start + BATCH]]
                client.post("/v1/claims/batch", json={"items": items}).raise_for_status()
            report(f"{folder.name}, bare", claims_of(client, bare))


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]])
