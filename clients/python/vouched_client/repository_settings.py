"""A repository's own settings: the file .vouched.toml at its root, which is meant to be committed."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from vouched_client.errors import CheckoutError

FILE = ".vouched.toml"


def settings_text(data: bytes) -> str:
    """Of a settings file, which Windows may have saved as UTF-16 or with a byte order mark."""
    return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")


def read_table(root: Path, table: str, defaults: dict[str, Any]) -> dict[str, Any]:
    """One table of the file. `defaults` names its keys and gives their types."""
    try:
        found = tomllib.loads(settings_text((root / FILE).read_bytes())).get(table, {})
    except FileNotFoundError:
        return defaults
    except (OSError, ValueError) as error:
        raise CheckoutError(f"{FILE} cannot be read: {error}") from None
    for name, value in found.items() if isinstance(found, dict) else [(table, found)]:
        if name not in defaults:
            raise CheckoutError(f"{FILE}: [{table}] has no setting {name!r}. It takes {', '.join(defaults)}.")
        kind = type(defaults[name])
        if type(value) is not kind or (kind is list and not all(isinstance(each, str) for each in value)):
            raise CheckoutError(
                f"{FILE}: [{table}] {name} must be {'a list of strings' if kind is list else f'a {kind.__name__}'}."
            )
    return defaults | dict(found)


def matches(path: str, patterns: Iterable[str]) -> bool:
    """As in .gitignore: a pattern with no slash inside matches at any depth, and a folder matches all below it."""
    return any(_compiled(pattern).fullmatch(path) for pattern in patterns)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    pattern = pattern.replace("\\", "/").rstrip("/")
    wildcards = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}
    pieces = re.split(r"(\*\*/|\*\*|\*|\?)", pattern.removeprefix("./").lstrip("/"))
    body = "".join(wildcards.get(piece) or re.escape(piece) for piece in pieces)
    return re.compile(("" if "/" in pattern else "(?:.*/)?") + body + "(?:/.*)?", re.S)
