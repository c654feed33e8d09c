import hashlib
import time
from collections.abc import Mapping
from typing import Any, Self

import jwt
from pydantic import Field, model_validator

from vouched.connectors.errors import Failure, Refused
from vouched.connectors.http import basic
from vouched.connectors.systems import (
    Address,
    Forge,
    ForgeCredentials,
    ForgeSettings,
    Person,
    PullRequest,
    Repository,
    Token,
)

_TOKEN_SECONDS = 1800  # Half of an installation token's life, so that a long round does not outlast it.
_installation_tokens: dict[bytes, tuple[str, float]] = {}


class GitHubSettings(ForgeSettings):
    url: Address = Field("https://github.com", description="Another for GitHub Enterprise.")
    app_id: Token | None = Field(None, description="To act as a GitHub App, with `private_key`.")


class GitHubCredentials(ForgeCredentials):
    token: Token | None = Field(None, description="A token that may write contents and pull requests.")
    private_key: str | None = Field(None, max_length=10_000, description="A GitHub App's key, in place of a token.")

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if (self.token is None) == (self.private_key is None):
            raise ValueError("need either `token` or `private_key`")
        return self


class GitHub(Forge[GitHubSettings, GitHubCredentials]):
    """Pull requests and pushes on GitHub or GitHub Enterprise, with a token or as an App."""

    kind = "github"
    Settings, Credentials = GitHubSettings, GitHubCredentials

    def prepare(self) -> None:
        url = self.settings.url
        is_hosted = url == "https://github.com" or url.endswith(".ghe.com")
        self.http.base = url.replace("://", "://api.") if is_hosted else f"{url}/api/v3"
        self.http.headers |= {"Accept": "application/vnd.github+json", "X-GitHub-Api-Version": "2022-11-28"}

    def git_authorization(self) -> str:
        return basic("x-access-token", self._token())

    def repository(self) -> Repository:
        found = self._call("GET", "")
        # An App's token is asked for with the right to push, and `permissions` does not describe it.
        can_push = self.credentials.token is None or found.get("permissions", {}).get("push", True)
        return Repository(found["full_name"], found["default_branch"], can_push)

    def find(self, branch: str, base: str) -> PullRequest | None:
        owner = self.repository().name.partition("/")[0]
        found = self._call("GET", "/pulls", params={"head": f"{owner}:{branch}", "state": "all"})
        return next((self.read(str(each["number"])) for each in found if each["head"]["ref"] == branch), None)

    def open(self, branch: str, base: str, title: str, body: str) -> PullRequest:
        made = self._call("POST", "/pulls", {"head": branch, "base": base, "title": title, "body": body})
        return PullRequest(str(made["number"]), made["html_url"], "open", base)

    def read(self, number: str) -> PullRequest:
        found = self._call("GET", f"/pulls/{number}")
        url, base = found["html_url"], found["base"]["ref"]
        if found["state"] == "open":
            return PullRequest(number, url, "open", base)
        user = found["merged_by"] if found["merged"] else self._closer(number)
        person = Person(str(user["id"]), user["login"], user.get("type") == "Bot") if user else None
        return PullRequest(number, url, "merged" if found["merged"] else "closed", base, person)

    def close(self, number: str, title: str | None, body: str) -> None:
        self._call("PATCH", f"/pulls/{number}", {"state": "closed", "body": body} | ({"title": title} if title else {}))

    def delivery(self, headers: Mapping[str, str], body: bytes) -> str | None:
        is_signed = self.credentials.signed(body, headers.get("x-hub-signature-256", "").removeprefix("sha256="))
        return headers.get("x-github-delivery", "") if is_signed else None

    def _closer(self, number: str) -> Any:
        try:
            return self._call("GET", f"/issues/{number}").get("closed_by")
        except Refused as refusal:
            if refusal.answered not in (403, 404, 410):  # The token may not read issues; the rejection still counts.
                raise
            return None

    def _call(self, method: str, path: str, body: object = None, params: Mapping[str, str] | None = None) -> Any:
        self.http.headers["Authorization"] = f"Bearer {self._token()}"
        return self.http.send(method, f"/repos/{self.settings.repository}{path}", body, params).body

    def _token(self) -> str:
        if self.credentials.token:
            return self.credentials.token
        known_by = hashlib.sha256(f"{self.settings}{self.credentials.private_key}".encode()).digest()
        token, until = _installation_tokens.get(known_by, ("", 0))
        if until < time.time():
            token = self._installation_token()
            _installation_tokens[known_by] = token, time.time() + _TOKEN_SECONDS
        self.http.secrets.add(token)
        return token

    def _installation_token(self) -> str:
        """For this one repository, and no more rights than are used."""
        if self.settings.app_id is None:
            raise Failure("app_id: is needed with `private_key`. It is on the App's settings page.")
        claims = {"iss": self.settings.app_id, "iat": int(time.time()) - 60, "exp": int(time.time()) + 480}
        try:
            signed = jwt.encode(claims, (self.credentials.private_key or "").lstrip("\ufeff"), "RS256")
        except (jwt.PyJWTError, ValueError, TypeError, AttributeError):
            raise Failure("private_key: is not an RSA private key. Give the App's .pem file.") from None
        self.http.headers["Authorization"] = f"Bearer {signed}"
        installation = self.http.get(f"/repos/{self.settings.repository}/installation")["id"]
        access = "write" if self.settings.max_open else "read"
        narrowed = {
            "repositories": [self.settings.repository.partition("/")[2]],
            "permissions": {"contents": access, "pull_requests": access},
        }
        return str(self.http.post(f"/app/installations/{installation}/access_tokens", narrowed)["token"])
