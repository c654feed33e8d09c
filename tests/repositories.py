"""Real git repositories for tests."""

import os
import subprocess
from datetime import UTC, datetime, timedelta
from itertools import count

from vouched_client import Vouched

SESSION = """\
TTL = 1800


def expired(session, now):
    return now - session.started > TTL


def renew(session, now):
    session.started = now
"""
EDITED = SESSION.replace("> TTL", "> TTL * 2")

_minutes = count()


class Repository:
    def __init__(self, root):
        self.root = root

    @classmethod
    def create(cls, root, files, branch="main"):
        root.mkdir(parents=True)
        repository = cls(root)
        repository.git("init", "--initial-branch", branch)
        repository.commit(files)
        return repository

    def git(self, *arguments):
        """Each call happens a minute after the last, whatever the developer's own git settings."""
        when = (datetime(2025, 1, 1, tzinfo=UTC) + timedelta(minutes=next(_minutes))).isoformat()
        people = {
            f"GIT_{who}_{field}": value
            for who in ("AUTHOR", "COMMITTER")
            for field, value in (("NAME", "Test"), ("EMAIL", "test@example.com"), ("DATE", when))
        }
        environment = os.environ | people | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        done = subprocess.run(["git", *arguments], cwd=self.root, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def write(self, files):
        """None deletes a file."""
        for name, content in files.items():
            path = self.root / name
            if content is None:
                path.unlink()
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content.encode() if isinstance(content, str) else content)

    def commit(self, files):
        self.write(files)
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message", "Change")
        return self.git("rev-parse", "HEAD")

    def clone(self, root, *options):
        self.git("clone", *options, self.root.as_uri(), str(root))
        return Repository(root)

    def memory(self, api, **options):
        return Vouched(api.url, api.key, checkout=self.root, retries=0, **options)
