"""What every operation shares: the project and checkout that it falls back on."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from vouched_client.calls import Core, Listing, Steps, given, operation, work
from vouched_client.checkout import Checkout
from vouched_client.errors import CheckoutError

R = TypeVar("R")
AnchorSpec = str | Mapping[str, Any]
"""`path:10-20`, `path::Class.method`, a path or a glob, read from the checkout; or an anchor as the API takes it."""


class Operations(Core):
    project: str | None
    subject: str | None
    checkout: Checkout | None

    @operation
    def request(
        self,
        method: str,
        path: str,
        body: Any = None,
        *,
        params: Mapping[str, Any] | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> Steps[Any]:
        """Call any route, with the client's retries and errors. `body` is JSON or bytes; the reply is its JSON."""
        return (yield from self._call(method, path, body, params, headers))

    def _project(self, project: str | None) -> Steps[str | None]:
        """The project that was named, else the client's, else the checkout's."""
        if project or self.project:
            return project or self.project
        checkout = yield from self._usable_checkout()
        return checkout.project if checkout else None

    def _usable_checkout(self) -> Steps[Checkout | None]:
        """A deployed copy may have a .git folder and no git to read it with. That is no checkout."""
        if checkout := self.checkout:
            try:
                yield from work(lambda: checkout.project)
            except CheckoutError:
                self.checkout = None
        return self.checkout

    def _scope(self, project: str | None, subject: str | None) -> Steps[dict[str, Any]]:
        return given(project=(yield from self._project(project)), subject=subject or self.subject)

    def _scoped_listing(
        self, path: str, item: Callable[[dict[str, Any]], R], project: str | None, subject: str | None, **filters: Any
    ) -> Steps[Listing[R]]:
        return Listing(path, (yield from self._scope(project, subject)) | filters, item)

    def _needs_checkout(self, purpose: str) -> Checkout:
        if self.checkout is None:
            raise CheckoutError(f"{purpose} needs a git checkout. Run it inside one, or pass `checkout=`.")
        return self.checkout

    def _anchors(self, specs: Iterable[AnchorSpec]) -> Steps[list[dict[str, Any]]]:
        listed = [specs] if isinstance(specs, str) else list(specs)
        anchors = [dict(spec) for spec in listed if not isinstance(spec, str)]
        if named := [spec for spec in listed if isinstance(spec, str)]:
            checkout = self._needs_checkout(f"The anchor {named[0]}")
            anchors += yield from work(lambda: checkout.anchors(named))
        return anchors
