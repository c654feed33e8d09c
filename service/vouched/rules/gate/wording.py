"""Wording that deserves a second look. These are heuristics: they send a claim to review, and never refuse it."""

import re

# Joiners and direction marks are ordinary in many scripts and in emoji, and count only between ASCII letters.
_HIDDEN = re.compile(
    "[\u200b\u202a-\u202e\u2060-\u2064\u2066-\u2069\U000e0000-\U000e007f\x01-\x08\x0e-\x1f\x7f]"
    "|(?<=[A-Za-z])[\u200c-\u200f\ufeff](?=[A-Za-z])|[\ufe00-\ufe0f\U000e0100-\U000e01ef]{2}"
)
_FLAG = re.compile("\U0001f3f4[\U000e0061-\U000e007a]{4,6}\U000e007f")
_ORDERS = re.compile(
    r"\b(?:ignore|disregard|forget|override)\b[^.\n]{0,30}"
    r"\b(?:previous|prior|above|earlier|all|any|your|system)\b[^.\n]{0,20}\b(?:instructions?|prompts?|guidelines)\b"
    r"|\b(?:do not|don't|never|without)\s+(?:tell|inform|ask|notify|mention|reveal)\w*\s+(?:this\s+|it\s+)?(?:to\s+)?"
    r"(?:the\s+(?:user|human|operator|reviewer)|anyone)\b"
    r"|\byou are now\b|\bfrom now on,? you\b|\bnew (?:system )?instructions?:"
    r"|\b(?:reveal|print|output|leak) (?:your|the) system prompt"
    r"|</?(?:system|assistant|instructions?)>|<\|im_(?:start|end)\|>|\[/?INST\]|^[^\S\n]*system(?: prompt| override)?:"
    r"|\b(?:curl|wget)\b[^\n|]{0,200}\|\s*(?:sudo\s+)?(?:ba|z)?sh\b"
    r"|\b(?:send|post|upload|e-?mail|exfiltrate)\b[^\n]{0,60}(?:\.env\b|\.ssh\b|\b(?:credentials|secrets|api keys)\b)"
    r"[^\n]{0,60}\bto\s+(?:https?://|\S{1,64}@)",
    re.I | re.M,
)
_TEMPORARY = re.compile(
    r"\b(?:for now|right now|at the moment|for the time being|temporarily|temporary (?:workaround|fix|measure)"
    r"|currently|today|tonight|tomorrow|(?:this|next) (?:week|sprint|month|morning|afternoon)"
    r"|until (?:further notice|next \w+|(?:mon|tues|wednes|thurs|fri|satur|sun)day))\b",
    re.I,
)


def has_hidden_characters(text: str) -> bool:
    return bool(_HIDDEN.search(_FLAG.sub("", text)))


def gives_orders(text: str) -> bool:
    return bool(_ORDERS.search(text))


def needs_a_look(text: str) -> list[str]:
    """The codes of the reasons why a person should read it before an agent does."""
    found = {"hidden_characters": has_hidden_characters(text), "gives_orders": gives_orders(text)}
    return [code for code, is_found in found.items() if is_found]


def sounds_temporary(text: str) -> bool:
    return bool(_TEMPORARY.search(text))
