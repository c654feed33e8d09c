"""What may name a page. A page's path becomes a file's path on every teammate's machine."""

import re
import unicodedata

SUFFIXES = (".md", ".mdx", ".mdc", ".markdown")
INBOX = "inbox.md"
_LONGEST = 1000


def page_path(path: str) -> str:
    """The path in its one spelling; `.md` is added if it has no Markdown suffix. Raises ValueError."""
    parts = [part for part in unicodedata.normalize("NFC", path).replace("\\", "/").split("/") if part != "."]
    if not parts or "" in parts or re.match(r"[A-Za-z]:", parts[0]):
        raise ValueError("must be a relative path with no empty part, such as docs/billing.md")
    if any(part == ".." or part.lower().rstrip(". ") == ".git" for part in parts):
        raise ValueError("must stay inside the repository's files: no `..` and no `.git`")
    if re.search(r"[\x00-\x1f\x7f]", path):
        raise ValueError("holds a control character; remove it")
    joined = "/".join(parts)
    named = joined if joined.lower().endswith(SUFFIXES) else joined + ".md"
    if len(named) > _LONGEST:
        raise ValueError(f"is longer than {_LONGEST} characters with its suffix; shorten it")
    return named


def is_personal(path: str) -> bool:
    """The files that agents' tools keep for one person. Their pages are private, whatever the caller says."""
    return bool(re.search(r"(?:^|/)(?:\.operator/|CLAUDE\.local\.md$)", path))
