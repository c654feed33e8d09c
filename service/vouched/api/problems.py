"""Every error leaves as an RFC 9457 problem."""

import json
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from vouched.platform.errors import Invalid, Problem, Unavailable
from vouched.platform.models import ModelUnavailable

MEDIA_TYPE = "application/problem+json"

_SERVER_SET = {"tenant", "tenant_id", "author", "trust", "status", "approved_by"}
_ADVICE = {
    400: "body: cannot be read. Send UTF-8 JSON that is not deeply nested.",
    404: "There is no such route. /openapi.json lists them.",
    405: "This route does not take that method. /openapi.json lists them.",
}


class ProblemDetails(BaseModel):
    type: str
    title: str
    status: int
    code: str = Field(description="Stable: branch on this.")
    detail: str = Field(description="The cause and the remedy, for people.")


def respond(problem: Problem, headers: Mapping[str, str] | None = None) -> Response:
    body = {"type": "about:blank", "title": HTTPStatus(problem.status).phrase, "status": problem.status}
    body |= {"code": problem.code, "detail": problem.detail, **problem.extra}
    response = Response(json.dumps(body), problem.status, headers, MEDIA_TYPE)
    if problem.retry_after:
        response.headers["Retry-After"] = str(problem.retry_after)
    if problem.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def invalid(errors: Sequence[Any]) -> Invalid:
    """From pydantic's errors. What the caller sent is not echoed."""
    found = [{"field": _field(error), "detail": _explain(error)} for error in errors[:20]]
    return Invalid("; ".join(f"{each['field']}: {each['detail']}" for each in found[:5]), errors=found)


def _field(error: Any) -> str:
    place = [str(part)[:80] for part in error["loc"]]
    if error["type"] == "json_invalid":
        return "body"
    return ".".join(place[1:] if len(place) > 1 and place[0] in ("body", "query", "path", "header") else place)


def _explain(error: Any) -> str:
    if error["type"] == "json_invalid":
        return f"is not valid JSON: {error['ctx']['error']} at character {error['loc'][-1]}"
    if isinstance(error.get("input"), bytes):
        return "must be JSON, sent with Content-Type: application/json"
    if error["type"] == "extra_forbidden":
        if error["loc"][-1] in _SERVER_SET:
            return "is set by the service, from the key; leave it out"
        return "is not a known field; check its spelling"
    if error["type"] == "missing":
        return "is required"
    return str(error["msg"]).removeprefix("Value error, ").removeprefix("Input ").removeprefix("String ")


def install(app: FastAPI) -> None:
    @app.exception_handler(Problem)
    async def refused(_: Request, problem: Problem) -> Response:
        return respond(problem)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        return respond(invalid(error.errors()))

    @app.exception_handler(ModelUnavailable)
    async def no_model(_: Request, error: ModelUnavailable) -> Response:
        return respond(Unavailable("The embedding model does not answer. Try again shortly.", code="model_unavailable"))

    @app.exception_handler(HTTPException)
    async def unrouted(_: Request, error: HTTPException) -> Response:
        code = "too_large" if error.status_code == 413 else HTTPStatus(error.status_code).name.lower()
        problem = Problem(_ADVICE.get(error.status_code, error.detail), code=code)
        if error.status_code == 400:
            return respond(Invalid(problem.detail))
        problem.status = error.status_code
        return respond(problem, error.headers)
