"""What the wording says of two claims that differ by a few words.

The entailment model calls any two sentences with different subjects a contradiction, so these rules decide whether
two claims are about the same thing, and the model only confirms what they suspect.
"""

from dataclasses import dataclass
from typing import Literal

from vouched.rules.english.contrast import Contrast, contrast
from vouched.rules.english.language import IsWord
from vouched.rules.english.words import MAX_CHARACTERS, absent, meaningful, read
from vouched.rules.relations.statements import Finding, amounts_disagree, between_statements, roles_swapped
from vouched.rules.text import normalise, terms

Said = Literal["restates", "conflicts", "compatible"]

_LEAST_SIMILARITY = 0.5
_ALIKE = 0.6
_MOST_DIFFERENCES = 7
_LONGEST_FOR_MODEL = 40
_CONTRADICTS = {"likely conflicts": 0.3, "may conflict": 0.8}
_ENTAILS = 0.7
_OPENING = 5_000


@dataclass(frozen=True)
class Statement:
    text: str
    question: str | None = None
    context: str | None = None
    """The page title and headings that a page's claim is read with."""

    @property
    def whole(self) -> str:
        return f"{self.question} {self.text}" if self.question else self.text

    @property
    def opening(self) -> str:
        """What stands for a long claim when it is set beside each of its neighbours."""
        return self.whole[:_OPENING]


@dataclass(frozen=True)
class Entailment:
    entails: float
    neutral: float
    contradicts: float


def by_rules(stored: Statement, new: Statement, similarity: float) -> Said | None:
    """The relation where the wording settles it; None for a close call that needs the model."""
    if similarity < _LEAST_SIMILARITY:
        return "compatible"
    finding = _find(stored, new, similarity)
    if finding == "likely conflicts" or finding == "may conflict" or finding == "may restate":
        is_short = max(len(read(stored.text)), len(read(new.text))) <= _LONGEST_FOR_MODEL
        return None if is_short else "compatible"
    return finding


def premise_pair(stored: Statement, new: Statement) -> tuple[str, str]:
    """The two texts to give the entailment model. An answer is read with its question."""
    if stored.question and new.question:
        return f"{stored.question} {stored.text}", f"{stored.question} {new.text}"
    return stored.text, new.text


def by_model(stored: Statement, new: Statement, forward: Entailment, backward: Entailment) -> Said:
    """The relation of a close call, given what the model made of `premise_pair` in each order."""
    needed = _CONTRADICTS.get(_find(stored, new, 1.0))
    if needed and (forward.contradicts + backward.contradicts) / 2 >= needed:
        return "conflicts"
    return "restates" if min(forward.entails, backward.entails) >= _ENTAILS else "compatible"


def may_hide(stored: Statement, new: Statement, is_word: IsWord) -> bool:
    """Whether one of two English restatements may be shown for both: no number, unit, name or negation differs."""
    pair = contrast(stored.text, new.text)
    if pair.antonym or pair.one.negated != pair.other.negated:
        return False
    for side, other in (pair.sides, pair.sides[::-1]):
        if side.amounts or side.names or not all(is_word(word.text.lower()) for word in side.own):
            return False
        # The word after a number may be a unit that is not in the table.
        units = {side.after(word) for word in side.words if word.quantity}
        if any(word.key in units for word in side.own) and other.own:
            return False
    return True


def conflict_in_any_language(stored: Statement, new: Statement) -> bool:
    """The little that can be told without reading: the same words but for a known denial, or for a length of time."""
    if (stored.question or new.question) and not ask_the_same(stored.question or "", new.question or ""):
        return False
    if max(len(stored.text), len(new.text)) > MAX_CHARACTERS:
        return False
    pair = contrast(stored.text, new.text)
    if not pair.shared or pair.one.terms or pair.other.terms:
        return False
    amounts = [word.quantity for side in pair.sides for word in side.amounts if word.quantity]
    if not amounts:
        return pair.opposed
    return len(pair.one.amounts) == len(pair.other.amounts) and all(each.measure == "duration" for each in amounts)


def are_alike(stored: Statement, new: Statement) -> bool:
    """In any language: whether they answer one question, or most of the shorter's terms are in the other."""
    if stored.question and new.question:
        return normalise(stored.question) == normalise(new.question)
    one, other = terms(stored.opening).keys(), terms(new.opening).keys()
    return len(one & other) >= _ALIKE * min(len(one), len(other))


def ask_the_same(one: str, other: str) -> bool:
    """Whether two questions differ only in words that carry no meaning."""
    return normalise(one) == normalise(other) or _gist(one) == _gist(other) != []


def _gist(question: str) -> list[str]:
    telling = ("who", "when", "where", "why", "from", "not")
    words = read(question)
    return [word.key for word in words if word.carries_meaning or word.key in telling] if meaningful(words) else []


def _find(stored: Statement, new: Statement, similarity: float) -> Finding:
    if stored.question and new.question:
        return _between_answers(stored.text, new.text) if ask_the_same(stored.question, new.question) else "compatible"
    if max(len(stored.text), len(new.text)) > MAX_CHARACTERS or "```" in stored.text + new.text:
        return "compatible"
    if any(each.text.rstrip().endswith((":", "?")) for each in (stored, new)):
        return "compatible"  # A lead-in or a question asserts nothing.
    one, other = meaningful(read(stored.text)), meaningful(read(new.text))
    if max(len(absent(one, other)), len(absent(other, one))) > _MOST_DIFFERENCES:
        return "compatible"
    pair = contrast(stored.text, new.text)
    finding = between_statements(pair, similarity)
    if finding == "restates" and _symbols(stored.text) != _symbols(new.text):
        return "compatible"
    if stored.context and new.context:
        return _between_page_claims(pair, finding, same_section=stored.context == new.context)
    if stored.question or new.question:
        # An answer leans on its question, so it is only held against a statement if it names its own subject.
        return finding if all(side.subject and side.has_verb for side in pair.sides) else "compatible"
    return finding


def _symbols(text: str) -> list[str]:
    return [character for character in text if character in "<>=+*&|^~[]{}≤≥≠"]


def _between_answers(one: str, other: str) -> Finding:
    """Two answers to one question are about the same thing already."""
    if normalise(one) == normalise(other):
        return "restates"
    if not (read(one) and read(other)):
        return "compatible"
    if {*normalise(one).split()[:1], *normalise(other).split()[:1]} == {"yes", "no"}:
        return "conflicts"
    pair = contrast(one, other)
    if not (pair.one.own or pair.other.own):
        if pair.opposed or roles_swapped(pair) or _symbols(one) != _symbols(other):
            return "conflicts"
        return "restates" if max(len(one), len(other)) <= MAX_CHARACTERS else "compatible"
    if amounts_disagree(pair, anywhere=True) or (pair.one.names and pair.other.names):
        return "conflicts"
    if all(len(meaningful(side.words)) == len(side.own) == 1 for side in pair.sides):
        return "conflicts"
    return "may conflict"


def _between_page_claims(pair: Contrast, finding: Finding, *, same_section: bool) -> Finding:
    """Headings narrow what a sentence is about, and documents are full of parallel sentences, so more is asked."""
    if finding != "conflicts" or pair.one.terms or pair.other.terms:
        return "compatible"
    if any(len(side.amounts) > 1 for side in pair.sides):
        return "compatible"
    names_its_subject = all(side.has_verb and len(side.subject) >= (1 if same_section else 2) for side in pair.sides)
    return "conflicts" if names_its_subject else "compatible"
