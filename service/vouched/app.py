"""The one place that wires the parts together."""

import gc
import pkgutil
import sys
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from functools import cache
from importlib import import_module
from importlib.metadata import version

import structlog
from fastapi import FastAPI
from starlette.routing import Route

from vouched import api, web, worker
from vouched.api import openapi, problems
from vouched.api.middleware.admission import Admission
from vouched.api.middleware.edge import Edge
from vouched.api.middleware.key_check import KeyCheck
from vouched.claims.uses import UseLog
from vouched.mcp.access import McpAccess
from vouched.mcp.endpoint import Endpoint
from vouched.platform import memory, metrics, traces
from vouched.platform.database import Database
from vouched.platform.errors import SetupError
from vouched.platform.logs import configure_logs
from vouched.platform.migrate import check_fit
from vouched.platform.models import DEFAULT_EMBEDDING, Models
from vouched.platform.models.chat import Chat
from vouched.platform.postgres import is_embedded
from vouched.platform.settings import Settings
from vouched.tenants.sign_in import SignIn
from vouched.tenants.usage import RequestMeter
from vouched.web.problem_pages import ProblemsAsPages
from vouched.workflows.call import Services

log = structlog.get_logger()


def build_models(settings: Settings, make: Callable[..., Models] = Models) -> Models:
    return make(
        settings.embedding_model or DEFAULT_EMBEDDING,
        url=settings.embedding_url,
        api_key=settings.embedding_api_key,
        folder=settings.model_dir,
        threads=settings.model_threads,
    )


def build_llm(settings: Settings) -> Chat | None:
    if not (settings.llm_url and settings.llm_model):
        return None
    key = settings.llm_api_key and settings.llm_api_key.strip()  # A secret made from a file ends in a line break.
    return Chat(settings.llm_model, settings.llm_url, key, settings.llm_timeout_seconds)


def build_services(settings: Settings, models: Models | None = None) -> Services:
    if settings.database_url is None:
        raise SetupError("VOUCHED_DATABASE_URL is not set. Set it, or run `vouched serve` for the embedded database.")
    folder = settings.data_dir.expanduser() if is_embedded(settings.database_url) else None
    database = Database(settings.database_url, settings.pool_size, first=check_fit, folder=folder)
    metrics.POOL_SIZE.set(settings.pool_size)
    meter, sign_in = RequestMeter(database, settings.rate_limit), SignIn(database, settings.oidc)
    models = models or build_models(settings)
    return Services(settings, database, models, UseLog(database), meter, sign_in, build_llm(settings))


def create_app(services: Services) -> FastAPI:
    tracer = traces.tracer_provider()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        services.models.load()
        with ExitStack() as running:
            running.callback(services.database.close)
            if tracer:
                running.callback(tracer.shutdown)
            running.enter_context(_every(0.25, services.uses.flush))
            running.enter_context(_every(0.25, services.requests.flush))
            running.enter_context(_every(5, memory.release_freed))
            if services.settings.run_jobs:
                running.enter_context(worker.working(services))
            yield

    app = FastAPI(
        title="Vouched",
        version=version("vouched"),
        description="Memory for a team's agents: claims that cite their evidence and are flagged when code changes.",
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        strict_content_type=False,
        # Its logs would quote users' text.
        telemetry={"logs": False, "metrics": False, "tracing": tracer is not None, "tracer_provider": tracer},
    )
    app.state.services = services
    # Routes are tried in order, and reads are the most frequent.
    for module in sorted(pkgutil.iter_modules(api.__path__), key=lambda each: each.name != "reading"):
        if router := getattr(import_module(f"{api.__name__}.{module.name}"), "router", None):
            app.include_router(router)
    app.router.routes.append(Route("/mcp", Endpoint(app)))
    web.install(app)
    problems.install(app)
    app.add_middleware(Admission, pool_size=services.settings.pool_size)
    app.add_middleware(KeyCheck, services=services)
    app.add_middleware(McpAccess, settings=services.settings)
    app.add_middleware(Edge)
    app.add_middleware(ProblemsAsPages)
    app.openapi = cache(lambda: openapi.document(app))  # type: ignore[method-assign]
    return app


def from_environment() -> FastAPI:
    """The factory that each uvicorn worker calls."""
    settings = Settings()
    configure_logs(settings.log_level)
    return for_this_process(build_services(settings))


def for_this_process(services: Services) -> FastAPI:
    """The app, for a process that does nothing else."""
    memory.keep_little_freed()
    app = create_app(services)
    # A read takes the interpreter's lock a dozen times, and behind a bulk load would wait 5 ms for each.
    sys.setswitchinterval(0.0005)
    # What exists now is there for good, and collecting it again and again would pause requests.
    gc.collect()
    gc.freeze()
    # At the usual 700, one large body or page sets off several collections of all that it has made so far.
    gc.set_threshold(10_000)
    return app


@contextmanager
def _every(seconds: float, task: Callable[[], None]) -> Iterator[None]:
    """Run `task` on a thread at this interval, and once more at the end."""
    stop = threading.Event()

    def repeat() -> None:
        stopping = False
        while not stopping:
            stopping = stop.wait(seconds)
            try:
                task()
            except Exception:  # The next run tries again.
                log.exception("background_task_failed")

    thread = threading.Thread(target=repeat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(10)
