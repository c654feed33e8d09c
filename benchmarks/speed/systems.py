"""Starts each system as a process on loopback, with a database of its own on one PostgreSQL."""

import http.client
import json
import os
import socket
import subprocess
import sys
import time
import venv
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from vouched.platform.database import APP_ROLE, Database, connect
from vouched.platform.migrate import migrate
from vouched.platform.models import DEFAULT_EMBEDDING, Models
from vouched.platform.models.files import prepared
from vouched.platform.postgres import OWNER_ROLE, EmbeddedPostgres
from vouched.tenants.directory import create_tenant

_PEERS = {
    "mem0": ["mem0ai==2.2.1", "psycopg[binary,pool]", "fastapi", "uvicorn[standard]", "onnxruntime", "tokenizers>=1"],
    "hindsight": ["hindsight-api-slim[local-onnx]==1.2.0"],
}
_NO_TELEMETRY = {
    "ORT_DISABLE_TELEMETRY": "1",
    "MEM0_TELEMETRY": "False",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
}
_UVICORN = ["-m", "uvicorn", "--no-access-log", "--timeout-keep-alive", "3600", "--app-dir", str(Path(__file__).parent)]


class Client:
    """One kept connection. The standard library's client adds the least to what is timed."""

    def __init__(self, port: int, key: str = "") -> None:
        self.port, self.key = port, key
        self._connection, self._used = http.client.HTTPConnection("127.0.0.1", port, timeout=600), 0.0

    def send(self, path: str, body: Any) -> tuple[int, bytes]:
        if time.monotonic() - self._used > 4:  # The server may have closed it.
            self._connection.close()
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {self.key}"} if self.key else {})
        self._connection.request("POST", path, json.dumps(body).encode(), headers)
        response = self._connection.getresponse()
        content, self._used = response.read(), time.monotonic()
        return response.status, content

    def post(self, path: str, body: Any) -> bytes:
        status, content = self.send(path, body)
        if status >= 300:
            raise RuntimeError(f"{path} answered {status}: {content[:300]!r}")
        return content

    def resolve(self, query: str) -> bytes:
        return self.post("/v1/resolve", {"query": query})

    def capture(self, texts: list[str]) -> bytes:
        source = {"kind": "conversation", "id": os.urandom(8).hex()}
        return self.post("/v1/capture", {"source": source, "items": [{"text": text} for text in texts]})

    def remember(self, claims: list[dict[str, str]]) -> None:
        for start in range(0, len(claims), 100):
            self.post("/v1/claims/batch", {"items": claims[start : start + 100]})


@dataclass(frozen=True)
class System:
    add: Callable[[list[str]], object]
    search: Callable[[str], object]


@dataclass(frozen=True)
class Vouched:
    port: int
    pid: int
    database: Database
    superuser_url: str

    def new_tenant(self) -> Client:
        return Client(self.port, create_tenant(self.database, "benchmark", "ada")[1].key)

    def settle(self) -> None:
        """Waits for the background jobs, which would slow whichever system is timed next."""
        while self.database.call("SELECT count(*) FROM procrastinate_jobs WHERE status IN ('todo', 'doing')"):
            time.sleep(0.2)


class Bench:
    def __init__(self, postgres: EmbeddedPostgres, scratch: Path, environments: Path) -> None:
        self.postgres, self._scratch, self._environments = postgres, scratch, environments
        self._model = prepared(DEFAULT_EMBEDDING, Models().folder)

    @contextmanager
    def vouched(self, name: str = "vouched") -> Iterator[Vouched]:
        self.postgres.create_database(name)
        migrate(self.postgres.url(OWNER_ROLE, name), url := self.postgres.url(APP_ROLE, name))
        with self._serving(name, [sys.executable, "-m", "vouched", "serve"], VOUCHED_DATABASE_URL=url) as (port, pid):
            yield Vouched(port, pid, Database(url, 2), self.postgres.url("postgres", name))

    @contextmanager
    def floor(self) -> Iterator[System]:
        with self._serving("floor", [sys.executable, *_UVICORN, "floor:app"], DATABASE=self._url("floor")) as (port, _):
            yield _plain(Client(port))

    @contextmanager
    def mem0(self) -> Iterator[System]:
        command = [self._installed("mem0") / "python", *_UVICORN, "mem0_service:app"]
        given = {"DATABASE": self._url("mem0"), "MODEL": str(self._model), "MEM0_DIR": str(self._scratch / "mem0")}
        with self._serving("mem0", command, **given) as (port, _):
            yield _plain(Client(port))

    @contextmanager
    def hindsight(self) -> Iterator[System]:
        settings = {
            "DATABASE_URL": self._url("hindsight"),
            "HOST": "127.0.0.1",
            "LLM_PROVIDER": "none",
            "RERANKER_PROVIDER": "rrf",
            "EMBEDDINGS_PROVIDER": "onnx",
            "EMBEDDINGS_ONNX_MODEL_ID": DEFAULT_EMBEDDING,
            "EMBEDDINGS_ONNX_MODEL_PATH": str(self._model / "model.onnx"),
            "EMBEDDINGS_ONNX_QUERY_PREFIX": "",
            "EMBEDDINGS_ONNX_PASSAGE_PREFIX": "",
        }
        given = {f"HINDSIGHT_API_{name}": value for name, value in settings.items()}
        with self._serving("hindsight", [self._installed("hindsight") / "hindsight-api"], **given) as (port, _):
            client, bank = Client(port), "/v1/default/banks/team/memories"
            yield System(
                lambda texts: client.post(bank, {"items": [{"content": text} for text in texts]}),
                lambda query: client.post(f"{bank}/recall", {"query": query, "budget": "low"}),
            )

    def analyse(self, *databases: str) -> None:
        """What autovacuum would do within a minute or two."""
        for name in databases:
            with connect(self.postgres.url("postgres", name), autocommit=True) as connection:
                connection.execute("VACUUM ANALYZE")

    def _url(self, name: str) -> str:
        self.postgres.create_database(name)
        return unquote(self.postgres.url("postgres", name))

    def _installed(self, peer: str) -> Path:
        folder = self._environments / peer
        if not (folder / "ready").exists():
            venv.create(folder, with_pip=True)
            subprocess.run([folder / "bin/python", "-m", "pip", "install", "--quiet", *_PEERS[peer]], check=True)
            (folder / "ready").touch()
        return folder / "bin"

    @contextmanager
    def _serving(self, name: str, command: list[Any], **given: str) -> Iterator[tuple[int, int]]:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        log = self._scratch / f"{name}.log"
        with log.open("w") as output:
            options = {"env": os.environ | _NO_TELEMETRY | given, "stdout": output, "stderr": output}
            process = subprocess.Popen([*command, "--port", str(port)], **options)
        try:
            while not _listens(port):
                if process.poll() is not None:
                    raise RuntimeError(f"{name} did not start:\n{log.read_text()[-3000:]}")
                time.sleep(0.2)
            yield port, process.pid
        finally:
            process.terminate()
            process.wait()


def _plain(client: Client) -> System:
    return System(lambda texts: client.post("/add", texts), lambda query: client.post("/search", {"query": query}))


def _listens(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
