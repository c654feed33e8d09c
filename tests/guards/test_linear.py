"""Ten times the text costs about ten times the work, whatever the text.

Only the processor time of this thread is compared, and only with itself, so a busy machine changes nothing.
"""

import re
import signal
import time
from functools import partial

import pytest

from tests.guards.patterns import Found, every_pattern, hostile, typed
from vouched.claims import citing
from vouched.rules.gate import redact, wording
from vouched.rules.pages import redaction
from vouched.rules.pages.blocks import parse
from vouched.rules.pages.counting import adds_more_than
from vouched.rules.pages.mentions import mentions
from vouched.rules.pages.outline import outline
from vouched.rules.pages.patches import Patches
from vouched.rules.text import chunks, normalise, terms
from vouched.rules.truth.stated import stated
from vouched.web.markdown import fragment

SIZE = 1_500


def cost(work, text, most):
    """Infinite if it is more than `most` seconds."""

    def give_up(*_):
        if time.thread_time() - began > most:  # The timer counts the time of every thread.
            raise TimeoutError

    previous, began = signal.signal(signal.SIGVTALRM, give_up), time.thread_time()
    signal.setitimer(signal.ITIMER_VIRTUAL, most, most)
    try:
        work(text)
        return time.thread_time() - began
    except TimeoutError:
        return float("inf")
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)


def grows_too_fast(work, make, size=SIZE):
    """Linear work grows tenfold and quadratic work a hundredfold. The line is drawn between them."""
    if (small := cost(work, make(size), 1)) < 0.0005:  # No quadratic work is that quick.
        return False
    return small > 1 or all(cost(work, make(size * 10), 35 * small) >= 35 * small for _ in range(2))


def repeated(before, pump, after, size):
    return before + pump * (size // len(pump) + 1) + after


def first_slow_text(found):
    def work(text):
        getattr(found.pattern, found.method)(typed(found.pattern, text))

    texts = (partial(repeated, *pair, "\0\n!x") for pair in hostile(found.pattern))
    return next((make.args for make in texts if grows_too_fast(work, make)), None)


@pytest.mark.parametrize(
    "slow", [r"\s+$", r"(?m)^\s*system:", r"(a+)+b", r"<!--.*?-->", r"sk-[\w-]*T3", r"^x: *(.*?) *$y"]
)
def test_a_slow_pattern_would_be_found(slow):
    assert first_slow_text(Found("here", re.compile(slow), "findall"))


def test_every_pattern_takes_linear_time():
    found = every_pattern()
    assert len(found) > 200
    slow = [f"{each.where} {each.method} {text!r}" for each in found if (text := first_slow_text(each))]
    assert not slow, "Slow on (beginning, repeated, end). Bound a loop, or anchor its start:\n" + "\n".join(slow)


PUMPS = [
    "\n", " ", "a ", "a\n", "- a\n", "> ", "`", "```a\n", "[", "[a](", "![", "*a ", "<", "<!--", "<details>\n", "%%",
    ":::a\n", "!!! a\n", "| a ", "|a|\n|-|\n", "# a\n", "a.", "a/", "(", "`a` ", "1,", "a@", "password=", "sk-", "\\",
]  # fmt: skip
READERS = {
    "page": lambda text: outline("a.md", parse(f"---\ntitle: a{text[:2000]}b\n---\n{text}")),
    "count": lambda text: adds_more_than(1, text, text[::-1]),
    "edit": lambda text: Patches(parse(text), parse(f"{text[: len(text) // 2]}\nb\n{text[::-1]}")).apply([0]),
    "gate": lambda text: (redact(text, personal=True), wording.gives_orders(text)),
    "index": lambda text: (normalise(text), list(terms(text)), list(chunks(text))),
    "mention": lambda text: (mentions(text), stated(text, None, "a.md")),
    "screen": fragment,
    "quote": lambda text: citing.found(text[: len(text) // 2] + "  b", text),
    "redacted file": lambda text: redaction.unredacted(text.replace("\n", "\nb\n"), text, text),
}


@pytest.mark.parametrize("reader", READERS)
def test_reading_text_takes_linear_time(reader):
    """Code can be quadratic with no pattern in it."""
    texts = (partial(repeated, "a ", pump, "b") for pump in PUMPS)
    assert [make.args for make in texts if grows_too_fast(READERS[reader], make, size=600)] == []
