"""Completes the OpenAPI document with what holds for every route: problems, idempotency and a curl example."""

import json
import shlex
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from vouched.api.problems import MEDIA_TYPE, ProblemDetails

_PROBLEM = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/ProblemDetails"}}}
_IDEMPOTENCY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Any unique string. For seven days, a repeat of the request does nothing again and gets its reply.",
    "schema": {"type": "string"},
}


def document(app: FastAPI) -> dict[str, Any]:
    spec = get_openapi(title=app.title, version=app.version, description=app.description, routes=app.routes)
    schemas = spec["components"]["schemas"]
    schemas["ProblemDetails"] = ProblemDetails.model_json_schema()
    for unused in ("HTTPValidationError", "ValidationError"):
        schemas.pop(unused, None)
    for path, operations in spec["paths"].items():
        for method, operation in operations.items():
            operation["responses"].pop("422", None)
            operation["responses"]["4XX"] = {"description": "Refused; nothing was stored.", "content": _PROBLEM}
            operation["responses"]["503"] = {"description": "Try again after `Retry-After`.", "content": _PROBLEM}
            if method == "post" and "security" in operation:
                operation.setdefault("parameters", []).append(_IDEMPOTENCY)
            operation["x-codeSamples"] = [{"lang": "shell", "source": _curl(method, path, operation, schemas)}]
    return spec


def _curl(method: str, path: str, operation: dict[str, Any], schemas: dict[str, Any]) -> str:
    words = ["curl", f"-X {method.upper()}", '"$VOUCHED_URL' + path + '"']
    if "security" in operation:
        words.append('-H "Authorization: Bearer $VOUCHED_API_KEY"')
    if method == "patch" and any(each["name"] == "if-match" for each in operation.get("parameters", [])):
        words.append("-H 'If-Match: \"1\"'")
    for media_type, content in operation.get("requestBody", {}).get("content", {}).items():
        schema = content.get("schema", {})
        if reference := schema.get("$ref") or schema.get("anyOf", [{}])[0].get("$ref"):
            content["example"] = schemas[reference.rpartition("/")[2]].get("examples", [None])[0]
        body = content.get("example")
        data = shlex.quote(body if isinstance(body, str) else json.dumps(body))
        words += [f"-H 'Content-Type: {media_type}'", f"--data-binary {data}"]
    return " ".join(words)
