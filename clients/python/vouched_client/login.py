"""The saved login: one private file in the user's configuration folder."""

import json
import os
import sys
from pathlib import Path
from typing import NamedTuple

from vouched_client.errors import NotSignedIn

DEFAULT_URL = "http://127.0.0.1:8000"


class Login(NamedTuple):
    url: str
    key: str


def config_dir() -> Path:
    if chosen := os.environ.get("VOUCHED_CONFIG_DIR"):
        return Path(chosen).expanduser()
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming") / "vouched"
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "vouched"


def login_path() -> Path:
    return config_dir() / "login.json"


def save_login(url: str, key: str) -> Path:
    path = login_path()
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    # Private from its first byte, and swapped in whole.
    draft = path.with_name(f"login.{os.urandom(6).hex()}.tmp")
    with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w", encoding="utf-8") as file:
        json.dump({"url": url.rstrip("/"), "key": key}, file)
    draft.replace(path)
    return path


def load_login() -> Login | None:
    path = login_path()
    try:
        saved = json.loads(path.read_bytes())
        return Login(str(saved["url"]), str(saved["key"]))
    except FileNotFoundError:
        return None
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise NotSignedIn(f"The saved login at {path} cannot be read. Run `vouched login` again.") from error


def find_login(url: str | None = None, key: str | None = None) -> Login:
    """The arguments, else the environment, else the saved login. A saved key goes only to the URL it was saved with."""
    url = (url or os.environ.get("VOUCHED_URL") or "").strip().rstrip("/")
    key = (key or os.environ.get("VOUCHED_API_KEY") or "").strip()
    saved = None if url and key else load_login()
    if key:
        return Login(url or (saved.url if saved else DEFAULT_URL), key)
    if saved is None:
        raise NotSignedIn("You are not signed in. Run `vouched login`, or set VOUCHED_URL and VOUCHED_API_KEY.")
    if url and url.replace("//localhost", "//127.0.0.1") != saved.url.replace("//localhost", "//127.0.0.1"):
        raise NotSignedIn(
            f"The saved login is for {saved.url}, not {url}. Set VOUCHED_API_KEY, or run `vouched login`."
        )
    return saved
