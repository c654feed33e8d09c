"""Lays two sentences side by side: what each says that the other does not, and where."""

from dataclasses import dataclass
from itertools import product

from vouched.rules import lexicon
from vouched.rules.wording import Word, absent, meaningful, read

_LONGEST_SUBJECT = 7


@dataclass(frozen=True)
class Side:
    words: tuple[Word, ...]
    subject: list[Word]
    """The meaningful words before the verb; empty after "we" or "it"."""
    has_verb: bool
    own: list[Word]
    """The meaningful words that the other sentence lacks, apart from antonyms and words of change."""
    negated: bool

    @property
    def own_subject(self) -> list[Word]:
        return [word for word in self.subject if word in self.own]

    @property
    def amounts(self) -> list[Word]:
        return [word for word in self.own if word.quantity]

    @property
    def terms(self) -> list[Word]:
        return [word for word in self.own if not word.quantity]

    @property
    def names(self) -> list[Word]:
        return [word for word in self.own if word.kind in ("name", "identifier")]

    def before(self, word: Word) -> list[str]:
        """The keys of the words that lead up to a word, nearest first, without articles."""
        leading = self.words[: self.words.index(word)]
        return [each.key for each in reversed(leading) if each.key not in ("a", "an", "the", "not", "now")]

    def after(self, word: Word) -> str | None:
        return next((each.key for each in self.words[self.words.index(word) + 1 :]), None)

    @property
    def own_is_one_run(self) -> bool:
        places = [at for at, word in enumerate(self.words) if word in self.own]
        return bool(places) and places[-1] - places[0] < len(places)


@dataclass(frozen=True)
class Contrast:
    one: Side
    other: Side
    has_antonym: bool
    announces_change: bool
    shared: int

    @property
    def opposed(self) -> bool:
        """One affirms what the other denies. "Not optional" and "required" are not opposed."""
        return (self.one.negated != self.other.negated) != self.has_antonym

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.one, self.other


def contrast(one_text: str, other_text: str) -> Contrast:
    one, other = read(one_text), read(other_text)
    own_one, own_other = absent(list(one), list(other)), absent(list(other), list(one))
    announces_change = any(_announces_change(word) for word in own_one + own_other)
    in_subject = subject_of(one)[0] + subject_of(other)[0]
    antonyms = next(
        (
            pair
            for pair in product(own_one, own_other)
            if lexicon.are_opposites(pair[0].key, pair[1].key) and not all(word in in_subject for word in pair)
        ),
        (),
    )
    sides = []
    for words, own in ((one, own_one), (other, own_other)):
        ended = [word for word in own if word.key in lexicon.ENDED and word.text.endswith(("ed", "quit", "lacks"))]
        denials = sum(word.kind == "negation" for word in words) + len(ended)
        kept = [
            word
            for word in own
            if word.carries_meaning
            and word not in (*antonyms, *ended)
            and not _announces_change(word)
            and (word.kind != "content" or word.key not in lexicon.FILLER)
        ]
        sides.append(Side(words, *subject_of(words), kept, denials % 2 == 1))
    shared = len(meaningful(one)) - len(absent(meaningful(one), meaningful(other)))
    return Contrast(sides[0], sides[1], bool(antonyms), announces_change, shared)


def _announces_change(word: Word) -> bool:
    return word.text.lower() in lexicon.CHANGE


def subject_of(words: tuple[Word, ...]) -> tuple[list[Word], bool]:
    """The subject, and whether a verb was found. Without a tagger, a verb is an auxiliary or an inflected word."""
    if words and words[0].key in ("we", "i", "you", "it", "they", "this", "there"):
        return [], True
    start = words[: _LONGEST_SUBJECT + 1]
    for at, word in enumerate(start):
        if word.text.lower() in lexicon.AUXILIARIES or word.kind == "negation":
            return meaningful(words[:at]), True
        if word.key in ("that", "which", "when", "if", "because", "and", "after", "before"):
            break
    for at, word in enumerate(start):
        if not meaningful(words[:at]) or word.kind != "content":
            continue
        if _is_plural(words[at - 1]):
            return meaningful(words[:at]), True
        following = words[at + 1] if at + 1 < len(words) else None
        is_noun = following is not None and following.kind == "content" and following.key in lexicon.VERBS
        if (_is_plural(word) and not is_noun) or word.text.endswith("ed"):
            return meaningful(words[:at]), True
    head = meaningful(words)
    return head[: max(1, len(head) // 3)], False


def _is_plural(word: Word) -> bool:
    return word.kind == "content" and word.text.endswith("s") and not word.text.endswith(("ss", "us", "is"))
