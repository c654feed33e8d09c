import pytest

from tests.repositories import SESSION, Repository


@pytest.fixture
def repository(tmp_path):
    return Repository.create(tmp_path / "shop", {"src/session.py": SESSION})


@pytest.fixture
def memory(repository, person):
    with repository.memory(person) as client:
        yield client


@pytest.fixture
def claim(memory):
    """A person's claim about `expired`."""
    return memory.remember("Sessions expire after the TTL.", anchors=["src/session.py:4-5"]).claim
