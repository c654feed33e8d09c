"""Embeddings from an OpenAI-compatible endpoint."""

from collections.abc import Sequence

import httpx
import numpy as np
from numpy.typing import NDArray

from vouched.platform.models.errors import ModelUnavailable

_BATCH = 64


class Endpoint:
    def __init__(self, model: str, url: str, api_key: str | None) -> None:
        self._model = model
        self._url = url.rstrip("/").removesuffix("/embeddings") + "/embeddings"
        self._client = httpx.Client(headers={"Authorization": f"Bearer {api_key}"} if api_key else {}, timeout=30)

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        return np.concatenate([self._ask(texts[start : start + _BATCH]) for start in range(0, len(texts), _BATCH)])

    def _ask(self, texts: Sequence[str]) -> NDArray[np.float32]:
        # The URL and the reply are left out of messages: either may hold a secret.
        subject = f"The embeddings endpoint for {self._model}"
        try:
            reply = self._client.post(self._url, json={"model": self._model, "input": list(texts)})
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise ModelUnavailable(
                f"{subject} could not be reached ({type(error).__name__}). Check its URL and that it is running."
            ) from error
        if not reply.is_success:
            raise ModelUnavailable(f"{subject} answered {reply.status_code}. Check the model's name and the API key.")
        malformed = f"{subject} did not send one vector for each text. Check that it is OpenAI-compatible."
        try:
            items = sorted(reply.json()["data"], key=lambda item: item.get("index", 0))
            vectors = np.array([item["embedding"] for item in items], dtype=np.float32)
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise ModelUnavailable(malformed) from error
        if vectors.ndim != 2 or len(vectors) != len(texts) or not np.isfinite(vectors).all():
            raise ModelUnavailable(malformed)
        return vectors
