"""The least that a search by meaning can cost: FastAPI, the model and one indexed query. No keys and no tenants."""

import os

from fastapi import FastAPI
from psycopg_pool import ConnectionPool
from pydantic import BaseModel

from vouched.index.entries import literal
from vouched.platform.models import Models

app, models = FastAPI(), Models()
pool = ConnectionPool(os.environ["DATABASE"], min_size=1, kwargs={"autocommit": True}, open=True)
with pool.connection() as first:
    first.execute("CREATE TABLE IF NOT EXISTS memories (text text, embedding halfvec(384))")
    first.execute("CREATE INDEX IF NOT EXISTS graph ON memories USING hnsw (embedding halfvec_ip_ops)")


class Query(BaseModel):
    query: str


@app.post("/add")
def add(texts: list[str]) -> None:
    vectors = [literal(row) for row in models.embed(texts).tolist()]
    with pool.connection() as connection:
        connection.execute("INSERT INTO memories SELECT * FROM unnest(%s::text[], %s::halfvec[])", [texts, vectors])


@app.post("/search")
def search(body: Query) -> list[str]:
    vector = literal(models.embed([body.query])[0].tolist())
    with pool.connection() as connection:
        rows = connection.execute("SELECT text FROM memories ORDER BY embedding <#> %s::halfvec LIMIT 10", [vector])
        return [text for (text,) in rows]
