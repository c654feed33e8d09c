"""The write gate's rules: what must not be stored, and what a person should look at first."""

import re
from dataclasses import dataclass

from vouched.rules.gate.personal import find_personal_data
from vouched.rules.gate.secrets import find_secrets

MARK = re.compile(r"\[REDACTED:[a-z-]+\]")


@dataclass(frozen=True)
class Redacted:
    text: str
    secrets: frozenset[str]
    personal: frozenset[str]


def redact(text: str, *, personal: bool) -> Redacted:
    """Replace each finding with a mark that names its kind. Line numbers stay as they were."""
    secrets = list(find_secrets(text))
    about_people = [
        span
        for span in (find_personal_data(text) if personal else ())
        if not any(start < span[1] and span[0] < end for start, end, _ in secrets)
    ]
    parts, done = [], 0
    for start, end, kind in sorted(secrets + about_people, key=lambda span: (span[0], -span[1])):
        if start >= done:
            parts += [text[done:start], f"[REDACTED:{kind}]"]
        parts += re.findall(r"\r?\n", text[max(start, done) : end])
        done = max(done, end)
    kinds = [frozenset(kind for _, _, kind in spans) for spans in (secrets, about_people)]
    return Redacted("".join(parts) + text[done:], *kinds)
