"""What is indexed of a record, and writing it."""

import base64
import json
import random
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import TextClause, delete, text, update

from vouched.index import word_vectors
from vouched.index.tables import PostingRow, VectorRow
from vouched.platform import jobs
from vouched.platform.database import Raced
from vouched.platform.models import Models
from vouched.platform.tables import among
from vouched.rules.anchoring.text import digest
from vouched.rules.text import chunks, terms
from vouched.tenants.caller import Tx

Kind = Literal["claim", "evidence"]
Vector = NDArray[np.floating[Any]]

EXACT_SCAN_ROWS = 2_000
"""A scope with more vectors of one kind than this is searched through the HNSW graph."""
GRAPH_JOB = "fill_graph"
GRAPH_DIMENSIONS = 384
_WRITES_PER_LOOK = 100
_VECTORS_AT_ONCE = 250
_WORD_VECTOR_BYTES = 20_000_000
"""For one request. The job `read_words` works out those of its further claims."""


@dataclass(frozen=True)
class Words:
    """All that decides a record's index entry."""

    text: str
    questions: tuple[str, ...] = ()
    context: str | None = None
    """The headings that a page's claim is read with, or who spoke a piece of evidence."""


@dataclass(frozen=True)
class Entry:
    """Its rows are spelled out only when asked for, as they are many times the size of its words."""

    model: str
    words: Words
    embedded: list[tuple[str, Vector | None]]
    word_vectors: Sequence[bytes] = ()
    """For each piece, if it is a claim's."""

    @property
    def vectors(self) -> list[tuple[str, str]]:
        """Each is the field that it stands for, and the vector as pgvector reads it."""
        return [(field, "[0]" if vector is None else literal(vector.tolist())) for field, vector in self.embedded]

    @property
    def terms(self) -> dict[str, int]:
        return terms("\n".join([self.words.context or "", *self.words.questions, self.words.text]))


class Embeddings:
    """The vectors that one request has needed so far, by the hashes of their texts. No text is embedded twice."""

    def __init__(self, models: Models, kind: Kind = "claim") -> None:
        self._models, self._kind = models, kind
        self._vectors: dict[str, Vector] = {}
        self._word_vectors: dict[str, bytes] = {}

    def add(self, wanted: Iterable[Words]) -> None:
        """Runs the model, so no connection may be held."""
        pieces = (piece for words in wanted for _, piece in pieces_of(words))
        missing = (piece for piece in pieces if _key(piece) not in self._vectors)
        while texts := list(dict.fromkeys(islice(missing, _VECTORS_AT_ONCE))):
            if self._kind == "claim" and sum(map(len, self._word_vectors.values())) < _WORD_VECTOR_BYTES:
                vectors, packed = self._models.embed_and_read(texts, word_vectors.pack)
                self._word_vectors.update((_key(piece), each) for piece, each in packed.items())
            else:
                vectors = self._models.embed(texts)
            # Evidence is compared with nothing before it is stored, and that is at half precision.
            kept = vectors if self._kind == "claim" else vectors.astype(np.float16)
            self._vectors.update(zip(map(_key, texts), kept, strict=True))

    def vectors(self, words: Words) -> NDArray[np.float32]:
        return np.stack([vector for _, vector in self.entry(words).embedded if vector is not None])

    def entry(self, words: Words) -> Entry:
        keys = [(field, _key(piece)) for field, piece in pieces_of(words)]
        if not all(key in self._vectors for _, key in keys):
            raise Raced("Another request changed the same records. Nothing was stored; send it again.")
        is_read = all(key in self._word_vectors for _, key in keys)
        packed = [self._word_vectors[key] for _, key in keys] if is_read else []
        return Entry(self._models.name, words, [(field, self._vectors[key]) for field, key in keys], packed)


def _key(piece: str) -> str:
    return digest(piece.encode(errors="surrogatepass"), size=16)


def prepare(models: Models, wanted: Collection[Words], kind: Kind = "claim") -> dict[Words, Entry]:
    """Runs the model, so no connection may be held."""
    embeddings = Embeddings(models, kind)
    embeddings.add(wanted)
    return {words: embeddings.entry(words) for words in wanted}


