"""The reader at /ui/: rendered on the server, with no script and nothing from other hosts."""

from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import RedirectResponse
from fastapi.staticfiles import StaticFiles

from vouched.web import ask, audit, claims, health, pages, queue, sign_in


def install(app: FastAPI) -> None:
    for screen in (sign_in, pages, claims, ask, queue, audit, health):
        app.include_router(screen.router)
    app.mount("/ui/static", StaticFiles(directory=Path(__file__).with_name("static")))
    for path in ("/", "/ui"):
        app.add_route(path, lambda _: RedirectResponse("/ui/"), include_in_schema=False)
