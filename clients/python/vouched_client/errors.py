"""Everything that the client raises."""

from typing import Any


class VouchedError(Exception):
    """The base of them all. The message says what happened and what to do."""


class NotSignedIn(VouchedError):
    """No key was given, and none is in the environment or the saved login."""


class CheckoutError(VouchedError):
    """A git checkout, or a file in it, cannot be read."""


class UnreadableFile(VouchedError):
    """A file to import or to export into cannot be used."""


class Unreachable(VouchedError):
    """No reply came, even after retries."""


class ApiError(VouchedError):
    """The service refused a request. `code` is stable; `problem` is the whole reply."""

    def __init__(self, status: int, problem: dict[str, Any]) -> None:
        super().__init__(status, problem)
        self.status = status
        self.problem = problem
        self.code = str(problem.get("code", "unknown"))
        self.detail = str(problem.get("detail", f"The service answered with status {status}."))

    def __str__(self) -> str:
        return self.detail


class InvalidRequest(ApiError):
    """400, 413, 422 or 428: the request itself is at fault."""


class Denied(ApiError):
    """401 or 403: the key is not valid, or may not do this."""


class NotFound(ApiError):
    """404: no such record that this key can see."""


class Conflict(ApiError):
    """409 or 412: someone else changed it first."""


class Unavailable(ApiError):
    """429 or 5xx: try again later."""


def error_for(status: int, problem: dict[str, Any]) -> ApiError:
    kinds = {401: Denied, 403: Denied, 404: NotFound, 409: Conflict, 412: Conflict, 429: Unavailable}
    kind = kinds.get(status, Unavailable if status >= 500 else InvalidRequest if status >= 400 else ApiError)
    return kind(status, problem)
