"""The small models: one embeds, one gives a second opinion, one reads a claim for an answer, one judges entailment."""

import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import numpy as np
import platformdirs
from numpy.typing import NDArray

from vouched.platform import memory
from vouched.platform.models.endpoint import Endpoint
from vouched.platform.models.errors import ModelUnavailable
from vouched.platform.models.files import folder_digest, prepared
from vouched.platform.models.local import Encoder, cpu_limit
from vouched.platform.models.reading import Reading
from vouched.platform.models.scale import Scale, matches_translations

__all__ = ["DEFAULT_EMBEDDING", "ModelUnavailable", "Models"]

DEFAULT_EMBEDDING = "Xenova/all-MiniLM-L6-v2"
SECOND_OPINION = "sentence-transformers/all-MiniLM-L12-v2"
READER = "deepset/tinyroberta-squad2"
ENTAILMENT = "cross-encoder/nli-MiniLM2-L6-H768"

_WORDING_LAYERS = (3, 4)
_QUIET_SECONDS = 0.25
_Input = TypeVar("_Input")
_Output = TypeVar("_Output")


class Models:
    """Safe to share between threads. A model is loaded by `load`, or else on first use."""

    def __init__(
        self,
        embedding: str = DEFAULT_EMBEDDING,
        *,
        url: str | None = None,
        api_key: str | None = None,
        folder: Path | None = None,
        threads: int | None = None,
    ) -> None:
        self._embedding = embedding
        self._endpoint = Endpoint(embedding, url, api_key) if url else None
        self.folder = folder or platformdirs.user_cache_path("vouched") / "models"
        self.threads = threads or cpu_limit()
        self._pool = ThreadPoolExecutor(self.threads, thread_name_prefix="model")
        self._queries = ThreadPoolExecutor(self.threads, thread_name_prefix="query")
        # While single queries keep coming, batches leave a core to them.
        self._all_but_one = threading.Semaphore(max(1, self.threads - 1))
        self._last_query = 0.0
        self._encoders: dict[str, Encoder] = {}
        self._loading = threading.Lock()

    @cached_property
    def name(self) -> str:
        """The tag stored with each vector. Vectors are compared only under one tag."""
        if self._endpoint:
            return f"endpoint:{self._embedding}"
        local = Path(self._embedding).expanduser()
        return f"folder:{folder_digest(local)}" if local.is_dir() else self._embedding

    @property
    def is_default(self) -> bool:
        return self.name == DEFAULT_EMBEDDING

    @cached_property
    def dimensions(self) -> int:
        return int(self.embed(["dimensions"]).shape[1])

    @cached_property
    def scale(self) -> Scale:
        return Scale() if self.is_default else Scale.measured(self.embed)

    @cached_property
    def is_multilingual(self) -> bool:
        return not self.is_default and matches_translations(self.embed, self.scale)

    def load(self) -> None:
        """Downloads, converts and warms every model, so that no request waits for one."""
        _ = self.name, self.dimensions, self.scale, self.is_multilingual
        self.answers("warm", "up")
        self.reading("warm up")
        self.second_readings(["warm up"])
        self.entailment([("warm", "up")])

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """One unit vector for each text."""
        if not texts:
            return np.empty((0, self.dimensions), dtype=np.float32)
        if self._endpoint:
            vectors = self._endpoint.embed(texts)
        else:
            vectors = np.stack(self._each(self._encoder(self._embedding).embed, texts))
        lengths = np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
        return np.asarray(vectors / lengths, dtype=np.float32)

    def embed_and_read(
        self, texts: Sequence[str], keep: Callable[[Reading], _Output]
    ) -> tuple[NDArray[np.float32], dict[str, _Output]]:
        """What `embed` and `read_each` give. With the default model, one pass gives both."""
        if not self.is_default:
            return self.embed(texts), self.read_each(texts, keep)
        found = self.read_each(texts, lambda reading: (reading.vector, keep(reading)))
        return np.stack([found[text][0] for text in texts]), {text: kept for text, (_, kept) in found.items()}

    def read_each(self, texts: Sequence[str], keep: Callable[[Reading], _Output]) -> dict[str, _Output]:
        """What `keep` makes of each text's reading. Whole ones are too large to hold many of."""
        encoder = self._encoder(DEFAULT_EMBEDDING)
        return dict(zip(texts, self._each(lambda text: keep(encoder.read(text)), texts), strict=True))

    def answers(self, question: str, text: str) -> float:
        """How much likelier it is that the text holds an answer to the question than that it does not, as a logit."""
        reader = self._encoder(READER)
        logits = reader.run((question, text))
        starts, ends = logits[reader.second_text_start((question, text)) : -1].T
        return float((np.maximum.accumulate(starts) + ends).max(initial=-100) - logits[0].sum())

    def reading(self, text: str) -> Reading:
        """The default model gives it, whichever embeds, so it needs no scale or outside call."""
        self._last_query = time.monotonic()
        return self._encoder(DEFAULT_EMBEDDING).read(text)

    def second_readings(self, texts: Sequence[str]) -> list[Reading]:
        """By a model of twice the depth. Its vectors are never stored, nor compared with another model's."""
        self._last_query, read = time.monotonic(), self._encoder(SECOND_OPINION).read
        others = {at: self._queries.submit(read, texts[at]) for at in range(len(texts) - 1, 0, -1)}
        # Those that no thread is free for yet are read here.
        return [read(text) if not at or others[at].cancel() else others[at].result() for at, text in enumerate(texts)]

    def begin_reading(self, query: str) -> Future[Reading]:
        """Starts on a query in another thread."""
        return self._queries.submit(self.reading, query)

    def knows(self, word: str) -> bool:
        """Whether the default model knows a lower-case word whole."""
        return self._encoder(DEFAULT_EMBEDDING).knows(word)

    def is_word(self, word: str) -> bool:
        """Whether a lower-case word is among the 20,000 or so English words that the reader knows whole."""
        # Its tokenizer writes the space before a word as Ġ.
        return any(self._encoder(READER).knows(f"Ġ{form}") for form in (word, word.capitalize()))

    def entailment(self, pairs: Sequence[tuple[str, str]]) -> list[tuple[float, float, float]]:
        """The chances that each (premise, hypothesis) premise entails, is neutral to, and contradicts the other."""
        chances = []
        for logits in self._each(self._encoder(ENTAILMENT).run, pairs):
            odds = np.exp(logits.ravel() - logits.max())
            contradicts, entails, neutral = map(float, odds / odds.sum())
            chances.append((entails, neutral, contradicts))
        return chances

    def wordings(self, texts: Sequence[str]) -> list[NDArray[np.float32]]:
        """Vectors of how each is said. The entailment model's middle layers keep tense, mood and quantifiers."""
        return self._each(self._encoder(ENTAILMENT).pooled_layers, texts)

    def _each(self, run: Callable[[_Input], _Output], inputs: Sequence[_Input]) -> list[_Output]:
        if len(inputs) == 1:
            self._last_query = time.monotonic()
            return [run(inputs[0])]

        def politely(each: _Input) -> _Output:
            with self._all_but_one if time.monotonic() - self._last_query < _QUIET_SECONDS else nullcontext():
                return run(each)

        # A few at a time, so that a bulk load cannot put hundreds of texts ahead of another request's.
        running: deque[Future[_Output]] = deque()
        done = []
        for each in inputs:
            if len(running) == 2 * self.threads:
                done.append(running.popleft().result())
            running.append(self._pool.submit(politely, each))
        return done + [each.result() for each in running]

    def _encoder(self, name: str) -> Encoder:
        if name not in self._encoders:
            # Both have RoBERTa's vocabulary, and one copy of it is enough.
            twin, layers = (self._encoder(READER), _WORDING_LAYERS) if name == ENTAILMENT else (None, ())
            with self._loading:
                if name not in self._encoders:
                    self._encoders[name] = Encoder(
                        prepared(name, self.folder, convert=name in (SECOND_OPINION, READER, ENTAILMENT)), twin, layers
                    )
                    memory.release_freed()
        return self._encoders[name]
