from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import quote

from pydantic import Field

from vouched.connectors.errors import Failure, Refused
from vouched.connectors.systems import Document, Fields, Results, SearchSettings, SearchSystem, Token, Word

_WORDS_USED, _CUTOFF_MS = 10, 1500


class MeilisearchSettings(SearchSettings):
    index: str = Field(pattern=r"^[A-Za-z0-9_-]{1,400}$")
    id_field: Word = Field("id", description="The index's primary key.")


class MeilisearchCredentials(Fields):
    api_key: Token | None = Field(None, description="A key with the actions `search` and `documents.get`.")


class Meilisearch(SearchSystem[MeilisearchSettings, MeilisearchCredentials]):
    """A Meilisearch index, whose documents count as evidence."""

    kind = "meilisearch"
    Settings, Credentials = MeilisearchSettings, MeilisearchCredentials

    def prepare(self) -> None:
        self.http.base = f"{self.settings.url}/indexes/{self.settings.index}"
        if self.credentials.api_key:
            self.http.headers["Authorization"] = f"Bearer {self.credentials.api_key}"

    def search(self, query: str | None, limit: int) -> Results:
        reply = self.http.post("/search", {"q": query, "limit": limit, "showRankingScore": True})
        partial = None
        if len((query or "").split()) > _WORDS_USED:
            partial = f"Meilisearch uses only the first {_WORDS_USED} words of a query."
        if reply["processingTimeMs"] >= _CUTOFF_MS:  # No flag in the reply says so.
            partial = "The search ran long enough for Meilisearch to have cut it short."
        return Results([self._document(hit) for hit in reply["hits"]], partial)

    def documents(self, ids: Sequence[str]) -> Iterator[Document]:
        for each in ids:
            try:
                yield self._document(self.http.get(f"/documents/{quote(each, safe='').replace('.', '%2E')}"))
            except Refused as refusal:
                # A missing index is a 404 as well, and says nothing about the document.
                if not (isinstance(refusal.body, dict) and refusal.body.get("code") == "document_not_found"):
                    raise

    def _document(self, hit: dict[str, Any]) -> Document:
        if (name := self.settings.id_field) not in hit:
            raise Failure(f"The documents have no field {name}. Set `id_field` to the index's primary key.")
        return self.settings.document(hit[name], hit, None, hit.get("_rankingScore"))
