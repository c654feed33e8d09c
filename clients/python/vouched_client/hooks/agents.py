"""What differs between coding agents: the names of their events, their payloads, and the replies that they read."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple

Kind = Literal["start", "prompt", "before_tool", "tool", "answer", "stop", "subagent_stop", "compact", "end"]


class Agent(NamedTuple):
    name: str
    title: str
    events: Mapping[str, Kind]
    loads: tuple[str, ...]
    """The files that it puts in its own context."""


_COMMON: dict[str, Kind] = {
    "SessionStart": "start",
    "UserPromptSubmit": "prompt",
    "PreToolUse": "before_tool",
    "PostToolUse": "tool",
    "Stop": "stop",
}
CLAUDE_CODE = Agent(
    "claude-code",
    "Claude Code",
    {**_COMMON, "SubagentStop": "subagent_stop", "PreCompact": "compact", "SessionEnd": "end"},
    ("CLAUDE.md", "CLAUDE.local.md", ".claude/rules"),
)
CODEX = Agent("codex", "Codex", {**_COMMON, "SessionEnd": "end"}, ("AGENTS.md", "AGENTS.override.md"))
CURSOR = Agent(
    "cursor",
    "Cursor",
    {
        "sessionStart": "start",
        "beforeSubmitPrompt": "prompt",
        "postToolUse": "tool",
        "afterAgentResponse": "answer",
        "preCompact": "compact",
        "stop": "stop",
        "sessionEnd": "end",
    },
    ("AGENTS.md", ".cursor/rules"),
)
AGENTS = {agent.name: agent for agent in (CLAUDE_CODE, CURSOR, CODEX)}


class Event(NamedTuple):
    agent: Agent
    kind: Kind
    payload: Mapping[str, Any]

    def text(self, *names: str) -> str:
        """The first of these fields that holds text."""
        return next((value for name in names if isinstance(value := self.payload.get(name), str) and value), "")

    @property
    def conversation(self) -> str:
        return self.text("conversation_id", "session_id")[:200]

    @property
    def folder(self) -> Path:
        roots = self.payload.get("workspace_roots")
        named = self.text("cwd") or (str(roots[0]) if isinstance(roots, list) and roots else ".")
        # Cursor on Windows writes /c:/work.
        return Path(re.sub(r"^/(?=[A-Za-z]:)", "", named) if os.name == "nt" else named).resolve()

    @property
    def can_add_context(self) -> bool:
        return self.kind in ("start", "before_tool", "tool") or (self.kind == "prompt" and self.agent != CURSOR)

    @property
    def may_continue(self) -> bool:
        """False if a hook has made the agent go on already, or its person stopped it."""
        again = self.payload.get("stop_hook_active") or self.payload.get("loop_count")
        return not again and self.text("status") in ("", "completed")

    def reply(self, words: str) -> dict[str, Any]:
        if self.agent == CURSOR:
            return {"followup_message" if self.kind == "stop" else "additional_context": words}
        if self.agent == CODEX and self.kind == "stop":
            return {"decision": "block", "reason": words}
        return {"hookSpecificOutput": {"hookEventName": self.text("hook_event_name"), "additionalContext": words}}


def event_from(agent_name: str, payload: object) -> Event | None:
    agent = AGENTS.get(agent_name)
    if agent is None or not isinstance(payload, dict):
        return None
    kind = agent.events.get(str(payload.get("hook_event_name")))
    return Event(agent, kind, payload) if kind else None
