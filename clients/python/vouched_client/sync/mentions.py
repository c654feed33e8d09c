"""Looks up in the repository the files and lines that the pages' claims mention."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from vouched_client import git
from vouched_client.checkout import decode
from vouched_client.errors import CheckoutError
from vouched_client.product import LARGEST_SOURCE, is_example
from vouched_client.sync.sources import source_file
from vouched_client.sync.tree import Tree

# Every tutorial has the reader make these, so the name alone does not mean this repository's.
_ANYONES = re.compile(
    r"(?:app|main|index|server|config|settings|setup|test|example|script|hello|requirements|conftest|manage|models|views|utils)\.\w+"
)
_BARE_SETTINGS = re.compile(r"[^/]+\.(?:ya?ml|toml|json|ini|cfg|in)")
"""With no folder, such a file may be the reader's own, whether or not this repository still has one."""
_WRITES = r"(?:[^\s>] >>? ?|\b(?:touch|tee) | -o |--output[= ])"


class Finder:
    """It also gathers the files of the next request."""

    def __init__(self, tree: Tree, project: str) -> None:
        self._tree, self._project = tree, project
        self._files: dict[tuple[str, str | None], dict[str, Any]] = {}
        self.gathered_bytes = 0

    def take_files(self) -> list[dict[str, Any]]:
        files, self._files, self.gathered_bytes = list(self._files.values()), {}, 0
        return files

    def add(self, path: str, data: bytes, commit: str | None = None) -> None:
        if (path, commit) not in self._files and (file := source_file(path, data)):
            self._files[path, commit] = file | {"commit": commit}
            self.gathered_bytes += len(data)

    def targets(self, mention: dict[str, Any], claim: dict[str, Any]) -> Iterator[dict[str, Any]]:
        kind, name = mention["kind"], mention["target"]
        with suppress(CheckoutError):  # A file that is binary or too large has no lines to anchor.
            if kind == "glob":
                yield {"kind": "file", "name": name}
            elif kind == "permalink":
                yield from self._permalink(mention)
            elif kind != "symbol":
                yield from self._path(mention, claim)

    def _path(self, mention: dict[str, Any], claim: dict[str, Any]) -> Iterator[dict[str, Any]]:
        tree, name, is_link = self._tree, mention["target"], mention["kind"] == "link"
        beside = posixpath.join(posixpath.dirname(claim["page"]), name)
        # An index of code lists files under a heading that names their folder.
        headed = [posixpath.join(folder, name) for folder in re.findall(r"`([\w./-]+/)`", claim["section"] or "")[::-1]]
        places = (
            [name[1:]]
            if name.startswith("/") and is_link
            else [beside, name]
            if is_link or name.startswith(".")
            else [*headed, name, beside]
        )
        places = [posixpath.normpath(place) for place in places]
        endings = [path for path in self._by_name[posixpath.basename(name)] if path.endswith("/" + name)]
        anyones = not is_link and _ANYONES.fullmatch(name) is not None
        if found := next((place for place in places if place in tree.paths), None):
            if found != claim["page"]:
                yield from self._place(found, mention)
        elif len(endings) == 1 and not is_link and not anyones and not is_example(endings[0]):
            yield from self._place(endings[0], mention)
        elif folder := next((place for place in places if place in self._folders and "/" in place), None):
            yield {"kind": "file", "name": f"{folder}/**"}
        elif not (anyones or endings or (not is_link and _BARE_SETTINGS.fullmatch(name))):
            gone = [place for place in places if place in tree.once_held and not (tree.root / place).exists()]
            if gone and (is_link or not self._is_made_on(claim["page"], name)):
                yield {"kind": "gone", "name": gone[0]}

    def _is_made_on(self, page: str, name: str) -> bool:
        """Whether a command of the page has the reader write that file."""
        text = decode(self._tree.read([page])[page]) if self._tree.is_file(page) else ""
        return re.search(_WRITES + re.escape(name) + r"(?![\w/-])", text) is not None

    def _place(self, path: str, mention: dict[str, Any], commit: str | None = None) -> Iterator[dict[str, Any]]:
        if mention["start"]:
            lines = {"start": mention["start"], "end": mention["end"]}
            yield {"kind": "lines", "name": path, **lines, "files": [self._gather(path, commit)]}
        elif mention["symbol"]:
            yield {"kind": "symbol", "name": mention["symbol"].replace("::", "."), "files": [self._gather(path)]}
        else:
            yield {"kind": "file", "name": path}

    def _permalink(self, mention: dict[str, Any]) -> Iterator[dict[str, Any]]:
        tree, path, ref = self._tree, mention["target"], mention["ref"]
        is_held = tree.checkout is not None and tree.checkout.has_commit(ref)
        is_ours = mention["repository"] in (self._project, tree.checkout and tree.checkout.project)
        is_default = is_ours and ref in ("HEAD", "main", "master", tree.position and tree.position.default_branch)
        if is_held and mention["start"]:
            yield from self._place(path, mention, ref)
        elif path in tree.paths and (is_held or is_ours):
            yield from self._place(path, mention) if is_default else [{"kind": "file", "name": path}]
        elif is_default and path in tree.once_held:
            yield {"kind": "gone", "name": path}

    def _gather(self, path: str, commit: str | None = None) -> int:
        """The file's index in the next request."""
        if (path, commit) not in self._files:
            tree = self._tree
            data = (
                git.run(tree.root, "cat-file", "blob", f"{commit}:{path}")
                if commit
                else tree.read([path])[path]
                if tree.is_file(path)
                else None
            )
            if data is not None and len(data) <= LARGEST_SOURCE:
                self.add(path, data, commit)
        if (path, commit) not in self._files:
            raise CheckoutError(f"{path} cannot be read")
        return list(self._files).index((path, commit))

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for path in self._tree.paths:
            found[posixpath.basename(path)].append(path)
        return found

    @cached_property
    def _folders(self) -> set[str]:
        return {path[:end] for path in self._tree.paths for end, character in enumerate(path) if character == "/"}
