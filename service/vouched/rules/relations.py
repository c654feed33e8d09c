"""Whether a new claim restates a stored one, conflicts with it, or can stand beside it.

Precision comes first. The entailment model calls any two sentences with different subjects a contradiction, so the
rules decide whether two claims are about the same thing, and the model only confirms what they suspect.
"""

from dataclasses import dataclass
from typing import Literal

from vouched.rules import lexicon
from vouched.rules.contrast import Contrast, Side, contrast
from vouched.rules.text import normalise
from vouched.rules.wording import MAX_CHARACTERS, Word, is_negated, meaningful, read

Relation = Literal["restates", "conflicts", "compatible"]
_Finding = Relation | Literal["likely conflicts", "may conflict", "may restate"]

NEIGHBOUR_SIMILARITY = 0.5
"""Stored claims less similar than this to a new one are not compared with it."""
NEIGHBOURS = 8
"""How many of the most similar stored claims a new one is compared with."""

_REWORDED_SIMILARITY = 0.7
_RESTATED_SIMILARITY = 0.78
_LONGEST_FOR_MODEL = 40
_CONTRADICTS = {"likely conflicts": 0.3, "may conflict": 0.8}
_ENTAILS = 0.7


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
    if similarity < NEIGHBOUR_SIMILARITY:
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


def by_model(stored: Statement, new: Statement, forward: Entailment, backward: Entailment) -> Relation:
    """The relation of a close call, given what the model made of `premise_pair` in each order."""
    if needed := _CONTRADICTS.get(_find(stored, new, 1.0)):
        if (forward.contradicts + backward.contradicts) / 2 >= needed:
            return "conflicts"
        # A restatement is shown in place of its twin, so one that differs in a value must never pass for one.
        if any(side.amounts or side.names for side in contrast(stored.text, new.text).sides):
            return "compatible"
    return "restates" if min(forward.entails, backward.entails) >= _ENTAILS else "compatible"


def ask_the_same(one: str, other: str) -> bool:
    """Whether two questions differ only in words that carry no meaning."""
    return normalise(one) == normalise(other) or _gist(one) == _gist(other) != []


def _gist(question: str) -> list[str]:
    telling = ("who", "when", "where", "why", "from", "not")
    words = read(question)
    return [word.key for word in words if word.carries_meaning or word.key in telling] if meaningful(words) else []


def _find(stored: Statement, new: Statement, similarity: float) -> _Finding:
    if stored.question and new.question:
        return _between_answers(stored.text, new.text) if ask_the_same(stored.question, new.question) else "compatible"
    if max(len(stored.text), len(new.text)) > MAX_CHARACTERS or "```" in stored.text + new.text:
        return "compatible"
    pair = contrast(stored.text, new.text)
    finding = _between_statements(pair, similarity)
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


def _between_answers(one: str, other: str) -> _Finding:
    """Two answers to one question are about the same thing already."""
    if normalise(one) == normalise(other):
        return "restates"
    if {normalise(one).split()[0], normalise(other).split()[0]} == {"yes", "no"}:
        return "conflicts"
    pair = contrast(one, other)
    if not (pair.one.own or pair.other.own):
        if pair.opposed or _roles_swapped(pair) or _symbols(one) != _symbols(other):
            return "conflicts"
        return "restates" if max(len(one), len(other)) <= MAX_CHARACTERS else "compatible"
    if _amounts_disagree(pair, anywhere=True) or (pair.one.names and pair.other.names):
        return "conflicts"
    if all(len(meaningful(side.words)) == len(side.own) == 1 for side in pair.sides):
        return "conflicts"
    return "may conflict"


def _between_page_claims(pair: Contrast, finding: _Finding, *, same_section: bool) -> _Finding:
    """Headings narrow what a sentence is about, and documents are full of parallel sentences, so more is asked."""
    if finding != "conflicts" or pair.one.terms or pair.other.terms:
        return "compatible"
    names_its_subject = all(side.has_verb and len(side.subject) >= (1 if same_section else 2) for side in pair.sides)
    return "conflicts" if names_its_subject else "compatible"


