"""Counts a page's claims without parsing it, which takes seconds for a page that is too large to save."""

import re
from itertools import islice

from vouched.rules.pages.prose import asserts_something

_HIDDEN_OR_FIRST_LINE = re.compile(
    r"""
      ^[ \t>]*+(?P<fence>`{3,}+|~{3,}+)(?s:.*?)(?:^[ \t>]*+(?P=fence)|\Z)
    | ^[ \t]*+<!--(?s:.*?)(?:-->|\Z)
    | \A\ufeff?---(?s:.*?)(?:^---|\Z)
    | (?: ^[ >]{0,3}+(?:(?:[-*+]|\d{1,9}[.)])[ \t]|\|) | (?:(?<=\n\n)|(?<=\n\r\n))(?![\s#<]) ) (?P<words>[^\r\n]++)
    """,
    re.M | re.X,
)
_MAY_HIDE_THE_REST = re.compile(r"(?i)%%|\{/\*|<(?:pre|script|style|textarea)\b")


def adds_more_than(most: int, text: str, stored: str) -> bool:
    """Goes by plain paragraphs, outer items and rows. The parser may find more."""
    if len(lines := _first_lines(_MAY_HIDE_THE_REST.split(text, maxsplit=1)[0])) <= most:
        return False
    known = set(_first_lines(stored))
    added = (line for line in lines if line not in known and asserts_something(line))
    return any(islice(added, most, None))


def _first_lines(text: str) -> list[str]:
    return [found["words"].strip() for found in _HIDDEN_OR_FIRST_LINE.finditer(text) if found["words"]]
