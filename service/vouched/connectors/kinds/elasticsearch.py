from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import Field

from vouched.connectors.errors import Failure
from vouched.connectors.http import basic
from vouched.connectors.systems import Document, Fields, Results, SearchSettings, SearchSystem, Token, Word

_IDS_PER_REQUEST, _MOST_HITS = 50, 1000


class ElasticSettings(SearchSettings):
    index: str = Field(
        pattern=r"^\.?[\w*][\w*.,+:-]*$", max_length=400, description="An index, an alias, a pattern or a list."
    )
    username: Word | None = None


class ElasticCredentials(Fields):
    password: Word | None = Field(None, description="With `username`.")
    api_key: Token | None = Field(None, description="Elasticsearch's encoded API key, in place of a password.")


class Elasticsearch(SearchSystem[ElasticSettings, ElasticCredentials]):
    """An Elasticsearch index, whose documents count as evidence."""

    kind = "elasticsearch"
    Settings, Credentials = ElasticSettings, ElasticCredentials

    def prepare(self) -> None:
        if self.credentials.api_key:
            self.http.headers["Authorization"] = f"ApiKey {self.credentials.api_key}"
        elif self.settings.username:
            self.http.headers["Authorization"] = basic(self.settings.username, self.credentials.password or "")

    def search(self, query: str | None, limit: int) -> Results:
        fields = [*self.settings.text_fields, *filter(None, [self.settings.title_field])]
        # multi_match has no syntax, so a user's words stay words.
        return self._search({"multi_match": {"query": query, "fields": fields}} if query else {"match_all": {}}, limit)

    def documents(self, ids: Sequence[str]) -> Iterator[Document]:
        for start in range(0, len(ids), _IDS_PER_REQUEST):
            found = self._search({"ids": {"values": ids[start : start + _IDS_PER_REQUEST]}}, _MOST_HITS)
            if found.partial_because:
                raise Failure(f"The cited documents could not be checked. {found.partial_because}")
            yield from found.documents

    def _search(self, query: dict[str, Any], limit: int) -> Results:
        mapping = self.settings
        fields = [*mapping.text_fields, *filter(None, (mapping.title_field, mapping.url_field, mapping.version_field))]
        body = {"query": query, "size": limit, "_source": fields, "version": True, "track_total_hits": False}
        reply = self.http.post(f"/{mapping.index}/_search", body)
        shards, partial = reply["_shards"], None
        if shards["total"] == 0:
            raise Failure(f"No index matches {mapping.index}. Check `index`.")
        if reply["timed_out"]:
            partial = "The search timed out on some shards."
        if shards["failed"] or shards["successful"] < shards["total"]:
            partial = f"Only {shards['successful']} of {shards['total']} shards answered."
        hits = reply["hits"]["hits"]
        found = [
            mapping.document(hit["_id"], hit.get("_source", {}), hit.get("_version"), hit["_score"]) for hit in hits
        ]
        return Results(found, partial)


class OpenSearch(Elasticsearch):
    """An OpenSearch index, whose documents count as evidence."""

    kind = "opensearch"
