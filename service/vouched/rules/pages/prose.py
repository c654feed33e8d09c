"""Telling statements from navigation."""

import re

_IMAGE = re.compile(r"!\[[^\[\]]*\](?:\([^()]*\)|\[[^\[\]]*\])?")
_LINK = re.compile(r"\[([^\[\]]*)\](?:\([^()]*\)|\[[^\[\]]*\])")
_NOT_PROSE = re.compile(r"<[^<>]*>|https?://\S+|\[REDACTED:[a-z-]+\]|\{[{%][^{}]*[%}]\}|(?<!\S)@[\w~.]*[./][\w./-]+")
_SIGNPOSTS = frozenset(
    "also and at back contents details for further here home in info information more next of on or page please "  # noqa: SIM905
    "prev previous read reading related see table the this to toc top up".split()
)


def plain(text: str) -> str:
    """Without links' addresses, emphasis, tags and heading anchors."""
    text = _LINK.sub(r"\1", _IMAGE.sub("", text))
    text = re.sub(r"\{#[\w-]+\}\s*$|\*\*|</?(?:a|img|br|span|sup|small)\b[^<>]*>", "", text)
    return " ".join(re.sub(r"\\([!-/:-@\[-`{-~])", r"\1", text).split())


def asserts_something(text: str) -> bool:
    if re.fullmatch(r"(\*\*|__)[^.!*]{1,40}\1:?", text) and len(text.split()) <= 3:
        return False  # A heading in all but syntax.
    outside_code = re.sub(r"`[^`]+`", " code ", _LINK.sub(" ", _IMAGE.sub("", text)))
    words = re.findall(r"[^\W_]+", _NOT_PROSE.sub(" ", outside_code).lower())
    return not _SIGNPOSTS.issuperset(words)
