"""The anchors that a page's claim gets from the files that someone with the repository sent."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import cache, partial

from vouched.claims.changes import Pinned
from vouched.pages.mention_schemas import Links, RepositoryFile, Target
from vouched.platform import limits, long_text
from vouched.platform.errors import TooLarge
from vouched.rules import anchoring
from vouched.rules.pages.mentions import Mention, names
from vouched.rules.truth import tasks
from vouched.rules.truth.doubting import Unproven
from vouched.rules.truth.tasks import Anchor, Packed, Unbound
from vouched.staleness import parsing
from vouched.workflows.gate import Gate
from vouched_client.product import is_product

LONGEST_DEFINITION = 80
"""A longer one changes too often to say anything of a mention, so only its declaration is anchored."""


class Pinner:
    def __init__(self, gate: Gate, request: Links) -> None:
        self._gate, self._request = gate, request
        self._sources = {file.path: file for file in request.files if file.commit is None and is_product(file.path)}
        self._pinned: dict[str, list[Pinned]] = {}
        self._screened = cache(partial(gate.text, may_refuse=False))

    def stated(self, claims: Sequence[Unbound]) -> list[tuple[list[Pinned], list[Unproven]]]:
        """For each claim, the anchors on what it states, and the statements that are true nowhere.

        Raises TooLarge if the files do not fit in one child.
        """
        if not claims:
            return []
        files, project = self._declarations(), self._request.project
        found = long_text.apart("Reading the source files {}.", tasks.bind_all, files, project, claims)
        return [([self._on_statements(each) for each in anchors], unproven) for anchors, unproven in found]

    def _declarations(self) -> dict[str, Packed]:
        if sum(len(file.content) for file in self._sources.values()) > limits.BOUND_CHARACTERS:
            raise TooLarge(f"The source files have more than {limits.BOUND_CHARACTERS:,} characters.")
        read, declarations = {}, 0
        for path in filter(_is_clean, self._sources):
            with suppress(parsing.Unparsed):
                if file := parsing.declarations(path, self._sources[path].content):
                    read[path], declarations = file, declarations + file.declarations
            if declarations > limits.BOUND_DECLARATIONS:
                raise TooLarge(f"The source files have more than {limits.BOUND_DECLARATIONS:,} declarations.")
        return read

    def _on_statements(self, anchor: Anchor) -> Pinned:
        file = self._sources[anchor.path]
        return Pinned(
            **vars(anchor) | {"code": self._screened(anchor.code, anchor.path)},
            kind="lines",
            blob=file.blob or anchoring.blob_id(file.content),
            commit=self._request.commit,
            automatic=True,
            read=not self._request.past,
        )

    def mentioned(self, targets: Sequence[Target], mentions: Sequence[Mention]) -> Iterator[Pinned]:
        """Files, and the lines or symbols that the claim gives with their paths."""
        with_path = {each.symbol.replace("::", ".") for each in mentions if each.symbol}
        spelled = [
            each.target for each in mentions if each.kind != "symbol" and (each.kind != "path" or "/" in each.target)
        ]
        for target in targets:
            for pin in self._pins(target) if target.kind != "symbol" or target.name in with_path else ():
                by_name = pin.kind == "file" and not any(each.endswith(pin.path.rpartition("/")[2]) for each in spelled)
                yield pin.model_copy(update={"fingerprint": {"by_name": True}}) if by_name else pin

    def _pins(self, target: Target) -> list[Pinned]:
        """None where the mention is ambiguous or cannot be anchored, which is no fault of the document."""
        key = target.model_dump_json()
        if key not in self._pinned:
            self._pinned[key] = []
            with suppress(anchoring.AnchorRefused):
                self._pinned[key] = list(self._pin(target))
        return self._pinned[key]

    def _pin(self, target: Target) -> Iterator[Pinned]:
        if target.kind in ("file", "gone"):
            yield self._as_pinned(parsing.pin(target.name, None), None)
            return
        for file, start, end in self._places(target):
            yield self._as_pinned(parsing.pin(file.path, file.content, start, end, blob=file.blob), file.commit)

    def _places(self, target: Target) -> Sequence[tuple[RepositoryFile, int | None, int | None]]:
        files = [self._request.files[index] for index in target.files[:1]]
        if target.kind == "lines":
            return [(file, target.start, target.end) for file in files]
        defined = ((file, each) for file in files for each in parsing.definitions(file.path, file.content))
        places = [(file, each) for file, each in defined if names(target.name, file.path, each.name)]
        if len(places) != 1:
            return []
        ((file, definition),) = places
        if definition.end - definition.start < LONGEST_DEFINITION:
            return [(file, definition.start, definition.end)]
        own_name, lines = definition.name.rpartition(".")[2], file.content.split("\n")
        named = (number for number in range(definition.start, definition.end) if own_name in lines[number - 1])
        return [(file, line := next(named, definition.start), line)]

    def _as_pinned(self, pin: anchoring.Pin, commit: str | None) -> Pinned:
        code = self._gate.text(pin.code, pin.path, may_refuse=False)
        given = {"code": code, "commit": commit or self._request.commit, "automatic": True}
        return Pinned(**asdict(pin) | given, read=pin.code is not None and commit is None)


def _is_clean(path: str) -> bool:
    try:
        return anchoring.clean_path(path) == path
    except anchoring.AnchorRefused:
        return False