def _between_statements(pair: Contrast, similarity: float) -> _Finding:
    one, other = pair.sides
    if not pair.shared:
        return "compatible"
    if one.own_subject and other.own_subject:
        return _with_other_subjects(pair, similarity)
    if pair.opposed:
        return _with_opposite_senses(pair, similarity)
    if not (one.own or other.own):
        if _roles_swapped(pair):
            return "conflicts"
        return "restates" if _skeleton(one) == _skeleton(other) and not pair.announces_change else "may restate"
    if one.negated and other.negated:
        return _perhaps_restated(pair, similarity)
    if _amounts_disagree(pair):
        return _with_other_amounts(pair, similarity)
    if one.own and other.own:
        return _with_other_values(pair, similarity)
    if pair.announces_change and (one.names or other.names):
        return "may conflict"
    return _perhaps_restated(pair, similarity)


def _with_other_subjects(pair: Contrast, similarity: float) -> _Finding:
    """Different subjects can both be as described, unless the description fits only one."""
    if all(side.own == side.own_subject for side in pair.sides) and not pair.opposed:
        predicate = [word.key for word in pair.one.words if word not in pair.one.subject]
        is_title = predicate[:2] in (["is", "the"], ["is", "our"])
        if is_title or lexicon.ONE_HOLDER.intersection(predicate[:1]):
            return "may conflict"
        return "compatible"
    if pair.announces_change and pair.shared >= 2 and similarity >= _REWORDED_SIMILARITY:
        return (
            "may conflict"
            if not any(word in side.names for side in pair.sides for word in side.subject)
            else "compatible"
        )
    return _perhaps_restated(pair, similarity)


def _with_opposite_senses(pair: Contrast, similarity: float) -> _Finding:
    one, other = pair.sides
    if not (one.own or other.own):
        if _roles_swapped(pair):
            return "compatible"
        # "A runs before B" and "B runs after A" agree.
        return "may conflict" if pair.has_antonym and one.subject[:1] != other.subject[:1] else "conflicts"
    if pair.has_antonym:
        # "Closed on Sundays" is an exception to "open", and "off in production" another case than "on in staging".
        if _same_slot(pair) or _amounts_disagree(pair) or one.own_subject or other.own_subject:
            return "compatible"
        return "may conflict"
    denial, assertion = (one, other) if one.negated else (other, one)
    if assertion.own_subject and assertion.has_verb and not denial.own:
        return "may conflict"
    if not denial.own:
        return "conflicts"
    if denial.names or denial.amounts or _same_slot(pair) or not assertion.own or denial.own_subject:
        return "compatible"
    return "may conflict" if similarity >= _REWORDED_SIMILARITY else "compatible"


def _with_other_amounts(pair: Contrast, similarity: float) -> _Finding:
    one, other = pair.sides
    if not (one.terms or other.terms):
        is_label = not one.has_verb and all(word.key.endswith(" number") for word in one.amounts)
        return "compatible" if is_label or _is_other_case(pair) else "conflicts"
    if pair.announces_change:
        return "likely conflicts"
    if one.own_is_one_run and other.own_is_one_run and one.names and other.names:
        return _with_other_values(pair, similarity)
    if not (one.terms and other.terms):
        # Extra words narrow the claim, as in "60 minutes for admins", unless they only spell it out.
        longer = one if one.terms else other
        narrows = (
            longer.own_subject
            or longer.names
            or {"for", "in", "on", "when", "if"} & {key for word in longer.terms for key in longer.before(word)[:1]}
        )
        return "compatible" if narrows else "may conflict"
    if (one.names and other.names) or _terms_in_same_slot(pair):
        return "compatible"
    return "may conflict" if similarity >= _REWORDED_SIMILARITY else "compatible"


def _with_other_values(pair: Contrast, similarity: float) -> _Finding:
    one, other = pair.sides
    if pair.announces_change and not (one.own_subject and pair.shared < 2):
        return "likely conflicts" if one.names and other.names and not _is_many_valued(one) else "may conflict"
    if one.amounts and other.amounts and not (one.names and other.names):
        return "compatible"
    if not _same_slot(pair) or bool(one.amounts) != bool(other.amounts):
        if one.names and other.names and _same_lead(one, one.names[0], other, other.names[0]):
            return "may conflict" if len(one.own) + len(other.own) <= 3 and not _is_many_valued(one) else "compatible"
        return _perhaps_restated(pair, similarity)
    if _is_many_valued(one) or not one.has_verb:
        return "compatible"
    if one.names and other.names:
        return "conflicts"
    return "may conflict"


