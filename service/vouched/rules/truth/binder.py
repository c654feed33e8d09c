"""Binding what a claim states to the places where it is true. What is true nowhere is left alone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from vouched.rules.truth import lists, values, wording
from vouched.rules.truth.binding import EXAMPLE, MENTION, PASSING, SUBJECT, About, Binding, mark, marks, siblings
from vouched.rules.truth.declared import Declared
from vouched.rules.truth.meaning import SCRIPTS, Meaning, is_local
from vouched.rules.truth.repository import Place, Repository
from vouched.rules.truth.spelling import is_distinctive, is_module, same_route, type_words
from vouched.rules.truth.stated import Stated
from vouched.rules.truth.statement import Statement
from vouched_client.product import is_manifest

_MOST_PLACES_OF_A_VALUE = 6
_PYTHON_MANIFESTS = ("pyproject.toml", "setup.py", "setup.cfg")
_FEWEST_DEFAULTS = 3
_MOST_IN_ORDER = 3
"""Callers give later arguments by keyword."""


@dataclass(frozen=True)
class Bound:
    place: Place
    binding: Binding
    bearing: int


def bind(stated: Stated, repository: Repository) -> list[Bound]:
    binder = _Binder(repository, stated)
    own = [each for each in stated.statements if not each.module or repository.is_own(each.module)]
    own = [
        replace(each, origin="prose")
        if each.origin == "linked" and any(map(repository.is_package, each.words[1:]))
        else each
        for each in own
    ]
    own = [each for each in own if each.origin != "linked" or each.kind == "name"]
    found = [bound for each in own for bound in binder.bind(each)]
    # An example's settings are the reader's choice, unless so many are the defaults that it must be a list of them.
    shown = {each.key for each in stated.statements if (each.kind, each.origin) == ("value", "key")}
    shown -= {each.key for each in stated.statements if each.origin != "key"}
    agreeing = shown.intersection(each.binding.key for each in found)
    is_a_list = len(agreeing) >= _FEWEST_DEFAULTS and 2 * len(agreeing) >= len(shown)
    return [each for each in found if is_a_list or each.binding.key not in shown]


class _Binder:
    def __init__(self, repository: Repository, stated: Stated) -> None:
        self._repository, self._stated, self._meaning = repository, stated, Meaning(repository, stated)
        self._named_values = set[str]()

    def bind(self, statement: Statement) -> Iterable[Bound]:
        kinds = {
            "name": self._name,
            "command": self._command,
            "argument": self._argument,
            "call": self._call,
            "value": self._value,
            "type": self._type,
            "flag": self._flag,
            "route": self._route,
            "target": self._target,
            "version": self._version,
            "package": self._package,
            "list": self._list,
            "literal": self._literal,
            "wording": self._wording,
        }
        return kinds[statement.kind](statement) if statement.kind in kinds else ()

    def _bound(self, statement: Statement, place: Place, about: About, said: str, **more: Any) -> Bound:
        declared, file = place.declared, self._repository.files[place.path]
        is_named = about in ("name", "argument") and declared.kind not in ("use", "string")
        binding = Binding(
            statement.key,
            about,
            said,
            declared.kind,
            declared.name,
            declared.owner,
            shared=any(other.path != place.path for other in self._repository.named(declared.name)),
            bases=file.lineage(declared.owner.partition(".")[0])[1:] if more.get("owned") else [],
            siblings=marks(file, declared.kind, declared.owner) if is_named else "",
            recommended=about in ("name", "argument") and not (declared.deprecated or self._stated.of_deprecation),
            **more,
        )
        return Bound(place, binding, _bearing(statement, place))

    def _name(self, statement: Statement) -> Iterator[Bound]:
        meaning, name = self._meaning, statement.name
        said = f"{statement.qualifier}.{name}".lstrip(".")
        for place in meaning.dependency(statement):
            yield self._bound(statement, place, "name", statement.qualifier or name)
            return
        if statement.origin == "linked":
            return
        kinds = ("type", "function", "value", "key") if statement.origin != "key" or statement.owner else ()
        if sure := meaning.qualified(statement, name, kinds):
            in_module = [each for each in sure if "." in statement.module and is_module(each.path, statement.module)]
            (place,) = meaning.best(in_module or sure)
            module = statement.module if in_module and not place.declared.owner else ""
            yield self._bound(
                statement,
                place,
                "name",
                said,
                owned=meaning.has_firm_owner(place) or place.declared.owner.lower() != statement.qualifier.lower(),
                module=module,
            )
            yield from self._export(statement)
        elif near := meaning.nearby(statement):
            (place,) = meaning.best(near)
            yield self._bound(
                statement, place, "argument" if place.declared.kind == "parameter" else "name", said, owned=True
            )
        else:
            yield from (
                self._bound(statement, each, "name", said) for each in meaning.best(meaning.anywhere(statement))
            )

    def _export(self, statement: Statement) -> Iterator[Bound]:
        package = statement.module if statement.owner in ("", statement.module) else statement.owner
        for place in self._repository.named(statement.name):
            is_exported = place.declared.kind == "import" and place.path.endswith("__init__.py")
            if is_exported and is_module(place.path, package) and not self._repository.files[place.path].named("*"):
                yield replace(self._bound(statement, place, "export", f"{package}.{statement.name}"), bearing=PASSING)
                return

    def _command(self, statement: Statement) -> Iterator[Bound]:
        places = [
            each for each in self._repository.named(statement.name) if each.declared.kind in ("string", "function")
        ]
        yield from (self._bound(statement, each, "name", statement.name) for each in self._meaning.best(places))

    def _argument(self, statement: Statement) -> Iterator[Bound]:
        repository, name = self._repository, statement.name
        callees = self._meaning.callees(statement, statement.callee)
        named = [each for callee in callees for each in self._meaning.parameters(callee, name)]
        for place in named or self._meaning.in_position(statement, callees):
            more: dict[str, int | bool | None] = {}
            if statement.position is not None:
                taken = siblings(repository.files[place.path], "parameter", place.declared.owner)
                is_only = (
                    statement.qualifier
                    or sum(p.declared.kind == "function" for p in repository.named(statement.callee)) == 1
                )
                in_order = (
                    is_only
                    and statement.position < _MOST_IN_ORDER
                    and place.declared in taken[statement.position :][:1]
                )
                more = {"count": len(taken), "position": statement.position if in_order else None}
                is_counted = bool(is_only) and not place.path.endswith(SCRIPTS)  # There, any argument may be left out.
                more["is_last"] = is_counted and taken[statement.position :] == [place.declared]
            said = name if statement.position is None else f"{statement.callee}({name})"
            yield self._bound(statement, place, "argument", said, owned=True, **more)
            return
        # A key of an options object, or a keyword that is passed on.
        is_ours = bool(callees or statement.module or repository.is_package(statement.callee))
        if statement.position is None and (
            is_ours or (is_distinctive(name) and not repository.is_foreign(statement.owner))
        ):
            places = self._meaning.anywhere(Statement("name", name, "key", module="." if is_ours else ""))
            yield from (self._bound(statement, each, "name", name) for each in self._meaning.best(places))

    def _call(self, statement: Statement) -> Iterator[Bound]:
        shapes, keywords = statement.value, list(statement.words)
        for place in self._meaning.called(statement):
            if place.declared.signature and place.declared.signature.fits(shapes, keywords):
                yield self._bound(
                    statement, place, "call", statement.name, owned=True, shapes=shapes, keywords=keywords
                )
                return

    def _value(self, statement: Statement) -> Iterator[Bound]:
        repository, said = self._repository, statement.value
        if not statement.name and said in self._named_values:
            return
        shared = (
            dict.fromkeys(self._meaning.valued(statement), 0) if statement.name else self._meaning.described(statement)
        )
        places = [each for each in shared if values.scale(said, each.declared.name, each.declared.value) is not None]
        most = max((shared[each] for each in places), default=0)
        places = [each for each in places if shared[each] == most]
        places = repository.owned_by(places, self._stated.context) or places
        places = [each for each in places if not is_local(each)] or places[: 0 if values.is_common(said) else 2]
        if not statement.name:
            places = [each for each in places if (each.declared.owner or each.declared.name).isupper()] or places
        for place in sorted(places, key=_constants_first)[:_MOST_PLACES_OF_A_VALUE]:
            declared = place.declared
            self._named_values |= {said} if statement.name and statement.origin != "key" else set()
            alike = [each for each in repository.files[place.path].named(declared.name) if each[:3] == declared[:3]]
            yield self._bound(
                statement,
                place,
                "value",
                said,
                scale=values.scale(said, declared.name, declared.value),
                beside=sorted({mark(each.value) for each in alike if each.value and each.value != declared.value})[:10],
                in_words=not statement.name,
                **{"count": len(alike), "position": alike.index(declared)} if len(alike) > 1 else {},
            )

    def _type(self, statement: Statement) -> Iterator[Bound]:
        places = [each for each in self._meaning.valued(statement) if each.declared.annotation]
        places = self._repository.owned_by(places, self._stated.context) or places
        agreeing = [each for each in places if statement.value.lower() in type_words(each.declared.annotation)]
        for place in agreeing[:1] if len(places) <= _MOST_PLACES_OF_A_VALUE else ():
            beside = sorted(map(mark, type_words(place.declared.annotation)))
            yield self._bound(statement, place, "type", statement.value, beside=beside, in_words=True)

    def _flag(self, statement: Statement) -> Iterator[Bound]:
        name = statement.name
        spellings = dict.fromkeys([name, name.replace("--no-", "--")])
        places = [each for flag in spellings for each in self._repository.named(flag) if each.declared.kind == "flag"]
        if not places and (statement.module or is_distinctive(name[2:])):
            places = [each for each in self._repository.named(name[2:]) if each.declared[:2] == ("string", name[2:])]
        for place in places[:1]:
            dashed = place.declared.kind == "flag" and place.declared.name in self._repository.files[place.path].text
            yield self._bound(statement, place, "name", name, dashed=dashed)

    def _route(self, statement: Statement) -> Iterator[Bound]:
        if matching := [each for each in self._repository.routes if same_route(statement.name, each.declared.name)]:
            place = max(matching, key=lambda each: len(each.declared.name.replace("{}", "")))
            yield self._bound(statement, place, "route", statement.value)

    def _target(self, statement: Statement) -> Iterator[Bound]:
        wanted = ("target", statement.name, statement.owner)
        runner = "npm run" if statement.owner == "npm" else statement.owner
        for place in [each for each in self._repository.named(statement.name) if each.declared[:3] == wanted][:1]:
            yield self._bound(statement, place, "name", f"{runner} {statement.name}")

    def _version(self, statement: Statement) -> Iterator[Bound]:
        places = (
            each for each in self._repository.named(statement.name) if each.declared.kind in ("version", "dependency")
        )
        agreeing = {each.path: each for each in places if values.same_version(statement.value, each.declared.value)}
        for place in list(agreeing.values())[:2]:
            yield self._bound(statement, place, "version", statement.value)

    def _package(self, statement: Statement) -> Iterator[Bound]:
        parts = statement.name.split("/")
        names = ("/".join(parts[:count]) for count in range(min(len(parts), 5), 0, -1))
        places = (each for name in names for each in self._repository.named(name) if each.declared.kind == "package")
        for place in islice(places, 1):
            # Python imports a folder, whatever its package is called.
            if statement.owner or not place.path.endswith(_PYTHON_MANIFESTS):
                yield replace(self._bound(statement, place, "name", place.declared.name), bearing=PASSING)

    def _list(self, statement: Statement) -> Iterator[Bound]:
        places = (each for item in statement.words for each in self._repository.lists.get(lists.plain(item), ())[:50])
        given = [each for each in places if lists.is_given(each.declared.members, statement.words)]
        for path, declared in sorted(given, key=lambda each: -len(each.declared.members))[:1]:
            others = (each.members for each in self._repository.files[path].named("") if each.members)
            beside = sorted({mark(" ".join(each)) for each in others if set(each) & set(declared.members)})[:20]
            binding = Binding(
                statement.key,
                "list",
                statement.value,
                "list",
                "",
                declared.owner,
                beside=beside,
                members=[*declared.members],
            )
            yield Bound(Place(path, declared), binding, MENTION)

    def _literal(self, statement: Statement) -> Iterator[Bound]:
        """A file's name, a header, a code or a choice that the source spells out, and declares in no other way."""
        name = statement.name
        places = self._repository.named(name) or (self._repository.named(name.lower()) if "-" in name else [])
        if all(each.declared.kind == "string" and not is_manifest(each.path) for each in places):
            yield from (self._bound(statement, each, "name", name) for each in places[:1])

    def _wording(self, statement: Statement) -> Iterator[Bound]:
        for run in self._repository.wording.runs(statement.value):
            if statement.origin == "example" and not wording.is_prose(run.said):
                continue  # Code is alike by its idioms, and an example holds though its twin is rewritten.
            alike = wording.variants(run.said, self._repository.files[run.path].text)
            beside = sorted({each.mark for each in alike if each.before})
            binding = Binding(statement.key, "wording", run.said, "wording", "", "", beside=beside)
            yield Bound(Place(run.path, Declared("wording", "", "", run.start, run.start, run.end)), binding, EXAMPLE)


def _constants_first(place: Place) -> tuple[bool, ...]:
    """Then keys, then the parameters of constructors, then those of other functions."""
    kind, owner = place.declared.kind, place.declared.owner
    return kind != "value", kind == "parameter", not owner[:1].isupper(), "." in owner


def _bearing(statement: Statement, place: Place) -> int:
    declared = place.declared
    if statement.is_subject or statement.kind in ("value", "version"):
        return SUBJECT
    if declared.kind == "type" or declared.name == "__init__":
        return PASSING
    if statement.origin in ("example", "key") and statement.kind != "target":
        return EXAMPLE
    is_plain_word = statement.kind == "name" and not (statement.owner or is_distinctive(statement.name))
    return EXAMPLE if is_plain_word and declared.kind != "function" else MENTION
