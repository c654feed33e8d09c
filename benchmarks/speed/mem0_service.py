"""Mem0 on pgvector behind FastAPI, with Vouched's embedding model. It runs in Mem0's own environment."""

import os

import numpy as np
import onnxruntime
import tokenizers
from fastapi import FastAPI
from mem0 import Memory
from pydantic import BaseModel


class Embedder:
    def __init__(self, folder):
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(f"{folder}/model.onnx", options)
        self.tokenizer = tokenizers.Tokenizer.from_file(f"{folder}/tokenizer.json").compile()

    def embed(self, text, memory_action=None):
        cut = tokenizers.Truncation(256)
        ids = np.array([self.tokenizer.encode(text, encode_special_tokens=True, padding=None, truncation=cut).ids])
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vector = self.session.run(None, {name: each.astype(np.int64) for name, each in feed.items()})[0][0].mean(axis=0)
        return (vector / np.linalg.norm(vector)).tolist()

    def embed_batch(self, texts, memory_action=None):
        return [self.embed(text) for text in texts]


# Mem0 builds clients for a hosted embedder and language model. Neither is called.
unused = {"provider": "openai", "config": {"api_key": "unused", "openai_base_url": "http://unused.invalid"}}
store = {"provider": "pgvector", "config": {"connection_string": os.environ["DATABASE"], "embedding_model_dims": 384}}
memory = Memory.from_config({"vector_store": store, "embedder": unused, "llm": unused})
memory.embedding_model = Embedder(os.environ["MODEL"])
app = FastAPI()


class Query(BaseModel):
    query: str


@app.post("/add")
def add(texts: list[str]) -> None:
    memory.add([{"role": "user", "content": text} for text in texts], user_id="team", infer=False)


@app.post("/search")
def search(body: Query):
    return memory.search(body.query, filters={"user_id": "team"}, top_k=10)
