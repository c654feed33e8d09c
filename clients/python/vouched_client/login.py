"""The saved login: one private file in the user's configuration folder."""

import json
import os
from pathlib import Path
from typing import NamedTuple

from vouched_client import agent_keys, private_files
from vouched_client.checkout import Checkout
from vouched_client.errors import NotSignedIn

DEFAULT_URL = "http://127.0.0.1:8000"


class Login(NamedTuple):
    url: str
    key: str


def login_path() -> Path:
    return private_files.config_dir() / "login.json"


def save_login(url: str, key: str) -> Path:
    path = login_path()
    private_files.write(path, {"url": url.rstrip("/"), "key": key})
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


def find_login(url: str | None = None, key: str | None = None, *, checkout: Checkout | None = None) -> Login:
    """The arguments, else the environment, else the saved login. A saved key goes only to the URL it was saved with.

    In a `checkout` that is set up, whatever runs with no person at its terminal takes the agent's key instead.
    """
    url = (url or os.environ.get("VOUCHED_URL") or "").strip().rstrip("/")
    key = (key or os.environ.get("VOUCHED_API_KEY") or "").strip()
    agent = None if key or agent_keys.person_is_typing() else agent_keys.find(checkout)
    saved = Login(agent.url, agent.key) if agent else None if url and key else load_login()
    if key:
        return Login(url or (saved.url if saved else DEFAULT_URL), key)
    if saved is None:
        raise NotSignedIn("You are not signed in. Run `vouched login`, or set VOUCHED_URL and VOUCHED_API_KEY.")
    if url and url.replace("//localhost", "//127.0.0.1") != saved.url.replace("//localhost", "//127.0.0.1"):
        raise NotSignedIn(
            f"The saved login is for {saved.url}, not {url}. Set VOUCHED_API_KEY, or run `vouched login`."
        )
    return saved
