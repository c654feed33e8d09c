"""Judges how pairs of claims stand. Precision comes first, and what cannot be told is left `unsettled`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from vouched.rules.english.language import IsWord, is_english
from vouched.rules.english.words import MAX_CHARACTERS
from vouched.rules.pages.containers import in_different_tabs
from vouched.rules.relations import corrections, one_value, wording
from vouched.rules.relations.chance import chance
from vouched.rules.relations.similar import MOST_SIMILAR, Rank
from vouched.rules.relations.wording import Entailment, Statement

Relation = Literal["restates", "conflicts", "unsettled", "compatible"]
"""`unsettled`: they are on one matter, and the later may correct the earlier."""

RULES, MODEL = "rules", "entailment model"

# Chances that the new claim corrects the stored one.
POSSIBLE, LIKELY, SURE = 0.1, 0.3, 0.4
_LEAST_LEAD = -0.05
_EXCLUDES = 0.9


@dataclass(frozen=True)
class Pair:
    stored: Statement
    new: Statement
    similarity: float
    rank: Rank
    in_sequence: bool = True
    """False for claims that came together, or from a document. Neither is then taken for a reply to the other."""


@dataclass(frozen=True)
class Verdict:
    relation: Relation
    judge: str = RULES
    has_one_value: bool = False
    """For a conflict: the thing cannot have both values, so the later may retire the earlier."""
    is_likely: bool = False
    """For an unsettled pair: a correction is likely enough that the earlier should not be replayed."""


COMPATIBLE = Verdict("compatible")


@dataclass(frozen=True)
class LocalJudge:
    """The wording rules for claims that differ by a few words, and a fitted model for those in new words."""

    entailment: Callable[[Sequence[tuple[str, str]]], Sequence[tuple[float, float, float]]]
    is_word: IsWord

    def relate(self, pairs: Sequence[Pair]) -> list[Verdict]:
        """One verdict for each pair. It may run a model, so no connection may be held."""
        return [self.by_wording(pair) or self._by_chance(pair) for pair in pairs]

    def by_wording(self, pair: Pair) -> Verdict | None:
        """None if the wording leaves it open."""
        stored, new = pair.stored, pair.new
        if stored.context and new.context:
            return self._in_documents(pair)
        if not self._can_read(pair):
            return _unread(pair)
        settings = [one_value.setting(each.text, each.question) for each in (stored, new)]
        if one_value.sets_anew(*settings):
            if self._excludes(*settings):
                return Verdict("conflicts", has_one_value=True)
            return Verdict("unsettled", MODEL, is_likely=True)
        if (verdict := self._by_difference(pair)) != COMPATIBLE:
            return verdict
        is_prose = max(len(stored.text), len(new.text)) <= MAX_CHARACTERS and "```" not in new.text
        return None if is_prose and pair.in_sequence and pair.rank.lead > _LEAST_LEAD else COMPATIBLE

    def entailed(self, texts: Sequence[tuple[str, str]]) -> list[Entailment]:
        return [Entailment(*each) for each in self.entailment(texts)]

    def _in_documents(self, pair: Pair) -> Verdict:
        """Documents are full of parallel sentences, so between two of their claims only a certain conflict counts."""
        if in_different_tabs(pair.stored.context or "", pair.new.context or ""):
            return COMPATIBLE
        verdict = self._by_difference(pair)
        return verdict if verdict.relation in ("conflicts", "restates") and self._can_read(pair) else COMPATIBLE

    def _by_difference(self, pair: Pair) -> Verdict:
        stored, new = pair.stored, pair.new
        found, judge = wording.by_rules(stored, new, pair.similarity), RULES
        if found is None:
            one, other = wording.premise_pair(stored, new)
            found, judge = wording.by_model(stored, new, *self.entailed([(one, other), (other, one)])), MODEL
        if found == "conflicts" and not corrections.adds(stored, new):
            return Verdict(found, judge, one_value.is_denial(stored.text, new.text))
        if found == "restates" and wording.may_hide(stored, new, self.is_word):
            return Verdict(found, judge)
        return COMPATIBLE if found == "compatible" else Verdict("unsettled", judge)

    def _by_chance(self, pair: Pair) -> Verdict:
        signals = corrections.of_words(pair.stored, pair.new, pair.similarity, pair.rank)
        found = chance(signals, "words")
        if found >= POSSIBLE and corrections.may_be_marked(signals) and corrections.are_notes(pair.stored, pair.new):
            signals |= corrections.of_model(self.entailed(corrections.premises(pair.stored, pair.new)), signals)
            if (read := chance(signals, "model")) >= SURE:
                return Verdict("conflicts", MODEL)
            return Verdict("unsettled", MODEL, is_likely=read >= LIKELY)
        answers_again = pair.stored.question and pair.new.question and wording.are_alike(pair.stored, pair.new)
        tells_of_change = any(signals[name] for name in ("says_when", "ends", "dismisses"))
        return Verdict("unsettled") if found >= POSSIBLE or answers_again or tells_of_change else COMPATIBLE

    def _can_read(self, pair: Pair) -> bool:
        return all(is_english(each.opening, self.is_word) for each in (pair.stored, pair.new))

    def _excludes(self, stored: one_value.Setting | None, new: one_value.Setting | None) -> bool:
        """One place can lie within another, which only the model can know."""
        if stored is None or new is None or stored.thing != "city":
            return True
        one, other = (f"She lives in {each.value.title()}." for each in (stored, new))
        return min(each.contradicts for each in self.entailed([(one, other), (other, one)])) >= _EXCLUDES


def _unread(pair: Pair) -> Verdict:
    if wording.conflict_in_any_language(pair.stored, pair.new):
        return Verdict("conflicts")
    is_alike = pair.rank.place < MOST_SIMILAR and wording.are_alike(pair.stored, pair.new)
    return Verdict("unsettled", is_likely=pair.rank.place == 0) if is_alike else COMPATIBLE
