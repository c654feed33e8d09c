"""Writes open proposals into files: the working tree's, or a branch's."""

import tempfile
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from vouched_client import git
from vouched_client.client import Vouched
from vouched_client.errors import CheckoutError
from vouched_client.replies import Proposal
from vouched_client.sync.run import TRAILER, SyncedFile, write_back
from vouched_client.sync.tree import Tree


def write_proposals(memory: Vouched, tree: Tree, proposals: Sequence[Proposal]) -> list[SyncedFile]:
    """Into the working tree, so that the docs travel with the code. Syncing after the merge approves them."""
    held = {path: tree.working(path) for proposal in proposals for path in proposal.raw["pages"]}
    files = [{"path": path, "content": b64encode(data).decode()} for path, data in held.items() if data is not None]
    body: dict[str, Any] = {"proposals": [proposal.id for proposal in proposals], "files": files}
    reply = memory.request("POST", "/v1/sync/proposals", body)
    return [write_back(tree, item, held.get(item["path"])) for item in reply["items"]]


def commit_proposals(memory: Vouched, tree: Tree, proposals: Sequence[Proposal], branch: str) -> list[SyncedFile]:
    """On to a new branch off the default one, a commit each. The person's own working tree is not touched."""
    if tree.position is None or tree.position.default_ref is None:
        raise CheckoutError("A review branch needs a git checkout with a commit on its default branch.")
    local = f"refs/heads/{tree.position.default_branch}"
    is_ahead = git.run(tree.root, "merge-base", "--is-ancestor", tree.position.default_ref, local) is not None
    results = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "review"
        if (
            git.run(
                tree.root,
                "worktree",
                "add",
                "-b",
                branch,
                str(folder),
                local if is_ahead else tree.position.default_ref,
            )
            is None
        ):
            raise CheckoutError(
                f"git cannot make the branch {branch!r}. If it exists, merge or delete it, or choose another name."
            )
        try:
            for proposal in proposals:
                files = write_proposals(memory, Tree(folder), [proposal])
                results += files
                if written := [file.path for file in files if file.written]:
                    git.run(folder, "add", "--force", "--", *written)
                    if git.run(folder, "commit", "--no-verify", "--file=-", stdin=_message(proposal).encode()) is None:
                        raise CheckoutError("git cannot commit. Set user.name and user.email with `git config`.")
        finally:
            git.run(tree.root, "worktree", "remove", "--force", str(folder))
    return results


def _message(proposal: Proposal) -> str:
    # On one line each, so that stored text cannot add a trailer of its own.
    title, reason = (" ".join((text or "").split()) for text in (proposal.title, proposal.reason))
    author = f"Proposed by {' '.join(proposal.author.name.split())}." if proposal.author else "Proposed."
    return f"Docs: {title}\n\n{author} {reason}".rstrip() + f"\n\n{TRAILER}: {proposal.id}\n"
