"""What every screen shares: who is visiting, the forms' guard against forgery, and errors as pages."""

import hashlib
import hmac
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Annotated, Any
from urllib.parse import parse_qsl

from fastapi import APIRouter, Depends, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, RedirectResponse
from fastapi.routing import APIRoute
from pydantic import ValidationError
from starlette.datastructures import MultiDict

from vouched.api.access import services_of
from vouched.api.problems import invalid
from vouched.platform.errors import Forbidden, Invalid, Problem, Unauthorized, Unavailable
from vouched.platform.models import ModelUnavailable
from vouched.platform.schemas import Paging, ScopedPaging
from vouched.tenants import settings
from vouched.tenants.caller import Credential, authenticate
from vouched.web.rendering import address, render
from vouched.workflows.call import Call

SESSION_COOKIE = "vouched_session"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


@dataclass(frozen=True)
class Visit:
    request: Request
    call: Call
    project: str
    """The one chosen at the top of the page, or "*"."""
    form: MultiDict = field(default_factory=MultiDict)

    @property
    def subject(self) -> str | None:
        """A reviewer reads every subject's records, as in the queue."""
        return "*" if self.call.caller.holds("reviewer") else None

    def given(self, *names: str) -> dict[str, Any]:
        """The query's parameters, less those that a form left empty."""
        return {name: value for name in names if (value := self.request.query_params.get(name, "").strip())}

    def link(self, path: str, **params: object) -> str:
        """Keeps the chosen project."""
        return address(path, **{"project": None if self.project == "*" else self.project} | params)

    def page(self, template: str, **values: Any) -> HTMLResponse:
        with self.call.transaction() as tx:
            projects = [each.slug for each in settings.projects(tx, Paging(limit=200)).items]
        shared = {"me": self.call.caller, "projects": projects, "project": self.project, "link": self.link}
        return HTMLResponse(render(template, **shared, token=form_token(self.call.bearer), **values))

    def then(self, path: str, **params: object) -> RedirectResponse:
        return RedirectResponse(self.link(path, **params), HTTPStatus.SEE_OTHER)


def form_token(secret: str) -> str:
    return hmac.new(secret.encode(), b"form", hashlib.sha256).hexdigest()


async def read_form(request: Request) -> MultiDict:
    if request.headers.get("Sec-Fetch-Site", "same-origin") not in ("same-origin", "none"):
        raise Forbidden("This form was sent from another site, so it was ignored.", code="forged_form")
    try:
        pairs = parse_qsl((await request.body()).decode(), errors="strict", max_num_fields=5000)
    except ValueError:
        raise Invalid("The form cannot be read. Go back and send it again.") from None
    form = request.state.form = MultiDict([(name, value.replace("\r\n", "\n").strip()) for name, value in pairs])
    return form


def check_token(form: MultiDict, secret: str) -> None:
    if not secret or not hmac.compare_digest(form.get("token", "").encode(), form_token(secret).encode()):
        raise Forbidden("This form is out of date, or did not come from here. Reload its page.", code="forged_form")


def _visit(request: Request) -> Visit:
    services, key = services_of(request), request.cookies.get(SESSION_COOKIE, "")
    key = key or request.headers.get("Authorization", "").removeprefix("Bearer ")
    caller = authenticate(services.database, Credential.of(key))
    chosen = ScopedPaging(project=request.query_params.get("project") or None)
    return Visit(request, Call(services, caller, None, key), chosen.project or "*")


def _posting(visit: Annotated[Visit, Depends(_visit)], form: Annotated[Any, Depends(read_form)]) -> Visit:
    check_token(form, visit.call.bearer)
    return Visit(visit.request, visit.call, visit.project, form)


Reading = Annotated[Visit, Depends(_visit)]
Posting = Annotated[Visit, Depends(_posting)]


class _Screen(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def shown(request: Request) -> Response:
            try:
                response = await handle(request)
            except (ValidationError, RequestValidationError) as error:
                response = _refusal(request, invalid(error.errors()))
            except ModelUnavailable:
                response = _refusal(request, Unavailable("The embedding model does not answer. Try again shortly."))
            except Problem as problem:
                response = _refusal(request, problem)
            response.headers.update(_HEADERS)
            return response

        return shown


def _refusal(request: Request, problem: Problem) -> Response:
    if isinstance(problem, Unauthorized) and request.method == "GET" and not request.url.path.startswith("/ui/sign-in"):
        wanted = request.scope["raw_path"].decode("latin-1") + "?" + request.url.query
        return RedirectResponse(address("sign-in", next=wanted.rstrip("?")), HTTPStatus.SEE_OTHER)
    form = getattr(request.state, "form", {})
    typed = [
        value for name, value in form.items() if name.startswith(("text", "note")) and problem.code != "forged_form"
    ]
    page = render("refusal.html", title=HTTPStatus(problem.status).phrase, problem=problem, typed=typed)
    return HTMLResponse(page, problem.status)


def new_router() -> APIRouter:
    return APIRouter(prefix="/ui", route_class=_Screen, include_in_schema=False)
