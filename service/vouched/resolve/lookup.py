"""Resolve's statements. Each is one round trip that checks the key itself, so no connection is held between them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from vouched.claims.schemas import Claim
from vouched.platform.database import Database
from vouched.resolve.schemas import Question
from vouched.tenants.caller import Caller, Credential

_REPEATS = "SELECT resolve_repeats(%(tenant)s, %(digest)s, %(project)s, %(subject)s, %(branch)s, %(as_of)s, %(key)s)"
_CANDIDATES = (
    "SELECT resolve_candidates(%(tenant)s, %(digest)s, %(scopes)s, %(branch)s, %(as_of)s,"
    " %(model)s, %(vector)s, %(telling)s, %(terms)s, %(least)s)"
)
_CLAIMS = "SELECT resolve_claims(%(tenant)s, %(digest)s, %(ids)s, %(branch)s, %(as_of)s)"


@dataclass(frozen=True)
class Brief:
    """Enough of a claim to judge its relevance."""

    id: str
    text: str
    section: str | None
    restates: str | None
    rivals: list[str]
    questions: dict[str, bool] | None
    """Each with whether it may replay."""
    by_terms: bool
    part: int | None
    cosine: float | None
    """None while it waits to be embedded by a new model."""


class Lookup:
    """One request's view of the store. `claims` holds those that have been read whole."""

    def __init__(self, database: Database, credential: Credential, question: Question, key: bytes) -> None:
        self._database = database
        self._common = {
            "tenant": credential.tenant,
            "digest": credential.digest,
            "branch": question.branch,
            "as_of": question.as_of,
        }
        scope = {"project": question.project, "subject": question.subject}
        found = database.call(_REPEATS, self._common | scope | {"key": key})
        self.caller = Caller.from_json(found["caller"])
        self.scopes: list[str] = found["scopes"]
        self.repeats: dict[str, bool] = {each["claim"]["id"]: each["replays"] for each in found["repeats"]}
        self.claims: dict[str, Claim] = {}
        self._keep(each["claim"] for each in found["repeats"])

    def candidates(self, model: str, vector: str, telling: list[str], terms: list[str], least: float) -> list[Brief]:
        wanted = {"model": model, "vector": vector, "telling": telling, "terms": terms, "least": least}
        found = self._database.call(_CANDIDATES, self._common | wanted | {"scopes": self.scopes})
        self._keep([found["nearest"]])
        return [Brief(**each) for each in found["briefs"]]

    def read(self, claim_ids: Iterable[str]) -> None:
        """Adds to `claims` those that are served here and at the date asked about."""
        if missing := list(set(claim_ids) - self.claims.keys()):
            self._keep(self._database.call(_CLAIMS, self._common | {"ids": missing}))

    def _keep(self, found: Iterable[dict[str, Any] | None]) -> None:
        self.claims |= {each["id"]: Claim.model_validate(each) for each in found if each}
