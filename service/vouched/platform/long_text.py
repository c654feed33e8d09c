"""A search by a regular expression holds the interpreter until it ends, so long text is read in a child process."""

from collections.abc import Callable
from typing import TypeVar

from vouched.platform.children import ChildFailed, Children
from vouched.platform.errors import TooLarge

T = TypeVar("T")

LONG = 8_000
"""Characters. A search of fewer takes a few milliseconds at worst."""

_children = Children(cpu_seconds=40)


def read(rule: Callable[[str], T], text: str) -> T:
    """What `rule(text)` gives. The rule must pickle, and its module import nothing heavy."""
    if len(text) <= LONG:
        return rule(text)
    return apart(f"Reading a text of {len(text):,} characters {{}}. Send it in smaller parts.", rule, text)


def apart(failed: str, rule: Callable[..., T], *arguments: object) -> T:
    """What `rule(*arguments)` gives in a child. `failed` is the error's text, with `{}` for what befell the child."""
    try:
        return _children.run(rule, *arguments)
    except ChildFailed as failure:
        raise TooLarge(failed.format(failure)) from None
