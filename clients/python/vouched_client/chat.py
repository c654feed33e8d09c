"""Chat messages, in the shapes of OpenAI's and Anthropic's APIs, as items of evidence."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from vouched_client.framing import without_injected
from vouched_client.private_files import digest

LONGEST_TOOL_OUTPUT = 2_000
LONGEST_TURN = 200_000
_TEXT_BLOCKS = ("text", "input_text", "output_text")
_ROLES = {"user": "user", "assistant": "assistant", "tool": "tool", "function": "tool"}


def items(messages: Iterable[Any]) -> list[dict[str, Any]]:
    """System prompts, reasoning, images and Vouched's own words are left out. A tool's result has the role `tool`."""
    found = []
    repeats: Counter[str] = Counter()
    for number, given in enumerate(messages, 1):
        message = _as_mapping(given)
        if not isinstance(message, Mapping) or not (message.get("role") or message.get("type")):
            raise ValueError(f"Message {number} has no `role`. Give messages as the model's API takes them.")
        facts = {"author": message.get("name"), "occurred_at": message.get("occurred_at")}
        for role, words in _parts(message):
            if (text := kept(role, words)).strip():
                repeats[words_id := digest(role, text)] += 1
                item = {"id": f"{words_id}-{repeats[words_id]}", "role": role, "text": text}
                found.append(item | {name: fact for name, fact in facts.items() if fact})
    return found


def _parts(message: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    if message.get("type") == "function_call_output":
        yield "tool", text_of(message.get("output"))
    elif role := _ROLES.get(str(message.get("role"))):
        content = message.get("content")
        yield from (("tool", text_of(block.get("content"))) for block in blocks(content, "tool_result"))
        yield role, text_of(content)


def blocks(content: object, *kinds: str) -> list[Mapping[str, Any]]:
    listed = map(_as_mapping, content) if isinstance(content, list | tuple) else ()
    return [block for block in listed if isinstance(block, Mapping) and block.get("type") in kinds]


def text_of(content: object) -> str:
    """The words in a string or a list of blocks."""
    if isinstance(content, Mapping):
        return json.dumps(content, ensure_ascii=False, default=str)
    if isinstance(content, str):
        return content
    return "\n".join(str(block.get("text") or "") for block in blocks(content, *_TEXT_BLOCKS))


def kept(role: str, text: str) -> str:
    """A turn as it is stored. Of a bulky one, that is the start and the end, with a mark between them."""
    text = without_injected(text)
    longest = LONGEST_TOOL_OUTPUT if role == "tool" else LONGEST_TURN
    if len(text) <= longest:
        return text
    # Cut between words, since half a secret is no longer recognised as one.
    half = longest // 2 - 40
    head, tail = text[:half], text[-half:]
    head = head[: max(head.rfind(" "), head.rfind("\n"), 0)] or head
    tail = tail[min((at for at in (tail.find(" "), tail.find("\n")) if at >= 0), default=0) :].lstrip()
    return f"{head}\n[… {len(text) - len(head) - len(tail):,} characters cut …]\n{tail}"


def _as_mapping(value: Any) -> Any:
    """The providers' SDKs return pydantic models."""
    return value.model_dump() if hasattr(value, "model_dump") else value
