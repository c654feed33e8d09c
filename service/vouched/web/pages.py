from fastapi import Response

from vouched.pages import overview, queries
from vouched.pages.schemas import PageChoice
from vouched.rules.pages.paths import INBOX
from vouched.web import markdown
from vouched.web.visit import Reading, new_router

router = new_router()


@router.get("/")
def contents(visit: Reading) -> Response:
    with visit.call.transaction() as tx:
        listed = overview.by_project(tx, visit.project)
    return visit.page("contents.html", listed=listed)


@router.get("/pages/{path:path}")
def page(visit: Reading, path: str) -> Response:
    if path == INBOX:
        return visit.then("claims", page=INBOX)
    with visit.call.transaction() as tx:
        found = queries.get(tx, path, PageChoice(**visit.given("project", "subject", "visibility")))
    body = markdown.document(
        found, lambda claim: visit.link(f"claims/{claim.id}"), lambda other: visit.link(f"pages/{other}")
    )
    return visit.page("page.html", page=found, body=body)
