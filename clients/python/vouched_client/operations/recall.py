"""Asking memory. In a checkout, whatever comes back is first checked against the working tree."""

from collections.abc import Sequence
from datetime import date
from typing import Any, Literal

from vouched_client.calls import Steps, given, operation, work
from vouched_client.operations.checks import Checks
from vouched_client.replies import Context, Decision, Findings, Hit, Verdict


class Recall(Checks):
    @operation
    def resolve(
        self,
        query: str,
        *,
        project: str | None = None,
        subject: str | None = None,
        branch: str | None = None,
        as_of: date | str | None = None,
    ) -> Steps[Decision]:
        """Whether a memory should be used for this query, and how: `replay`, `restore`, `verify` or `none`."""
        scope = yield from self._read_scope(project, subject, branch)
        decision = Decision((yield from self._call("POST", "/v1/resolve", scope | given(query=query, as_of=as_of))))
        if decision.claim is None or as_of is not None:
            return decision
        checks = yield from self._verdicts([decision.claim, *decision.related], scope.get("project"))
        doubtful = [check for check in checks if check.claim.id == decision.claim.id and check.verdict != "fresh"]
        lowered = {"action": "verify", "reasons": [*map(_warning, doubtful), *decision.reasons]} if doubtful else {}
        return Decision(decision.raw | lowered | _as_field(checks))

    @operation
    def search(
        self,
        query: str,
        *,
        within: Literal["claims", "evidence"] = "claims",
        limit: int | None = None,
        since: date | str | None = None,
        until: date | str | None = None,
        surrounding: int | None = None,
        budget: int | None = None,
        branch: str | None = None,
        project: str | None = None,
        subject: str | None = None,
    ) -> Steps[list[Hit]]:
        scope = yield from self._read_scope(project, subject, branch)
        body = scope | given(query=query, limit=limit, since=since, until=until, surrounding=surrounding, budget=budget)
        body["in"] = within
        return (yield from self._search(body)).items

    @operation
    def search_everywhere(
        self,
        query: str,
        *,
        within: Literal["claims", "evidence"] = "claims",
        limit: int | None = None,
        since: date | str | None = None,
        until: date | str | None = None,
        deadline: float | None = None,
        project: str | None = None,
        subject: str | None = None,
    ) -> Steps[Findings]:
        """As `search`, and the connected search systems are asked too. They have `deadline` seconds to answer."""
        scope = yield from self._read_scope(project, subject, None)
        body = scope | given(query=query, limit=limit, since=since, until=until, deadline=deadline)
        return (yield from self._search(body | {"in": within, "external": True}))

    def _search(self, body: dict[str, Any]) -> Steps[Findings]:
        reply = yield from self._call("POST", "/v1/search", body)
        hits = [Hit(item) for item in reply["items"]]
        checks = yield from self._verdicts([hit.claim for hit in hits if hit.claim], body.get("project"))
        items = [hit.raw | _as_field([check for check in checks if check.claim.id == hit.id]) for hit in hits]
        return Findings(reply | {"items": items})

    @operation
    def context(
        self,
        query: str | None = None,
        *,
        budget: int | None = None,
        project: str | None = None,
        subject: str | None = None,
    ) -> Steps[Context]:
        """Text for a prompt: the most relevant claims and evidence that fit `budget` tokens."""
        scope = yield from self._read_scope(project, subject, None)
        reply = yield from self._call("POST", "/v1/context", scope | given(query=query, budget=budget))
        checks = yield from self._verdicts(Context(reply).claims, scope.get("project"))
        warnings = [f"\n{check.claim.id}: {_warning(check)}" for check in checks if check.verdict != "fresh"]
        return Context(reply | {"text": reply["text"] + "".join(warnings)} | _as_field(checks))

    def _read_scope(self, project: str | None, subject: str | None, branch: str | None) -> Steps[dict[str, Any]]:
        scope = yield from self._scope(project, subject)
        if branch is None and self.checkout is not None:
            branch = yield from work(self.checkout.branch)
        return scope | given(branch=branch)


def _warning(check: Verdict) -> str:
    return f"{'May be stale' if check.verdict == 'stale' else 'Not checked'} in this checkout: {check.reason}"


def _as_field(checks: Sequence[Verdict]) -> dict[str, Any]:
    return {"checks": [check.raw for check in checks]}
