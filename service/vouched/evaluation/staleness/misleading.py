"""Asks a language model about constants that changed, given what each system would have told it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import httpx

from vouched.evaluation.cases import BadCases
from vouched.evaluation.staleness import history
from vouched.evaluation.staleness.replay import Subject, Trial

_LITERAL = r"""\s*(?::[^=\n]+)?[:=]\s*["']?([\w.+/@-]+(?: [\w.+/@-]+)*)["']?\s*[;,]?\s*$"""
_PROMPT = """Notes about a codebase:
{notes}

What is the value of {name} in {path} today? Reply with the value alone. \
If the notes do not say, or say that they may be stale, reply UNKNOWN."""


@dataclass(frozen=True)
class Model:
    url: str
    name: str | None
    key: str | None


@dataclass(frozen=True)
class Answer:
    trial: Trial
    misled: bool
    """It gave the old value as today's."""


def changed_constant(subject: Subject) -> tuple[str, str, str] | None:
    """Its name, old value and new value, if the case is one line that gives a name a plain value."""
    case = subject.case
    if not case.is_stale or case.start != case.end:
        return None
    name = subject.name.rpartition(".")[2]
    assignment = re.compile(rf"\b{re.escape(name)}{_LITERAL}", re.MULTILINE)
    before, after = (
        history.text(subject.clone, commit, case.path) or "" for commit in (case.old_commit, case.new_commit)
    )
    old, new = assignment.findall(before.split("\n")[case.start - 1]), assignment.findall(after)
    return (name, old[0], new[0]) if len(old) == len(new) == 1 and old != new else None


def ask(model: Model, trials: Sequence[Trial], repeats: int) -> Iterator[Answer]:
    headers = {"Authorization": f"Bearer {model.key}"} if model.key else {}
    with httpx.Client(headers=headers, timeout=300) as http:
        for trial in trials:
            if constant := changed_constant(trial.subject):
                name, old, new = constant
                notes = trial.shown or f"- {name} ({trial.subject.case.path}) is: {new}"
                prompt = _PROMPT.format(notes=notes, name=name, path=trial.subject.case.path)
                for run in range(repeats):
                    reply = _complete(http, model, prompt, run)
                    yield Answer(trial, _gives(reply, old) and not _gives(reply, new) and "UNKNOWN" not in reply)


def _gives(reply: str, value: str) -> bool:
    return re.search(rf"(?<![\w.]){re.escape(value)}(?!\.?\w)", reply) is not None


def _complete(http: httpx.Client, model: Model, prompt: str, seed: int) -> str:
    url = model.url.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
    body = {"messages": [{"role": "user", "content": prompt}], "temperature": 0.7, "seed": seed, "max_tokens": 40}
    try:
        reply = http.post(url, json=body | ({"model": model.name} if model.name else {})).raise_for_status()
        return str(reply.json()["choices"][0]["message"]["content"] or "")
    except (httpx.HTTPError, httpx.InvalidURL, ValueError, LookupError, TypeError) as error:
        raise BadCases(f"{url} gave no chat completion ({error}). Check --model-url and --model.") from None
