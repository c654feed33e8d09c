"""Erasing, undoing, and moving a tenant's data."""

from collections.abc import Callable
from datetime import date
from typing import BinaryIO

from vouched_client.calls import Steps, Stream, given, operation, segment
from vouched_client.model import Model
from vouched_client.operations.base import Operations


class Copy(Model):
    kind: str
    where: str


class Erasure(Model):
    id: str | None
    dry_run: bool
    erased: dict[str, int]
    suspect: list[str]
    kept_evidence: list[str]
    copies: list[Copy]


class Undone(Model):
    dry_run: bool
    withdrawn: list[str]
    restored: list[str]
    kept: list[str]
    rejected: list[str]
    evidence: int


class Imported(Model):
    stored: dict[str, int]
    left_out: dict[str, int]
    notices: list[str]
    waiting: int


class Data(Operations):
    @operation
    def erase(
        self,
        *,
        subject: str | None = None,
        source: str | None = None,
        project: str | None = None,
        claim: str | None = None,
        evidence: str | None = None,
        tenant_name: str | None = None,
        dry_run: bool = False,
    ) -> Steps[Erasure]:
        """Remove text for good. Only what is named here counts: the client's own project and subject do not."""
        body = given(subject=subject, source=source, project=project, claim=claim, evidence=evidence)
        body |= given(tenant_name=tenant_name, dry_run=dry_run)
        return Erasure((yield from self._call("POST", "/v1/erasures", body)))

    @operation
    def erase_claim(self, claim: str) -> Steps[Erasure]:
        """Remove a claim and all its versions for good."""
        return Erasure((yield from self._call("DELETE", f"/v1/claims/{segment(claim)}")))

    @operation
    def erase_evidence(self, evidence: str) -> Steps[Erasure]:
        return Erasure((yield from self._call("DELETE", f"/v1/evidence/{segment(evidence)}")))

    @operation
    def undo(
        self,
        *,
        principal: str | None = None,
        source: str | None = None,
        since: date | str | None = None,
        dry_run: bool = False,
    ) -> Steps[Undone]:
        """Withdraw what a principal or a source wrote, and bring back what it replaced."""
        body = given(principal=principal, source=source, since=since, dry_run=dry_run)
        return Undone((yield from self._call("POST", "/v1/undo", body)))

    @operation
    def export_to(self, file: BinaryIO, *, progress: Callable[[int], None] = lambda size: None) -> Steps[None]:
        """Write the whole tenant to a binary file. `progress` is given the bytes so far."""
        yield from self._stream(Stream("GET", "/v1/export", file, progress))

    @operation
    def import_from(self, file: BinaryIO, *, progress: Callable[[int], None] = lambda size: None) -> Steps[Imported]:
        """Load an export, whole or not at all."""
        return Imported((yield from self._stream(Stream("POST", "/v1/import", file, progress))).json())
