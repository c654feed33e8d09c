"""Real programs for the tests, installed from conda-forge on first use."""

import asyncio
import os
import re

from filelock import FileLock
from platformdirs import site_cache_path, user_cache_path

AS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
# For subprocess.Popen: servers refuse to run as root.
UNPRIVILEGED = {"user": 65534, "group": 65534, "extra_groups": []} if AS_ROOT else {}


def installed(*specs):
    """The prefix that holds these packages; their programs are in its `bin`."""
    cache = site_cache_path("vouched") if AS_ROOT else user_cache_path("vouched")
    prefix = cache / "programs" / re.sub(r"\W+", "-", " ".join(specs)).strip("-")
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{prefix}.lock"):
        if not (prefix / ".complete").exists():
            asyncio.run(_install(specs, prefix, cache / "downloads"))
            (prefix / ".complete").touch()
    return prefix


async def _install(specs, prefix, downloads):
    from rattler import Gateway, VirtualPackage, install, solve

    gateway = Gateway(cache_dir=downloads / "index")
    records = await solve(["conda-forge"], specs, gateway=gateway, virtual_packages=VirtualPackage.detect())
    await install(records, prefix, cache_dir=downloads / "packages", show_progress=False)