def _perhaps_restated(pair: Contrast, similarity: float) -> _Finding:
    one, other = pair.sides
    differs_in_value = (one.amounts and other.amounts) or (one.names and other.names) or pair.opposed
    return "may restate" if similarity >= _RESTATED_SIMILARITY and not differs_in_value else "compatible"


def _is_many_valued(side: Side) -> bool:
    """Whether the side's own words follow a verb such as "supports"."""
    lead = [key for key in side.before(side.own[0]) if key not in lexicon.PREPOSITIONS]
    is_passive = side.before(side.own[0])[:1] == ["by"]
    if is_passive and lexicon.ONE_HOLDER.intersection(lead[:1]):
        return False
    subject = {word.key for word in side.subject}
    return bool(lexicon.MANY_VALUED.intersection(set(lead[:2]) - subject))


def _is_other_case(pair: Contrast) -> bool:
    """Two amounts differ and one is a condition, as in "over 30 kg costs 12" beside "over 10 kg costs 5"."""
    one = pair.one
    conditions = {"over", "under", "above", "below", "for", "in", "with", "version", "on", "than"}
    return min(len(side.amounts) for side in pair.sides) > 1 and bool(conditions & set(one.before(one.amounts[0])[:1]))


def _amounts_disagree(pair: Contrast, *, anywhere: bool = False) -> bool:
    """Whether the two give different amounts of one thing. A bare number must count or label the same word."""
    one, other = pair.sides
    return any(
        mine.quantity.comparable_with(theirs.quantity)
        and (anywhere or mine.quantity.measure != "number" or _beside(one, mine) & _beside(other, theirs))
        for mine in one.amounts
        for theirs in other.amounts
        if mine.quantity and theirs.quantity
    )


def _beside(side: Side, word: Word) -> set[str]:
    return {*side.before(word)[:1], side.after(word) or "the end"}


def _same_lead(one: Side, mine: Word, other: Side, theirs: Word) -> bool:
    return one.before(mine)[:1] == other.before(theirs)[:1]


def _same_slot(pair: Contrast) -> bool:
    """Whether the sentences are one frame with a different phrase in one place."""
    one, other = pair.sides
    if not (one.own_is_one_run and other.own_is_one_run and max(len(one.own), len(other.own)) <= 3):
        return False
    return _same_lead(one, one.own[0], other, other.own[0]) or pair.opposed


def _terms_in_same_slot(pair: Contrast) -> bool:
    one, other = pair.sides
    return max(len(one.terms), len(other.terms)) <= 2 and _same_lead(one, one.terms[0], other, other.terms[0])


def _skeleton(side: Side) -> list[str]:
    """The meaningful words and the words that relate them, in order; any amount stands as one mark."""
    telling = lexicon.PREPOSITIONS | {"and", "or", "was", "were", "will", "should", "can", "might", "if"}
    return ["#" if word.quantity else word.key for word in side.words if word.carries_meaning or word.key in telling]


def _roles_swapped(pair: Contrast) -> bool:
    """Whether two phrases changed places around the same verb or preposition: "A calls B" and "B calls A"."""
    one, other = (
        [word.key for word in side.words if word.key not in ("the", "a", "an") and not is_negated((word,))]
        for side in pair.sides
    )
    if sorted(one) != sorted(other) or one == other:
        return False
    differing = [at for at in range(len(one)) if one[at] != other[at]]
    one, other = (keys[differing[0] : differing[-1] + 1] for keys in (one, other))
    symmetric = {"and", "or", "is", "are", "was", "with", "equal", "match", "marri"}
    return any(
        one[end:] + one[start:end] + one[:start] == other and not symmetric.issuperset(one[start:end][-1:])
        for start in range(1, min(len(one), 5))
        for end in range(max(start + 1, len(one) - 4), len(one))
    )
