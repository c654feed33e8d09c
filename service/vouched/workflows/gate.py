"""The write gate: every text passes it before it is stored or embedded, and the reply says what it did."""

from functools import partial
from typing import Any, TypeVar

from vouched.evidence.schemas import Notice, Source
from vouched.platform import limits, long_text
from vouched.platform.errors import Invalid
from vouched.rules.gate import redact, wording
from vouched.tenants.caller import Caller

Text = TypeVar("Text", str, str | None)
_CONCERNS = {"hidden_characters": "holds hidden characters", "gives_orders": "reads as orders to an agent"}


class Gate:
    """One for each item of a request, which collects that item's notices."""

    def __init__(self, caller: Caller, field: str = "") -> None:
        self._policy = caller.settings.personal_data
        self._field = field
        self.notices: list[Notice] = []
        self.flagged = False

    def text(self, text: Text, field: str, *, may_refuse: bool = True, longest: int | None = None) -> Text:
        """`may_refuse=False` is for code and documents, whose writer cannot be asked to reword them.

        `longest` is for fields that must still be within their limit once marks stand in for shorter words.
        """
        if text is None:
            return text
        screened = long_text.read(partial(redact, personal=self._policy != "keep"), text)
        if replaced := screened.replaced:
            self.note("replaced_characters", f"{field}: {replaced} NUL or invalid characters were replaced by U+FFFD.")
        if screened.secrets:
            self.note("secret_redacted", f"{field}: redacted {', '.join(sorted(screened.secrets))}. Rotate it.")
        if screened.personal:
            kinds = ", ".join(sorted(screened.personal))
            if self._policy == "refuse" and may_refuse:
                raise Invalid(
                    f"{self._field}{field}: holds personal data ({kinds}), which this tenant refuses. Take it out.",
                    code="personal_data",
                )
            self.note("personal_data_redacted", f"{field}: redacted {kinds}.")
        if longest and len(screened.text) > longest:
            raise Invalid(
                f"{self._field}{field}: has {len(screened.text):,} characters once redacted, and the limit is"
                f" {longest:,}. Shorten it, or take out the secrets and personal data."
            )
        return text if screened.text == text else screened.text  # A child sends back a copy.

    def statement(self, text: Text, field: str, *, may_refuse: bool = True, longest: int | None = None) -> Text:
        """Text that agents will be told as the team's knowledge."""
        for code in long_text.read(wording.needs_a_look, text) if text else ():
            self.flagged = True
            self.note(code, f"{field}: {_CONCERNS[code]}. An agent's claim goes to review.")
        return self.text(text, field, may_refuse=may_refuse, longest=longest)

    def tags(self, tags: list[str]) -> list[str]:
        return list(dict.fromkeys(self.text(tag, "tags", longest=limits.TAG_LENGTH) for tag in tags))

    def metadata(self, value: Any, name: str = "") -> Any:
        """A value is read with its name, which is what tells a password from any other word."""
        if isinstance(value, dict):
            named = ((self.text(key, "metadata"), each) for key, each in value.items())
            return {key: self.metadata(each, key) for key, each in named}
        if isinstance(value, list):
            return [self.metadata(each, name) for each in value]
        if not isinstance(value, str):
            return value
        return self.text(f"{name}={self.text(value, 'metadata')}", "metadata").removeprefix(f"{name}=")

    def source(self, source: Source) -> Source:
        return source.model_copy(update={"uri": self.text(source.uri, "source.uri", may_refuse=False)})

    def note(self, code: str, detail: str) -> None:
        if (notice := Notice(code=code, detail=detail)) not in self.notices:
            self.notices.append(notice)
