"""What the hooks remember of one conversation between their runs."""

import contextlib
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from vouched_client import private_files

_KEPT_SECONDS = 30 * 86_400


class Conversation:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.shown: dict[str, str] = {}
        """What is in the agent's context, by name, as a digest of how it read."""
        self.tokens = 0
        self.contents_owed = False
        self.tool_calls = 0
        self.commit: str | None = None
        self.edited_before: dict[str, list[int]] | None = None
        """The files that differed from `commit` when the conversation began, with their times and sizes."""
        self.edited: list[str] = []
        self.prompted_for: list[str] | None = None
        """The stale claims named at the end of a task. None until that prompt is first given."""
        self.offsets: dict[str, int] = {}
        """How far each transcript has been read."""
        self.calls: dict[str, dict[str, Any] | None] = {}
        """Tool calls whose results are still to come. None for one that is left out."""
        self.prompts: list[dict[str, Any]] = []
        """Held in case there is no transcript to read them from."""
        self.last_answer = ""
        self.answers_ahead: list[str] = []
        """Digests of answers that were captured before the transcript had them."""
        vars(self).update({name: value for name, value in private_files.read(path).items() if name in vars(self)})

    def save(self) -> None:
        private_files.write(self._path, {name: value for name, value in vars(self).items() if name != "_path"})

    def forget_context(self) -> None:
        self.shown, self.tokens, self.contents_owed = {}, 0, True


@contextlib.contextmanager
def opened(*name: str | None) -> Iterator[Conversation]:
    """Agents run hooks side by side, so they take turns with it."""
    path = _folder() / f"{private_files.digest(*name)}.json"
    with private_files.locked(path.with_suffix(".lock")):
        yield Conversation(path)


def remove_old() -> None:
    for path in _folder().glob("*.json"):
        with contextlib.suppress(OSError):
            if time.time() - path.stat().st_mtime > _KEPT_SECONDS:
                path.unlink()
                path.with_suffix(".lock").unlink()


def _folder() -> Path:
    return private_files.state_dir() / "conversations"
