from typing import Annotated

from fastapi import Depends, Request
from fastapi.concurrency import run_in_threadpool

from vouched.api.access import Reader, credential, new_router, services_of
from vouched.connectors.schemas import WideHits, WideSearch
from vouched.connectors.search import widened
from vouched.index import renewal
from vouched.index.hits import Probe
from vouched.platform import metrics
from vouched.resolve import answer, context
from vouched.resolve import search as searching
from vouched.resolve.schemas import Context, ContextRequest, Hits, IndexState, Question, Resolution, Search
from vouched.tenants.caller import Credential
from vouched.tenants.scopes import visible_scopes
from vouched.workflows.call import Call

router = new_router("reading")


@router.post("/resolve")
async def resolve(request: Request, key: Annotated[Credential, Depends(credential)], body: Question) -> Resolution:
    """Whether a memory should be used for a query: verbatim, as context, after checking, or not at all."""
    services = services_of(request)
    # FastAPI would send a plain function's reply to a thread a second time, to validate it.
    caller, resolution = await run_in_threadpool(answer.resolve, services.database, services.models, key, body)
    metrics.RESOLVES.labels(resolution.action).inc()
    if resolution.claim:
        services.uses.record(caller, [resolution.claim, *resolution.related], resolution.action)
    return resolution


@router.post("/search")
def search(call: Reader, body: WideSearch) -> WideHits:
    """The claims or the evidence nearest to a query, by words and by meaning. It does not judge whether to use them."""
    return widened(call, body, lambda: _own_search(call, body))


def _own_search(call: Call, body: Search) -> Hits:
    probe = Probe.of(call.services.models, body.query)
    with call.transaction() as tx:
        scopes = visible_scopes(tx, body.project, body.subject)
        if body.within == "evidence":
            return Hits(items=[*searching.evidence(tx, probe, scopes, body)])
        claims = searching.claims(tx, probe, scopes, body)
    call.services.uses.record(call.caller, claims, "search")
    return Hits(items=[*claims])


@router.post("/context")
def get_context(call: Reader, body: ContextRequest) -> Context:
    """A subject's claims and the evidence that bears on a query: dated, attributed and fitted to a token budget."""
    probe = Probe.of(call.services.models, body.query) if body.query else None
    with call.transaction() as tx:
        assembled = context.assemble(tx, probe, body)
    call.services.uses.record(call.caller, assembled.claims, "context")
    return assembled


@router.get("/index")
def get_index_state(call: Reader) -> IndexState:
    """How far embedding the records again has come after a change of model, among those that the key can see."""
    model = call.services.models.name
    with call.transaction() as tx:
        vectors, remaining = renewal.progress(tx, model)
    return IndexState(model=model, vectors=vectors, remaining=remaining, progress=1 - remaining / max(1, vectors))
