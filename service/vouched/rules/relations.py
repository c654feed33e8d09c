"""Whether a new claim restates a stored one, conflicts with it, or can stand beside it."""

import re
from dataclasses import dataclass
from typing import Literal

from vouched.rules.text import normalise

Relation = Literal["restates", "conflicts", "compatible"]

NEIGHBOUR_SIMILARITY = 0.6
"""Stored claims less similar than this to a new one are not compared with it."""
NEIGHBOURS = 5
"""How many of the most similar stored claims a new one is compared with."""


@dataclass(frozen=True)
class Statement:
    text: str
    question: str | None = None
    context: str | None = None
    """The page title and headings that a page's claim is read with."""


@dataclass(frozen=True)
class Entailment:
    entails: float
    neutral: float
    contradicts: float


def by_rules(stored: Statement, new: Statement, similarity: float) -> Relation | None:
    """The relation where the wording settles it; None for a close call that needs the model."""
    if similarity < NEIGHBOUR_SIMILARITY or stored.context != new.context:
        return "compatible"
    if normalise(stored.question or "") != normalise(new.question or ""):
        return "compatible"
    one, other = (set(normalise(each.text).split()) for each in (stored, new))
    words = {word for word in one ^ other if not re.search(r"\d", word)}
    if one ^ other and not words:
        return "conflicts"
    if words & {"not", "never", "no"} or stored.question:
        return None
    return None if len(words) <= 2 else "compatible"


def premise_pair(stored: Statement, new: Statement) -> tuple[str, str]:
    """The two texts to give the entailment model."""
    return stored.text, new.text


def by_model(stored: Statement, new: Statement, forward: Entailment, backward: Entailment) -> Relation:
    """The relation of a close call, given what the model made of `premise_pair` in each order."""
    if min(forward.contradicts, backward.contradicts) > 0.8:
        return "conflicts"
    return "restates" if min(forward.entails, backward.entails) > 0.8 else "compatible"
