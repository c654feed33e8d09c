"""The English words that the relation rules know by name."""

from vouched.rules.text import stem


def _words(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _stems(words: str) -> frozenset[str]:
    return frozenset(map(stem, words.split()))


AUXILIARIES = _words(
    """is are was were am has have had do does did can could may might must should shall will would
    ist sind wird werden kann hat"""
)
PREPOSITIONS = _words("in on at to from for with by of into as via under over through")
VERBS = _stems(
    """run expire need require use go take last cost start end happen live listen return contain include support accept
    get stay retry flow come send time close open rotate hold"""
)
"""Common verbs, which tell the noun in "sessions expire" from the verb in "prefers tabs"."""

CHANGE = _words(
    """now nowadays currently anymore instead rather moved migrated switched changed replaced rewrote rewritten ported
    raised lowered increased decreased reduced extended shortened bumped upgraded downgraded renamed became took
    relocated postponed rescheduled doubled halved cut actually"""
)
"""Words that announce that something is no longer as it was."""

ENDED = _stems("dropped stopped removed discontinued ceased quit lacks")
"""Words that deny what follows them, as "not" does."""

FILLER = _stems("per use using always still only exactly set stay remain go")
"""Words that one wording of a fact has and another leaves out."""

MANY_VALUED = _stems(
    """supports likes loves enjoys hates dislikes accepts rejects includes contains has have offers provides calls
    needs requires depends allergic speaks knows plays owns maintains manages handles sells ships exposes allows can
    visited bought ordered wants interested eats reads writes sends emits logs imports exports checks validates covers
    adds added fixed fixes see available compatible integrates serves tracks monitors met attended asked"""
)
"""Verbs that hold of many objects at once: supporting iOS says nothing against supporting Android."""

ONE_HOLDER = _stems("owns owner leads lead manages manager heads chairs maintainer")
"""Roles that one person or team holds at a time."""

_OPPOSITES = """
    enabled on active activated open opened up | disabled off inactive deactivated closed down
    required mandatory compulsory must need necessary | optional
    allowed permitted accepts granted approved may allows | forbidden prohibited banned blocked rejects denied refused
    passing passes succeeds successful green healthy works | failing fails failed red broken
    likes loves enjoys | hates dislikes detests
    public | private internal
    true yes | false
    before | after
    above over more higher larger greater | below under less fewer lower smaller
    increases rises grows | decreases falls shrinks
    includes | excludes
    ascending | descending
    sync | async
    automatic automatically | manual manually
    free | paid
    visible shown | hidden
    online | offline
    supported | deprecated
    stateful | stateless
    encrypted | plaintext
    faster fast | slower slow
    newest | oldest
    uppercase | lowercase
    present | absent missing
    inside | outside
    safe | dangerous
    dark | light
    writable | readonly
    kept retained | deleted discarded
    geöffnet offen erlaubt | geschlossen verboten
"""
_SIDES = [tuple(map(_stems, line.split("|"))) for line in _OPPOSITES.strip().splitlines()]
_DENYING_PREFIXES = ("un", "in", "im", "ir", "il", "dis", "non", "de", "a")


def are_opposites(one: str, other: str) -> bool:
    """Whether two stems are antonyms, by the list or by a denying prefix."""
    short, long = sorted((one, other), key=len)
    if len(short) >= 4 and any(long == prefix + short for prefix in _DENYING_PREFIXES):
        return True
    return any((one in left and other in right) or (one in right and other in left) for left, right in _SIDES)
