"""`vouched serve`, `worker` and `migrate`."""

import os
import socket
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from vouched.cli.startup import configured

if TYPE_CHECKING:
    from vouched.platform.postgres import EmbeddedPostgres

_WELCOME = """
Made the tenant "local" and signed this command line in as its admin ({path}).
In another terminal, try:

  {vouched} remember "We deploy on Tuesdays." --question "When do we deploy?"
  {vouched} resolve "when do we deploy"
  {vouched} demo
"""


def register(app: typer.Typer) -> None:
    for command in (serve, worker, migrate):
        app.command(rich_help_panel="Service")(command)


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="Processes; each loads its own models.")] = 1,
    drain: Annotated[
        int, typer.Option(min=0, help="Seconds to keep serving after SIGTERM, until a load balancer has let go.")
    ] = 0,
) -> None:
    """Serve the API. With no VOUCHED_DATABASE_URL, it runs its own PostgreSQL."""
    import uvicorn

    from vouched.app import build_models, build_services, for_this_process
    from vouched.platform.logs import configure_logs
    from vouched.platform.metrics import SHARED_FOLDER

    _check_port(host, port)
    reached_at = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    url = f"http://[{reached_at}]:{port}" if ":" in reached_at else f"http://{reached_at}:{port}"
    with configured() as (settings, embedded), _kept_running(embedded), ExitStack() as stack:
        database_url = settings.database_url or ""
        _check_database(database_url)
        models = build_models(settings)
        models.load()
        if embedded and stack.enter_context(_first_to_serve(settings.data_dir.expanduser())):
            _sign_in_locally(database_url, url)
        print(f"Vouched is serving at {url}", flush=True)
        configure_logs(settings.log_level)
        if workers > 1:
            os.environ["VOUCHED_DATABASE_URL"] = database_url
            os.environ["VOUCHED_MODEL_THREADS"] = str(settings.model_threads or max(1, models.threads // workers))
            os.environ[SHARED_FOLDER] = stack.enter_context(tempfile.TemporaryDirectory(prefix="vouched-metrics-"))
            del models
        uvicorn.run(
            "vouched.app:from_environment" if workers > 1 else for_this_process(build_services(settings, models)),
            factory=workers > 1,
            host=host,
            port=port,
            workers=workers,
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_keep_alive=75,
            timeout_lame_duck=drain,
            timeout_graceful_shutdown=25,
        )


def worker(
    host: Annotated[str, typer.Option(help="The address to serve metrics on.")] = "127.0.0.1",
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="Serve /metrics on this port.")] = None,
) -> None:
    """Run background jobs alone. `vouched serve` runs them too, unless VOUCHED_RUN_JOBS=0."""
    from prometheus_client import start_http_server

    from vouched.app import build_services
    from vouched.platform import memory
    from vouched.platform.logs import configure_logs
    from vouched.platform.metrics import REGISTRY
    from vouched.worker import working

    if port:
        _check_port(host, port)
    with configured() as (settings, _):
        memory.keep_little_freed()
        services = build_services(settings)
        _check_database(services.database.url)
        services.models.load()
        configure_logs(settings.log_level)
        if port:
            start_http_server(port, host, REGISTRY)
        with working(services) as thread, suppress(KeyboardInterrupt):
            # Not `join`: once a signal has interrupted it, Python takes the thread for finished.
            while thread.is_alive():
                time.sleep(5)
                memory.release_freed()
            sys.exit("error: The worker stopped running jobs. The log above says why.")


def migrate() -> None:
    """Set up or upgrade the roles and the schema, as VOUCHED_OWNER_DATABASE_URL if that is set."""
    from vouched.platform import migrate as migrations

    with configured() as (settings, _):
        app_url = settings.database_url or ""
        migrations.migrate(settings.owner_database_url or app_url, app_url)
        migrations.check_fit(app_url)
    print("The database is up to date.")


def _check_database(url: str) -> None:
    """One that is unfit stops the start. One that is away may come back."""
    import psycopg

    from vouched.platform.migrate import check_fit

    try:
        check_fit(url)
    except psycopg.OperationalError as error:
        print(f"The database cannot be reached, so requests get 503 and jobs wait: {error}", file=sys.stderr)


def _check_port(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        sys.exit(f"error: Cannot listen on {host}:{port}: {error.strerror}. Choose another --host or --port.")


@contextmanager
def _kept_running(embedded: "EmbeddedPostgres | None") -> Iterator[None]:
    """Start the embedded database again if it dies: no one else will."""
    from vouched.platform.errors import SetupError

    stop = threading.Event()

    def watch() -> None:
        while embedded and not stop.wait(2):
            with suppress(SetupError):  # Its old processes may not have ended yet.
                embedded.start()

    thread = threading.Thread(target=watch, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


@contextmanager
def _first_to_serve(folder: Path) -> Iterator[bool]:
    from filelock import FileLock, Timeout

    with ExitStack() as stack:
        try:
            is_first = bool(stack.enter_context(FileLock(folder / "serve.lock", timeout=0)))
        except Timeout:
            is_first = False
            print(
                f"Another `vouched serve` is already running on the data in {folder}, and the saved login stays with"
                " it. This one serves the same data. For separate data, set VOUCHED_DATA_DIR.",
                file=sys.stderr,
            )
        yield is_first


def _sign_in_locally(database_url: str, url: str) -> None:
    """On the first start, make a tenant. On later ones, keep the saved login pointing at this server's port."""
    import getpass
    import shutil

    from vouched.platform.database import Database
    from vouched.tenants.directory import create_tenant, tenant_ids
    from vouched_client.errors import NotSignedIn
    from vouched_client.login import load_login, login_path, save_login

    database = Database(database_url, 1)
    try:
        saved = load_login()
    except NotSignedIn:
        saved = None
    if known := tenant_ids(database):
        if saved and saved.url != url and any(tenant.hex in saved.key for tenant in known):
            save_login(url, saved.key)
    else:
        _, issued = create_tenant(database, "local", getpass.getuser())
        try:
            if saved:
                kept = login_path().replace(login_path().with_name(f"login.{saved.key[3:11]}.json"))
                print(f"Your login for {saved.url} was moved to {kept}.")
            beside = shutil.which("vouched", path=Path(sys.executable).parent)
            command = "vouched" if shutil.which("vouched") else beside or f"{sys.executable} -m vouched"
            print(_WELCOME.format(path=save_login(url, issued.key), vouched=command))
        except OSError as error:
            print(f"Could not save the login ({error}). Keep this admin key, which is shown once: {issued.key}")
    database.close()
