"""The word vectors that are stored with each claim, so that resolve need not run the model on it."""

import numpy as np

from tests.pages.test_pages import put
from tests.resolve.test_documentation import GUIDE
from tests.resolve.test_resolve import CARDS, PAYMENTS, ask
from vouched.index import entries
from vouched.index.word_vectors import pack, unpack
from vouched.worker import run_job

QUERIES = ["What payment options do you accept?", "How do I send JSON?", "Who pays for the proxy?"]
STORED = "SELECT kind, word_vectors FROM vectors WHERE tenant_id = %s ORDER BY record_id, part"


def test_packing_keeps_the_words_that_matter_and_nearly_their_vectors(models):
    readings = [models.reading(text) for text in ("The café is closed.", "To be, or?", "Ключи")]
    found = unpack(map(pack, readings))
    assert found.words == ["cafe", "closed", "ключи"]
    assert np.allclose((found.vectors[:2] * readings[0].vectors[[1, 3]]).sum(axis=1), 1, atol=0.08)


def test_claims_of_the_first_release_resolve_alike_and_a_job_reads_them_once(person, services, superuser, monkeypatch):
    person.remember(CARDS, question=PAYMENTS, questions=["How can I pay?"], project="shop")
    put(person, GUIDE, path="/v1/pages/guide.md")
    person.capture("We spoke about proxies.")
    stored = superuser.execute(STORED, [person.tenant]).fetchall()
    assert {(kind, packed is not None) for kind, packed in stored} == {("claim", True), ("evidence", False)}

    read, reading = [], services.models.reading
    monkeypatch.setattr(services.models, "reading", lambda text: read.append(text) or reading(text))
    replies = [ask(person, query, project="shop", leads=3) for query in QUERIES]
    assert read == QUERIES

    superuser.execute("UPDATE vectors SET word_vectors = NULL WHERE tenant_id = %s", [person.tenant])
    assert [ask(person, query, project="shop", leads=3) for query in QUERIES] == replies
    run_job(services, person.tenant, "read_words")
    assert superuser.execute(STORED, [person.tenant]).fetchall() == stored


def test_a_very_large_write_leaves_its_further_word_vectors_to_the_job(person, services, superuser, monkeypatch):
    monkeypatch.setattr(entries, "_VECTORS_AT_ONCE", 1)
    monkeypatch.setattr(entries, "_WORD_VECTOR_BYTES", 1)
    put(person, GUIDE, path="/v1/pages/guide.md")
    assert sum(packed is not None for _, packed in superuser.execute(STORED, [person.tenant])) == 1
    run_job(services, person.tenant, "read_words")
    stored = superuser.execute(STORED, [person.tenant]).fetchall()
    assert len(stored) > 1 and all(packed for _, packed in stored)
