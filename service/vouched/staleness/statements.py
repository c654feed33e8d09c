"""Judging anchors on what a claim states. They go stale when the claim is broken, and not when its code is edited."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from vouched.claims.changes import Pinned
from vouched.rules.truth import holding
from vouched.rules.truth.binding import EXAMPLE, MENTION, PASSING, Binding, from_json
from vouched.rules.truth.holding import Outcome, Seen
from vouched.rules.truth.reasons import reason_for
from vouched.rules.truth.searching import words_for
from vouched.staleness import parsing
from vouched.staleness.results import MAX_FILES_ASKED_FOR, Held, Judged, Remembered, Result
from vouched.staleness.schemas import Check, CheckedFile

_HOLDS = "The names and values that it states are still there."
_TOUCHED = "Code that it mentions has changed. Its names and values are still there; the rest needs a look."
_REWRITTEN = "The source's words that it repeats have been rewritten or removed, so it needs a look."
_MOST_REASONS = 3


class StatementChecker:
    def __init__(
        self,
        check: Check,
        blobs: Mapping[str, str | None],
        screen: Callable[[str], str],
        deadline: float,
        keep_touched: bool,
    ) -> None:
        """With `keep_touched`, a verdict also keeps a mentioned definition that changed and still holds."""
        self._keep_touched = keep_touched
        self._check, self._blobs, self._screen, self._deadline = check, blobs, screen, deadline
        self._files = {file.path: file for file in check.files}
        self.judged: list[Judged] = []
        self.wanted: list[tuple[Held, str]] = []

    def result(self, anchor: Held) -> Result:
        file = self._files[anchor.path]
        if anchor.blob and anchor.blob == self._blobs[file.path] and anchor.pinned_at:
            return self._holds(
                anchor, file.path, Seen("holds", anchor.line, *anchor.pinned_at, reach=anchor.reach or [])
            )
        known = (anchor.remembered or {}).get(file.path)
        if known and known.outcome == "same" and known.seen:
            return self._holds(anchor, file.path, known.seen[0])
        bindings = from_json(anchor.fingerprint)
        if not bindings:
            return Result(anchor, "unknown", "The anchor was made by a later release. Upgrade the service.", file.path)
        if file.unreadable:
            return Result(anchor, "unknown", f"{file.path} cannot be read: {file.unreadable.rstrip('.')}.", file.path)
        try:
            own = [Seen("absent")] * len(bindings) if file.deleted else self._look(anchor, bindings, file)
        except parsing.Unparsed as failure:
            return Result(anchor, "unknown", str(failure), file.path)
        if own is None:
            self.wanted.append((anchor, file.path))
            return Result(anchor, "unknown", f"This version of {file.path} has not been read. Send it.", file.path)
        if not own:
            return Result(anchor, "unknown", f"{file.path} does not parse, or is too large to.", file.path)
        absent = [each for each, seen in zip(bindings, own, strict=True) if seen.state == "absent" and words_for(each)]
        others = self._elsewhere(anchor, bindings) if absent and not self._check.defer_missing else {}
        if others is None:
            reason = f"What it names is gone from {file.path} and may have moved. Send the content that is asked for."
            return Result(anchor, "unknown", reason, file.path)
        outcomes = [
            holding.settle(binding, file.path, own[at], {path: seen[at] for path, seen in others.items()})
            for at, binding in enumerate(bindings)
        ]
        result = self._verdict(anchor, bindings, outcomes)
        if absent and (self._check.defer_missing or result.verdict == "stale"):
            words = tuple(dict.fromkeys(word for binding in absent for word in words_for(binding)))
            return replace(result, missing=True, search_words=words, astray=None)
        return result

    def _elsewhere(self, anchor: Held, bindings: Sequence[Binding]) -> dict[str, list[Seen]] | None:
        """What the request's other files say. None if some must be sent first."""
        files = (f for f in self._files.values() if f.path != anchor.path and not (f.deleted or f.unreadable))
        seen = {}
        for file in (file for file in files if holding.may_hold(anchor.path, file.path)):
            with suppress(parsing.Unparsed):
                seen[file.path] = self._look(anchor, bindings, file)
        unread = [path for path in seen if seen[path] is None]
        if 0 < len(unread) <= MAX_FILES_ASKED_FOR:
            self.wanted += [(anchor, path) for path in unread]
            return None
        return {path: found for path, found in seen.items() if found}

    def _look(self, anchor: Held, bindings: Sequence[Binding], file: CheckedFile) -> list[Seen] | None:
        """None without the file's content, and empty if that cannot be parsed."""
        known, blob, content = (anchor.remembered or {}).get(file.path), self._blobs[file.path], file.content
        if known and known.seen is not None:
            return known.seen
        if content is None or blob is None or time.monotonic() > self._deadline:
            return None
        is_named = any(word in content for binding in bindings for word in words_for(binding))
        examined: Sequence[tuple[Seen, str | None]] = [(Seen("absent"), None)] * len(bindings)
        if file.path == anchor.path or is_named:
            examined = parsing.examine(file.path, content, bindings)
        seen = [self._screened(binding, each) for binding, (each, _) in zip(bindings, examined, strict=False)]
        holds = bool(seen) and all(each.state == "holds" for each in seen)
        # Release 0.1.0 reads these rows too, and answers `unknown` to what is unreadable.
        finding = Remembered(outcome="same" if holds else "unreadable", seen=seen)
        changed = [(each, code) for each, code in examined if each.state != "holds" and code is not None]
        if holds and self._keep_touched and (anchor.bearing or PASSING) >= MENTION:
            changed = [(each, code) for each, code in examined[:1] if code is not None and code != anchor.code]
        successor = None
        for each, code in changed[:1]:
            place = {"path": file.path, "start": each.start, "end": each.end, "blob": blob}
            successor = Pinned.model_validate({"kind": "lines", "code": self._screen(code)} | place)
        self.judged.append(Judged(anchor_id=anchor.id, path=file.path, blob=blob, finding=finding, successor=successor))
        return seen

    def _screened(self, binding: Binding, seen: Seen) -> Seen:
        """A value is a secret by the name that it is given."""
        assigned = f"{binding.name} = {seen.now}"
        return (
            replace(seen, now="another value", mend=None) if seen.now and self._screen(assigned) != assigned else seen
        )

    def _verdict(self, anchor: Held, bindings: Sequence[Binding], outcomes: Sequence[Outcome]) -> Result:
        broken = [(b, outcome) for b, outcome in zip(bindings, outcomes, strict=True) if outcome.state == "broken"]
        if not broken:
            paths = {outcome.path if outcome.state == "holds" else None for outcome in outcomes}
            if len(paths) == 1 and None not in paths:
                return self._holds(anchor, outcomes[0].path, outcomes[0].seen)
            if all(binding.about == "wording" for binding in bindings):
                is_edit = bool(self._files[anchor.path].changed)
                return Result(anchor, "fresh", _REWRITTEN, anchor.path, astray="all", touched=EXAMPLE * is_edit)
            reason = f"What it names has left {anchor.path}. The next `vouched sync` looks for it again."
            return Result(anchor, "fresh", reason, anchor.path, astray="some" if anchor.path in paths else "all")
        is_proven = self._check.searched or self._check.defer_missing
        if not is_proven and all(b.shared and not b.owned and o.seen.state == "absent" for b, o in broken):
            reason = f"{broken[0][0].name} is gone from {anchor.path}, but other files declared it too. Send those."
            return Result(anchor, "unknown", reason, anchor.path)
        broken.sort(key=lambda pair: pair[1].seen.line is None)
        # A name that is gone says all there is to say of its arguments and its default.
        gone = {binding.name for binding, _ in broken if binding.about == "name"}
        told = [(b, o) for b, o in broken if b.about == "name" or not {b.name, b.owner.rpartition(".")[2]} & gone]
        is_deleted = self._files[anchor.path].deleted
        reasons = list(dict.fromkeys(reason_for(b, o, is_deleted=is_deleted) for b, o in told))
        mends = {b.said if o.seen.now else b.name: o.seen.mend for b, o in told}
        path, seen = told[0][1].path, told[0][1].seen
        return Result(
            anchor,
            "stale",
            ". Also ".join(reasons[:_MOST_REASONS]),
            path,
            seen.start,
            seen.end,
            line=seen.line,
            broken=tuple(binding.key for binding, _ in broken),
            mends=tuple((old, new) for old, new in mends.items() if new) if all(mends.values()) else (),
        )

    def _holds(self, anchor: Held, path: str, seen: Seen) -> Result:
        changes, bearing = self._files[path].changed or (), anchor.bearing or PASSING
        on_its_line = any(first <= (seen.line or 0) <= last for first, last in changes)
        within = any(first <= end and start <= last for first, last in changes for start, end in seen.reach)
        # An example that calls a function says nothing of its body, or of its other parameters.
        is_aside = bearing < MENTION and len(seen.reach) == 1 and seen.reach[0][0] < seen.reach[0][1]
        touched = 0 if is_aside or not bearing else bearing + 2 if on_its_line else bearing if within else 0
        reason = _TOUCHED if touched else _HOLDS
        return Result(
            anchor, "fresh", reason, path, seen.start, seen.end, line=seen.line, reach=seen.reach, touched=touched
        )
