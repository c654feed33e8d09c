"""Serves the tools through a client, so that every call passes the same keys and rules as any other."""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any

from mcp import MCPError, types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from pydantic import ValidationError

from vouched_client import __version__
from vouched_client.client import AsyncVouched
from vouched_client.errors import VouchedError
from vouched_client.framing import defused
from vouched_client.mcp.arguments import Tool
from vouched_client.mcp.checking import Check
from vouched_client.mcp.context import Context
from vouched_client.mcp.reading import ClaimsForFile, Contents, ReadPage, Resolve, SearchEvidence
from vouched_client.mcp.settling import Settle
from vouched_client.mcp.writing import Feedback, Propose, Recheck, Remember

_ALL: tuple[type[Tool], ...] = (
    *(Contents, ReadPage, ClaimsForFile, Check, Resolve, Context, SearchEvidence),
    *(Remember, Settle, Propose, Recheck, Feedback),
)
TOOLS = {tool.name: tool for tool in _ALL}
_INSTRUCTIONS = (
    "Vouched is the team's shared memory. Start with contents, call claims_for_file before you change a file, and "
    "resolve for other questions. Trust is `stated` (by a person), `checked` (against code) or `inferred`. "
    "Check a claim that is suspect or contradicted before you rely on it. "
    "If a task settles something that the team should keep, propose it."
)


def build(connect: Callable[[str | None], AsyncVouched], *, is_remote: bool = False) -> Server[Any]:
    """`connect` gives a new client for each call, from the project that the call names.

    A remote server never has a checkout, so it does not offer `check`.
    """

    async def list_tools(_: ServerRequestContext[Any], __: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[each for each in _described() if not is_remote or each.name != Check.name])

    async def call_tool(_: ServerRequestContext[Any], call: types.CallToolRequestParams) -> types.CallToolResult:
        if call.name not in TOOLS:
            detail = f"There is no tool {defused(call.name[:80])}. The tools: {', '.join(TOOLS)}."
            raise MCPError(types.INVALID_PARAMS, detail)
        try:
            tool = TOOLS[call.name].model_validate(call.arguments or {})
            async with connect(tool.project) as memory:
                memory.project = tool.project or memory.project
                return _result(await tool.run(memory))
        except ValidationError as error:
            faults = [f"{'.'.join(map(str, each['loc'])) or 'arguments'}: {each['msg']}" for each in error.errors()]
            return _result(defused("; ".join(faults[:5])), failed=True)
        except VouchedError as error:
            return _result(defused(str(error)), failed=True)

    return Server(
        "vouched", version=__version__, instructions=_INSTRUCTIONS, on_list_tools=list_tools, on_call_tool=call_tool
    )


async def serve_stdio(connect: Callable[[str | None], AsyncVouched]) -> None:
    server = build(connect)
    async with stdio_server() as (reader, writer):
        await server.run(reader, writer, server.create_initialization_options())


def _result(text: str, *, failed: bool = False) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(type="text", text=text)], is_error=failed)


@cache
def _described() -> list[types.Tool]:
    described = []
    for tool in _ALL:
        schema = tool.model_json_schema()
        del schema["description"]
        hints = types.ToolAnnotations(
            read_only_hint=tool.read_only, destructive_hint=tool.destructive, open_world_hint=tool.open_world
        )
        plain = _plain(schema, schema.pop("$defs", {}))
        described.append(
            types.Tool(name=tool.name, description=inspect.getdoc(tool), input_schema=plain, annotations=hints)
        )
    return described


def _plain(schema: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    """With no references, titles or nulls: some agents cannot read those, and all pay for them in tokens."""
    if "$ref" in schema:
        return _plain(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    plain = {key: value for key, value in schema.items() if key != "title" and value not in (None, [])}
    if "properties" in plain:
        plain["properties"] = {name: _plain(each, definitions) for name, each in plain["properties"].items()}
    if "items" in plain:
        plain["items"] = _plain(plain["items"], definitions)
    if options := [_plain(each, definitions) for each in plain.pop("anyOf", []) if each != {"type": "null"}]:
        plain |= options[0] if len(options) == 1 else {"anyOf": options}
    return plain
