"""Writers that retry, while the service and the database are killed and connections are cut."""

import asyncio
import os
import random
import signal
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import count

from tests.platform.test_serve import VOUCHED, ready
from tests.support import Api, eventually, free_port
from vouched.platform.database import connect
from vouched.platform.errors import SetupError
from vouched.platform.postgres import EmbeddedPostgres
from vouched.tenants.directory import create_tenant
from vouched_client import Unavailable, Unreachable, Vouched

ROUNDS = int(os.environ.get("FAULT_ROUNDS", "21"))


@contextmanager
def relay(port):
    """Yields its own port, and an event that while set makes it drop each reply: the cut that tests a retry."""
    cutting, loop = threading.Event(), asyncio.new_event_loop()

    async def pipe(reader, writer, is_reply):
        with suppress(OSError):
            while (data := await reader.read(65536)) and not (is_reply and cutting.is_set()):
                writer.write(data)
        writer.transport.abort()

    async def join(reader, writer):
        try:
            replies, requests = await asyncio.open_connection("127.0.0.1", port)
        except OSError:
            return writer.transport.abort()
        await asyncio.gather(pipe(reader, requests, False), pipe(replies, writer, True))

    server = loop.run_until_complete(asyncio.start_server(join, "127.0.0.1", 0))
    threading.Thread(target=loop.run_forever, daemon=True).start()
    yield server.sockets[0].getsockname()[1], cutting
    loop.call_soon_threadsafe(server.close)


def write(memory, writer, stop, acknowledged):
    """Each confirmation makes a version, so one that was stored twice shows."""

    def until_done(path, body, key):
        while True:
            with suppress(Unavailable, Unreachable):
                return memory.request("POST", path, body, headers={"Idempotency-Key": key})
            time.sleep(0.05)

    for number in count():
        name = f"{writer}-{number}"
        body = {"subject": name, "source": {"kind": "tool", "id": name}, "items": [{"text": "yes"}, {"text": "yes"}]}
        turns = [item["id"] for item in until_done("/v1/capture", body, f"capture {name}")["items"]]
        claim = until_done(
            "/v1/claims", {"text": f"Run {name} passed.", "citations": [{"evidence": turns[0]}]}, f"claim {name}"
        )
        until_done(f"/v1/claims/{claim['claim']['id']}/confirm", {}, f"confirm {name}")
        acknowledged.append((claim["claim"]["id"], claim["outcome"], turns))
        if stop.wait(0.05):
            return


def test_no_acknowledged_write_is_lost_or_stored_twice(tmp_path, new_services):
    cluster, port, log = EmbeddedPostgres(tmp_path / "cluster"), free_port(), tmp_path / "log"
    chance, stop, acknowledged = random.Random(1), threading.Event(), []
    with cluster.running(), relay(port) as (relayed, cutting), log.open("w") as output:
        services = new_services("faults", cluster=cluster)
        key = create_tenant(services.database, "test", "ada")[1].key

        def start_service():
            environment = os.environ | {"VOUCHED_DATABASE_URL": services.database.url}
            process = subprocess.Popen(
                [*VOUCHED, "serve", "--port", str(port)], env=environment, stdout=output, stderr=output
            )
            eventually(lambda: ready(port), seconds=120)
            return process

        def is_restarted():
            with suppress(SetupError):
                cluster.start()
                return ready(port)

        def progress():
            done = len(acknowledged)
            eventually(lambda: len(acknowledged) > done + 2, seconds=90)
            time.sleep(chance.random() / 10)

        service = start_service()
        memory = Vouched(f"http://127.0.0.1:{relayed}", key, checkout=False, retries=0)
        with ThreadPoolExecutor(4) as pool:
            writers = [pool.submit(write, memory, number, stop, acknowledged) for number in range(4)]
            try:
                for number in range(ROUNDS):
                    progress()
                    if number % 3 == 0:
                        service.kill()
                        service.wait()
                        service = start_service()
                    elif number % 3 == 1:
                        os.kill(
                            int((tmp_path / "cluster/postgres/postmaster.pid").read_text().split()[0]), signal.SIGKILL
                        )
                        eventually(is_restarted, seconds=90)
                    else:
                        cutting.set()
                        time.sleep(0.3)
                        with connect(cluster.url("postgres", "faults"), autocommit=True) as admin:
                            admin.execute(
                                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'vouched_app'"
                            )
                        cutting.clear()
                stop.set()
                for writer in writers:
                    writer.result(90)
                claims, evidence = list(memory.claims(subject="*")), list(memory.evidence(subject="*"))
                assert Api(memory.url, key).get("/v1/audit/verify")["ok"]
                created = len(list(memory.audit(action="claim.created")))
            finally:
                stop.set()
                memory.close()
                service.kill()
                service.wait()
    assert sorted((claim.id, "created", claim.version) for claim in claims) == sorted(
        (claim, outcome, 2) for claim, outcome, _ in acknowledged
    )
    assert sorted(each.id for each in evidence) == sorted(turn for _, _, turns in acknowledged for turn in turns)
    assert created == len(claims)
    assert "passed." not in log.read_text() and key not in log.read_text()