def unembedded(words: Words) -> Entry:
    """Found by its words at once. Its vectors are blanks of no model, which the job `embed_again` fills in."""
    return Entry("", words, [(field, None) for field, _ in pieces_of(words)])


def literal(vector: Sequence[float]) -> str:
    """A vector as pgvector reads it. Zeros fill one that is too short for the graph, and change no cosine."""
    return "[" + ",".join(["%.5f"] * len(vector)) % tuple(vector) + ",0" * (GRAPH_DIMENSIONS - len(vector)) + "]"


def pieces_of(words: Words) -> list[tuple[str, str]]:
    """The texts that the model is given, each after the field that it stands for."""
    return [("question", question) for question in words.questions] + [
        ("text", in_context(chunk, words.context)) for chunk in chunks(words.text)
    ]


def in_context(chunk: str, context: str | None) -> str:
    return f"{context}: {chunk}" if context else chunk


# Rows travel as JSON, which costs far less to build than arrays do.
_VECTORS = text("""
INSERT INTO vectors (record_id, scope_id, model, part, field, embedding, word_vectors, kind)
SELECT record, scope, model, part, field, embedding, decode(words, 'base64'), :kind
FROM json_to_recordset(CAST(:rows AS json))
    AS (record text, scope text, model text, part int, field text, embedding halfvec, words text)
""")
_POSTINGS = text("""
INSERT INTO postings (record_id, scope_id, term, count, length, kind)
SELECT record, scope, term.key, least(CAST(term.value AS int), 32767), length, :kind
FROM json_to_recordset(CAST(:rows AS json)) AS (record text, scope text, terms json, length int),
     json_each_text(terms) term
""")
_OUTGROWN = text(f"""
SELECT EXISTS (SELECT FROM unnest(CAST(:scopes AS text[])) AS scope (id), LATERAL (
    SELECT FROM vectors WHERE scope_id = scope.id AND kind = :kind AND model = :model
    OFFSET {EXACT_SCAN_ROWS} LIMIT 1) v)
""")


def store(tx: Tx, kind: Kind, records: Sequence[tuple[str, str, Entry]]) -> None:
    """Index new records, each given as its id, its scope's id and its entry."""
    rows: dict[TextClause, list[dict[str, object]]] = {_VECTORS: [], _POSTINGS: []}
    for number, (record, scope, entry) in enumerate(records, 1):
        shared = {"record": record, "scope": scope}
        packed = [base64.b64encode(each).decode() for each in entry.word_vectors if kind == "claim"]
        rows[_VECTORS] += [
            shared | {"model": entry.model, "part": part, "field": field, "embedding": vector, "words": words}
            for part, ((field, vector), words) in enumerate(zip_longest(entry.vectors, packed))
        ]
        if found := entry.terms:
            rows[_POSTINGS].append(shared | {"terms": found, "length": sum(found.values())})
        if len(rows[_VECTORS]) >= _VECTORS_AT_ONCE or number == len(records):
            for statement, waiting in rows.items():
                if waiting:
                    tx.session.execute(statement, {"kind": kind, "rows": json.dumps(waiting)})
                waiting.clear()
    # Counting costs more than a small write, so about one vector in a hundred does it.
    if random.random() * _WRITES_PER_LOOK < sum(len(entry.embedded) for _, _, entry in records):
        wanted = {"scopes": list({scope for _, scope, _ in records}), "kind": kind, "model": records[0][2].model}
        if tx.session.scalar(_OUTGROWN, wanted):
            jobs.enqueue(tx.session, tx.caller.tenant, GRAPH_JOB)


def remove(tx: Tx, record_ids: Sequence[str]) -> None:
    for table in (VectorRow, PostingRow):
        gone = delete(table).where(among(table.record_id, record_ids))
        tx.session.execute(gone, execution_options={"synchronize_session": False})


def set_live(tx: Tx, record_id: str, live: bool) -> None:
    tx.session.execute(update(VectorRow).filter_by(record_id=record_id).values(live=live))
