"""The service's side of setting up: the project's default branch, and a key for this person's agents."""

import contextlib
import platform

from vouched_client import agent_keys
from vouched_client.agent_keys import AgentKey
from vouched_client.checkout import Checkout
from vouched_client.client import Vouched
from vouched_client.errors import Denied, NotFound
from vouched_client.operations.team import Me


def register_branch(person: Vouched, checkout: Checkout, project: str) -> str:
    """Says what the default branch now is. One that someone has chosen is left alone."""
    where = checkout.position()
    theirs = "main"
    with contextlib.suppress(NotFound):
        theirs = person.project_settings(project)["default_branch"]
    if theirs == "main" and (where.default_ref or where.commit is None):
        with contextlib.suppress(Denied):
            theirs = person.project_settings(project, default_branch=where.default_branch)["default_branch"]
    return str(theirs)


def agent_key(person: Vouched, me: Me, checkout: Checkout) -> tuple[AgentKey, bool]:
    """The key, and whether it is new. One that still works for this person is kept."""
    saved = agent_keys.find(checkout)
    if saved and (saved.url, saved.person) == (person.url, me.id):
        with contextlib.suppress(Denied), Vouched(saved.url, saved.key, checkout=False) as agent:
            agent.me()
            return saved, False
    issued = person.create_key(
        f"{me.name[:200]}'s agent on {platform.node()[:100] or 'a laptop'}",
        kind="agent",
        role="reader" if me.role == "reader" else "writer",
        projects=[checkout.project],
    )
    agent_keys.save(made := AgentKey(person.url, issued.key, issued.id, me.id, checkout.project))
    return made, True
