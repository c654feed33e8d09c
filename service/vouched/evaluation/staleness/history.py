"""Reading files and changes out of a repository's history."""

from functools import lru_cache
from pathlib import Path

from vouched.evaluation.cases import BadCases
from vouched_client import git
from vouched_client.checkout import MAX_FILE_BYTES, decode
from vouched_client.errors import CheckoutError


def is_repository(folder: Path) -> bool:
    return (folder / ".git").exists() or (folder / "HEAD").is_file()


def commits(clone: Path, most: int) -> list[str]:
    """The first-parent history, newest first."""
    found = git.line(clone, "rev-list", "--first-parent", f"--max-count={most}", "HEAD") if clone.is_dir() else None
    if found is None:
        raise BadCases(f"{clone} is not a git repository with commits. Give the folder of a full clone.")
    return found.split()


@lru_cache(maxsize=256)
def text(clone: Path, commit: str, path: str) -> str | None:
    """None if the file is not there, or is not text."""
    data = git.run(clone, "cat-file", "blob", f"{commit}:{path}")
    try:
        return None if data is None or len(data) > MAX_FILE_BYTES else decode(data)
    except CheckoutError:
        return None


@lru_cache(maxsize=64)
def paths(clone: Path, commit: str) -> list[str]:
    return git.fields(clone, "ls-tree", "-r", "-z", "--name-only", commit)


@lru_cache(maxsize=64)
def added_or_edited(clone: Path, old: str, new: str) -> frozenset[str]:
    return frozenset(git.fields(clone, "diff", "-z", "--name-only", "--no-renames", "--diff-filter=AM", old, new))


def changed_files_with(clone: Path, old: str, new: str, word: str) -> list[str]:
    """Where the client would look for code that left its file."""
    found = git.run(clone, "grep", "-z", "-l", "-I", "-F", "-f", "-", new, stdin=word.encode()) or b""
    holding = (name.partition(":")[2] for name in found.decode(errors="replace").split("\0"))
    return [path for path in holding if path in added_or_edited(clone, old, new)]
