"""Typed, read-only views of JSON replies. Fields that a later service adds are kept, in `raw`."""

import types
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING, Any, get_args, get_origin, get_type_hints


class Model:
    """Subclasses only annotate their fields. A field that the reply lacks reads as None, or as an empty list."""

    def __init__(self, raw: dict[str, Any]) -> None:
        self.raw = raw

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            kind = _fields(type(self)).get(name)
            if kind is None and (name == "raw" or name not in self.raw):
                raise AttributeError(f"{type(self).__name__} has no field {name!r}")
            return _convert(kind, self.raw.get(name))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self.raw == other.raw

    def __repr__(self) -> str:
        simple = [
            f"{name}={self.raw[name]!r}"
            for name in get_type_hints(type(self))
            if name != "key" and isinstance(self.raw.get(name), str | int | float)
        ]
        return f"{type(self).__name__}({', '.join(simple[:6])})"


@cache
def _fields(model: type) -> dict[str, Any]:
    return get_type_hints(model)


def _convert(kind: Any, value: Any) -> Any:
    if get_origin(kind) is list:
        return [_convert(get_args(kind)[0], item) for item in value or []]
    if value is None:
        return None
    if isinstance(kind, types.UnionType):
        kind = get_args(kind)[0]
    if kind is datetime:
        return datetime.fromisoformat(value)
    return kind(value) if isinstance(kind, type) and issubclass(kind, Model) else value
