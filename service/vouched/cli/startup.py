"""What the operator's commands share: settings, a database to use, and failures as plain messages."""

import os
import secrets
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from vouched.platform.postgres import EmbeddedPostgres
    from vouched.platform.settings import Settings

_DATABASE = "vouched"


@contextmanager
def configured() -> Iterator[tuple["Settings", "EmbeddedPostgres | None"]]:
    """Settings whose `database_url` works. Where none is set, the embedded database runs, migrated, for the block."""
    import psycopg
    from pydantic import ValidationError
    from pydantic_settings import SettingsError

    from vouched.platform.database import APP_ROLE
    from vouched.platform.errors import Problem, SetupError
    from vouched.platform.migrate import migrate
    from vouched.platform.models import ModelUnavailable
    from vouched.platform.postgres import OWNER_ROLE, EmbeddedPostgres
    from vouched.platform.settings import Settings

    # By default these end the process at once, and would leave the database running.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: sys.exit(0))
    try:
        try:
            settings = Settings()
        except ValidationError as error:
            faults = [
                f"VOUCHED_{str(name).upper()}{''.join(f'.{part}' for part in within)}: {each['msg']}"
                for each in error.errors()
                for name, *within in [each["loc"]]
            ]
            raise SetupError("; ".join(faults)) from None
        except SettingsError as error:
            raise SetupError(f"VOUCHED_OIDC is not valid JSON: {error.__cause__}") from None
        if settings.database_url:
            if not settings.database_url.startswith(("postgresql://", "postgres://", "postgresql+psycopg://")):
                raise SetupError("VOUCHED_DATABASE_URL must look like postgresql://user:password@host/database.")
            yield settings, None
            return
        embedded = EmbeddedPostgres(settings.data_dir)
        with embedded.running():
            embedded.create_database(_DATABASE)
            owner_url, app_url = embedded.url(OWNER_ROLE, _DATABASE), embedded.url(APP_ROLE, _DATABASE)
            migrate(owner_url, app_url)
            keys = list(dict.fromkeys([*settings.encryption_keys, _own_encryption_key(settings.data_dir)]))
            os.environ["VOUCHED_ENCRYPTION_KEYS"] = ",".join(keys)  # For the processes that `--workers` starts.
            own = {"database_url": app_url, "owner_database_url": owner_url, "encryption_keys": keys}
            yield settings.model_copy(update=own), embedded
    except psycopg.OperationalError as error:
        sys.exit(f"error: Cannot reach the database. Check VOUCHED_DATABASE_URL.\n{error}")
    except (SetupError, ModelUnavailable, Problem) as error:
        sys.exit(f"error: {error}")


def _own_encryption_key(folder: Path) -> str:
    """The embedded database needs no setting: its key lies beside it, for its owner alone."""
    from filelock import FileLock

    from vouched_client import private_files

    with FileLock(folder / "encryption.lock"):
        if not (file := folder / "encryption-key.json").exists():
            private_files.write(file, {"key": secrets.token_urlsafe(32)})
    if not (key := private_files.read(file).get("key")):
        sys.exit(f"error: {file} cannot be read. Restore it, or delete it and give connectors their credentials again.")
    return str(key)
