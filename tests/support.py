import itertools
import os
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx
import uvicorn

from vouched.app import create_app
from vouched.tenants.caller import Credential

# One pool for every key: making a client costs more than most tests.
HTTP = httpx.Client(timeout=120, trust_env=False, limits=httpx.Limits(max_connections=200))


class Api:
    """The HTTP API as one key sees it. Keywords are the JSON body, or the query of a GET. Failures raise."""

    def __init__(self, url, key):
        self.url, self.key = url, key

    @property
    def tenant(self):
        return Credential.of(self.key).tenant

    def send(self, method, path, *, headers=None, **options):
        """The raw response, whatever its status."""
        headers = {"Authorization": f"Bearer {self.key}"} | (headers or {})
        return HTTP.request(method, self.url + path, headers=headers, **options)

    def get(self, path, /, **params):
        return _ok(self.send("GET", path, params=params))

    def post(self, path, /, **body):
        return _ok(self.send("POST", path, json=body))

    def patch(self, path, /, version=None, **body):
        return _ok(self.send("PATCH", path, json=body, headers={"If-Match": f'"{version}"'} if version else None))

    def delete(self, path):
        return _ok(self.send("DELETE", path))

    def refused(self, status, path, /, method="POST", **body):
        """The problem that this request must get."""
        response = self.send(method, path, **{"params" if method in ("GET", "DELETE") else "json": body})
        assert response.status_code == status, response.text
        assert response.headers["content-type"] == "application/problem+json"
        return response.json()

    def another(self, kind, role, **fields):
        return Api(self.url, self.post("/v1/keys", **{"name": f"{role} {kind}"} | fields, kind=kind, role=role)["key"])

    def remember(self, text, **fields):
        """The stored claim."""
        return self.post("/v1/claims", text=text, **fields)["claim"]

    def claim(self, claim):
        return self.get(f"/v1/claims/{claim['id']}")

    def capture(self, *texts, source="chat", **fields):
        """The ids of the stored turns."""
        items = [{"role": "user", "text": text} if isinstance(text, str) else text for text in texts]
        reply = self.post("/v1/capture", source={"kind": "conversation", "id": source}, items=items, **fields)
        return [item["id"] for item in reply["items"]]

    def queue(self, **params):
        return self.get("/v1/review", **{"project": "*"} | params)["items"]

    def decide(self, item, decision, **fields):
        return self.post(f"/v1/review/{item}/decision", decision=decision, **fields)


def _ok(response):
    assert response.is_success, f"{response.status_code}: {response.text}"
    return response.json() if response.content else None


@contextmanager
def serving(services):
    """A real server on a free loopback port."""
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    listener.bind(("127.0.0.1", 0))
    server = uvicorn.Server(uvicorn.Config(create_app(services), log_config=None, timeout_keep_alive=600))
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    eventually(lambda: server.started or not thread.is_alive(), seconds=120)
    assert server.started
    try:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
    finally:
        server.should_exit = True
        thread.join(60)


_ports = itertools.count(10_000 + os.getpid() % 100 * 200)


def free_port():
    """Never the same twice, and below those that the system hands out while a server is still starting."""
    for port in _ports:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def eventually(check, seconds=30):
    """Waits for `check()` to give something true, and returns it."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.05)
    return result


def at_once(count, task):
    """The results of `task(index)` from threads that start together."""
    barrier = threading.Barrier(count)

    def run(index):
        barrier.wait()
        return task(index)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(run, range(count)))
