"""Real Gitea, Meilisearch and OpenSearch servers on loopback."""

import os
import pwd
import shutil
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from tests.programs import UNPRIVILEGED, installed
from tests.support import HTTP, eventually, free_port

MEILISEARCH_KEY = "test-master-key-0123456789"
_GITEA = """
RUN_USER = {user}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
PATH = {folder}/gitea.db
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
[webhook]
ALLOWED_HOST_LIST = loopback
[log]
LEVEL = Error
"""


@contextmanager
def _folder():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        yield Path(name)


def _hand_over(folder):
    for path in [folder, *folder.rglob("*")] if UNPRIVILEGED else []:
        os.chown(path, UNPRIVILEGED["user"], UNPRIVILEGED["group"], follow_symlinks=False)


@contextmanager
def _running(command, folder, health, environment=None):
    def is_up():
        assert process.poll() is None, (folder / "log").read_text()
        with suppress(httpx.TransportError):
            return HTTP.get(health).is_success

    with (folder / "log").open("w") as log:
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log, **UNPRIVILEGED)
    try:
        eventually(is_up, seconds=240)
        yield
    finally:
        process.kill()
        process.wait()


@contextmanager
def gitea():
    """Its address, and the tokens of the users `bot` and `rita`."""
    program, port = installed("gitea") / "bin/gitea", free_port()
    user = pwd.getpwuid(UNPRIVILEGED.get("user", os.getuid())).pw_name
    with _folder() as folder:
        (folder / "app.ini").write_text(_GITEA.format(user=user, port=port, folder=folder))
        _hand_over(folder)
        environment = {"HOME": str(folder), "USER": user, "PATH": os.environ["PATH"]}
        command = [program, "-w", folder, "-c", folder / "app.ini"]

        def add_user(name):
            options = f"--username {name} --email {name}@example.test --random-password --must-change-password=false"
            arguments = [*command, "admin", "user", "create", "--access-token", *options.split()]
            said = subprocess.check_output(arguments, cwd=folder, env=environment, text=True, **UNPRIVILEGED)
            return next(line.split()[-1] for line in said.splitlines() if "token" in line.lower())

        url = f"http://127.0.0.1:{port}"
        with _running([*command, "web"], folder, f"{url}/api/healthz", environment):
            yield url, {name: add_user(name) for name in ("bot", "rita")}


@contextmanager
def meilisearch():
    program, address = installed("meilisearch") / "bin/meilisearch", f"127.0.0.1:{free_port()}"
    with _folder() as folder:
        _hand_over(folder)
        command = [program, "--no-analytics", "--http-addr", address, "--master-key", MEILISEARCH_KEY]
        with _running(command, folder, f"http://{address}/health"):
            yield f"http://{address}"


@contextmanager
def opensearch():
    prefix, port = installed("opensearch"), free_port()
    with _folder() as folder:
        shutil.copytree(prefix / "libexec/opensearch", folder / "home")
        (folder / "home/plugins").mkdir(exist_ok=True)
        _hand_over(folder)
        settings = {
            "discovery.type": "single-node",
            "network.host": "127.0.0.1",
            "http.port": port,
            "transport.port": free_port(),
            "cluster.routing.allocation.disk.threshold_enabled": "false",
        }
        command = [folder / "home/bin/opensearch", *(f"-E{name}={value}" for name, value in settings.items())]
        java = {"OPENSEARCH_JAVA_HOME": str(prefix / "lib/jvm"), "OPENSEARCH_JAVA_OPTS": "-Xms512m -Xmx512m"}
        url = f"http://127.0.0.1:{port}"
        with _running(
            command, folder, f"{url}/_cluster/health?wait_for_status=yellow", java | {"PATH": os.environ["PATH"]}
        ):
            yield url
