"""Paths inside a repository, and the globs that match them."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

from vouched.rules.anchoring.text import AnchorRefused

MAX_PATH_BYTES = 1024
_MAX_ALTERNATIVES = 64
_BRACES = re.compile(r"\{([^{}]*,[^{}]*)\}")


def clean_path(path: str) -> str:
    """The path as git writes it: relative to the repository's root, with forward slashes."""
    if re.search(r"[\x00-\x1f\x7f\ud800-\udfff]", path):
        raise AnchorRefused(f"The path {path!r} holds a control character. Send it as git lists it.")
    if len(path.encode()) > MAX_PATH_BYTES:
        raise AnchorRefused(f"The path {path[:40]!r}… is longer than {MAX_PATH_BYTES} bytes.")
    forward = path.replace("\\", "/")
    if forward.startswith("/") or re.match(r"[A-Za-z]:/", forward):
        raise AnchorRefused(f"The path {path!r} is absolute. Give it relative to the repository's root.")
    parts = [part for part in forward.split("/") if part not in ("", ".")]
    if ".." in parts:
        raise AnchorRefused(f"The path {path!r} holds '..'. Give it relative to the repository's root.")
    if not "".join(parts).strip():
        raise AnchorRefused("The path is empty. Name a file relative to the repository's root.")
    return "/".join(parts)


def is_glob(path: str) -> bool:
    """Square brackets are no wildcard: they are common in real names, such as app/[id]/page.tsx."""
    return "*" in path or "?" in path or _BRACES.search(path) is not None


def glob_matches(pattern: str, path: str) -> bool:
    """`*` and `?` stay within a folder, `**` crosses folders, and a pattern with no slash applies at any depth."""
    names = path.split("/")
    return any(
        _segments_match(choice.split("/") if "/" in choice else ["**", choice], names)
        for choice in _alternatives(pattern)
    )


def first_match(pattern: str, paths: Iterable[str]) -> str | None:
    # Ruling paths out by the pattern's fixed ends keeps a large checkout cheap.
    fixed = re.split(r"[*?{}]", pattern)
    prefix, suffix = fixed[0] if "/" in fixed[0] else "", fixed[-1].lstrip("/")
    likely = (path for path in paths if path.startswith(prefix.rstrip("/")) and path.endswith(suffix))
    return next((path for path in likely if glob_matches(pattern, path)), None)


def _alternatives(pattern: str) -> list[str]:
    done: list[str] = []
    pending = [pattern]
    while pending and len(done) < _MAX_ALTERNATIVES:
        choice = pending.pop()
        if found := _BRACES.search(choice):
            pending += [choice[: found.start()] + part + choice[found.end() :] for part in found[1].split(",")]
        else:
            done.append(choice)
    return done


def _segments_match(segments: list[str], names: list[str]) -> bool:
    reached = {0}
    for segment in segments:
        if segment == "**":
            reached = set(range(min(reached), len(names) + 1))
        else:
            literal_brackets = segment.replace("[", "[[]")
            reached = {at + 1 for at in reached if at < len(names) and fnmatchcase(names[at], literal_brackets)}
        if not reached:
            return False
    return len(names) in reached
