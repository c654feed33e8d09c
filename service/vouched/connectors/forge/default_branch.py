"""Follows the default branch. It runs the client's own `sync` and `check` on a clone, so CI would find the same."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from typing import Any

from vouched.connectors.active import ActiveConnector
from vouched.connectors.forge.clone import Clone
from vouched.connectors.forge.in_process import InProcess, perform
from vouched.pages.schemas import Saved, Sync, SyncFile
from vouched.platform import limits
from vouched.workflows.pages import sync
from vouched_client.checking import CheckRun
from vouched_client.checkout import Checkout
from vouched_client.errors import CheckoutError
from vouched_client.repository_settings import read_table
from vouched_client.sync import run
from vouched_client.sync.selection import Rules
from vouched_client.sync.tree import Tree

_MOST_WARNINGS = 20
_TROUBLE = {"conflict": "both it and its page changed the same claim. Settle that with `vouched sync --prefer`."}


def files_of(tree: Tree, paths: Sequence[str]) -> list[SyncFile]:
    held = tree.read(path for path in paths if tree.is_file(path))
    return [
        SyncFile(path=path, content=b64encode(held[path]).decode(), blob=tree.blob(path))
        if path in held
        else SyncFile(path=path)
        for path in paths
    ]


def take_merged(
    connector: ActiveConnector[Any],
    clone: Clone,
    pages_by_proposal: Mapping[str, Sequence[str]],
    approvers: Mapping[str, str],
) -> None:
    """Approves merged proposals as the default branch now has them."""
    tree = Tree(clone.root)
    files = files_of(tree, sorted({path for paths in pages_by_proposal.values() for path in paths}))
    connector.reserve(sum(len(file.content or "") for file in files))
    request = Sync(
        project=connector.project, commit=clone.head, merged=list(pages_by_proposal), files=files[: limits.PAGE_SIZE]
    )
    sync.sync(connector.call, request, approvers=approvers)


def follow(connector: ActiveConnector[Any], clone: Clone) -> None:
    """The whole tree is compared by blob id, so it does not matter how many commits or files a push had."""
    service, warnings = InProcess(connector), []
    try:
        rules = Rules(**read_table(clone.root, "sync", {"include": [], "exclude": []}))
        report = run.sync(service, Tree(clone.root), rules)
    except CheckoutError as reason:
        warnings.append(f"The pages were not synced. {reason}")
    else:
        warnings += filter(None, [report.not_synced_because])
        warnings += filter(None, (trouble(Saved.model_validate(file.raw)) for file in report.files))
        warnings += dict.fromkeys(f"{each['page']} is not fully checked. {each['reason']}" for each in report.unbound)
    clone.reset()  # Drops the pages' newer text, which the sync wrote into the clone.
    checkout = Checkout(clone.root)
    checking = perform(CheckRun.start(service, checkout, connector.project or checkout.project, share=True))
    warnings += filter(None, [perform(checking.check_anchored(changed_only=True)).local_because])
    connector.note(head=clone.head, warnings=warnings[:_MOST_WARNINGS])


def trouble(saved: Saved) -> str | None:
    """Why a file was not synced. It quotes no claim, since an erasure does not reach a connector's status."""
    if saved.outcome not in ("conflict", "refused", "skipped"):
        return None
    return f"{saved.path}: {_TROUBLE.get(saved.outcome) or (saved.reason or '').removeprefix(f'{saved.path}: ')}"
