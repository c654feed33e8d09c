"""Finds secrets: by the shapes that detect-secrets knows, by newer shapes, and by what a value is called."""

import re
from collections.abc import Iterator
from importlib import import_module

Span = tuple[int, int, str]

# The library's detectors whose patterns describe one token. Its entropy detectors would eat hashes and UUIDs.
_DETECTORS = {
    "aws": "AWSKeyDetector",
    "azure_storage_key": "AzureStorageKeyDetector",
    "discord": "DiscordBotTokenDetector",
    "github_token": "GitHubTokenDetector",
    "gitlab_token": "GitLabTokenDetector",
    "mailchimp": "MailchimpDetector",
    "openai": "OpenAIDetector",
    "pypi_token": "PypiTokenDetector",
    "sendgrid": "SendGridDetector",
    "slack": "SlackDetector",
    "square_oauth": "SquareOAuthDetector",
    "stripe": "StripeDetector",
    "telegram_token": "TelegramBotTokenDetector",
    "twilio": "TwilioKeyDetector",
}
_NEWER = {
    "vouched": r"vk_[0-9a-f]{32}_[0-9a-f]{40}",
    "github": r"github_pat_\w{30,}",
    "api": r"sk-(?=[\w-]*\d)(?:(?:ant|proj|svcacct|admin|or)-[\w-]{24,}|[A-Za-z0-9]{32,})",
    "stripe": r"(?:[rs]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,}",
    "google": r"AIza[\w-]{35}|GOCSPX-[\w-]{28}|ya29\.[\w-]{30,}",
    "slack": r"(?:xox[a-z]|xapp)-\d[\w-]{10,}",
    "npm": r"npm_[A-Za-z0-9]{36}",
    "huggingface": r"hf_[A-Za-z0-9]{34,}",
    "cloud": r"(?:do[opr]_v1_|shp(?:at|ss|ca)_|dckr_pat_|hvs\.|lin_api_|ATATT3|AGE-SECRET-KEY-1)[\w=-]{24,}",
    "jwt": r"eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*",
}
# ASCII boundaries, as Chinese or Japanese text runs straight into a token. A JSON escape may come before one too.
_START = r"(?:(?<![A-Za-z0-9])|(?<=\\[nrt]))"
_SHAPES = [
    *(
        (module.partition("_")[0], re.compile(rf"{_START}(?:{pattern.pattern})[\w-]*", pattern.flags & re.I | re.A))
        for module, name in _DETECTORS.items()
        for pattern in getattr(import_module(f"detect_secrets.plugins.{module}"), name).denylist
    ),
    *((kind, re.compile(f"{_START}(?:{pattern})", re.A)) for kind, pattern in _NEWER.items()),
]
# Shapes are tried on bounded runs only, which keeps the time linear whatever the text.
_RUN = re.compile(r"[!-~]{16,4096}")

_PRIVATE_KEY = re.compile(
    r"-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----"
    r"(?:(?:(?!-----).){0,20000}-----END [A-Z0-9 ]{0,50}-----|(?:(?:\s|\\n)+[A-Za-z0-9+/=]{16,})+)",
    re.S,
)
_IN_URL = re.compile(r"://[^\s:/@]{0,100}:([^\s/@]{1,200})@")
_IN_HEADER = re.compile(
    r"(?i:bearer|authorization\W{1,4}(?:basic|token)) +((?=[\w.~+/-]{0,200}\d)[\w.~+/-]{16,}=*)", re.A
)
_NAMED = re.compile(
    r"(?i:(?P<password>pass(?:word|wd|phrase|wort)|пароль|密码|密碼|パスワード|contraseña|mot de passe)"
    r"|secret|token|(?:api|access|secret|private|auth|signing|encryption)[ _-]?key)"
    r"""["'`*]{0,3}(?:[ \t]{0,4}(?:=>|:=|[:=：]|是|は)|\ (?:is|ist|es))[ \t]{0,4}"""
    r"""(?:(?P<quote>["'`])(?P<quoted>[!-~]{6,400}?)(?P=quote)|(?P<bare>[\w!#%*+./=?@^~$-]{7,400}[\w!#%*+/=@^~$]))""",
    re.A,
)
_PLACEHOLDER = re.compile(r"^[$<{%\[]|\.\.\.|\*\*\*|xxx|example|your|changeme|redacted|^pass(word)?$|^secret$", re.I)
# A name in code, a date, a version or a path, rather than a value.
_NOT_A_VALUE = re.compile(
    r"[A-Za-z_]\w*(\.[A-Za-z_]\w*)+|[A-Z]+\d*(_[A-Z]+\d*)+|[a-z]+\d*([_-]([a-z]+\d*|\d+))+|[./~\d][\d.:TZ-]*|[.~]*/.*"
)


def find_secrets(text: str) -> Iterator[Span]:
    for match in _PRIVATE_KEY.finditer(text):
        yield *match.span(), "private-key"
    for run in _RUN.finditer(text):
        for kind, shape in _SHAPES:
            for match in shape.finditer(text, *run.span()):
                yield *match.span(), f"{kind}-key"
    for kind, pattern in (("password", _IN_URL), ("token", _IN_HEADER)):
        for match in pattern.finditer(text):
            if not _PLACEHOLDER.search(match[1]):
                yield *match.span(1), kind
    for match in _NAMED.finditer(text):
        group = "quoted" if match["quoted"] else "bare"
        if _is_value(match[group], is_password=bool(match["password"]), is_literal=match["quote"] in ('"', "'")):
            yield *match.span(group), "password" if match["password"] else "secret"


def _is_value(value: str, *, is_password: bool, is_literal: bool) -> bool:
    if _PLACEHOLDER.search(value):
        return False
    if is_password and is_literal:
        return True
    mixed = re.search(r"[A-Za-z]", value) and re.search(r"[\d!#%*+/@^]", value)
    return bool(mixed) and not _NOT_A_VALUE.fullmatch(value) and len(value) >= (8 if is_password else 16)
