"""Installs conda-forge's PostgreSQL and pgvector for the embedded database."""

import asyncio
import os
import sys
from pathlib import Path

from filelock import FileLock
from platformdirs import site_cache_path, user_cache_path

from vouched.platform.errors import SetupError

MAJOR = 18
_OWN_DATABASE = "Or set VOUCHED_DATABASE_URL to a PostgreSQL 16+ database that has pgvector, and run `vouched migrate`."


def postgres_programs() -> Path:
    """The folder that holds `postgres` and `initdb`, installed on first use."""
    if sys.platform not in ("linux", "darwin"):
        raise SetupError(f"The embedded database runs on Linux and macOS. On Windows, use WSL. {_OWN_DATABASE}")
    # Root's server runs as an unprivileged user, who cannot read root's home.
    cache = site_cache_path("vouched") if os.geteuid() == 0 else user_cache_path("vouched")
    prefix = cache / f"postgres-{MAJOR}"
    complete = prefix / ".complete"
    if not complete.exists():
        umask = os.umask(0o022)
        try:
            cache.mkdir(parents=True, exist_ok=True)
            with FileLock(cache / "postgres.lock"):
                if not complete.exists():
                    print(f"Installing PostgreSQL {MAJOR} and pgvector into {prefix} (once)...", file=sys.stderr)
                    asyncio.run(_install(prefix, cache / "downloads"))
                    complete.touch()
        except OSError as error:
            raise SetupError(f"Cannot install PostgreSQL into {prefix}: {error}. {_OWN_DATABASE}") from error
        finally:
            os.umask(umask)
    return prefix / "bin"


async def _install(prefix: Path, downloads: Path) -> None:
    from rattler import Gateway, VirtualPackage, exceptions, install, solve

    try:
        records = await solve(
            ["conda-forge"],
            [f"postgresql {MAJOR}.*", "pgvector >=0.8"],
            gateway=Gateway(cache_dir=downloads / "index", show_progress=True),
            virtual_packages=VirtualPackage.detect(),
        )
        await install(records, prefix, cache_dir=downloads / "packages", show_progress=True)
    except exceptions.SolverError as error:
        raise SetupError(
            f"conda-forge has no PostgreSQL {MAJOR} with pgvector for this machine. Use another machine. "
            f"{_OWN_DATABASE}\n{error}"
        ) from error
    except (exceptions.GatewayError, exceptions.FetchRepoDataError, exceptions.InstallerError) as error:
        raise SetupError(
            "Could not download PostgreSQL from conda-forge. Connect to the internet for the first start. "
            f"{_OWN_DATABASE}\n{error}"
        ) from error
