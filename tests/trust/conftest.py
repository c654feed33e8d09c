import subprocess

import pytest

from vouched.platform.postgres_install import postgres_programs


@pytest.fixture
def dump(postgres, services):
    """The text of a real dump of the whole shared database."""

    def take():
        command = [postgres_programs() / "pg_dump", "--data-only", postgres.url("postgres", "shared")]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.lower()

    return take
