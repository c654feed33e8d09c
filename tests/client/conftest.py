import pytest

from tests.repositories import SESSION, Repository


@pytest.fixture
def repository(tmp_path):
    return Repository.create(tmp_path / "shop", {"src/session.py": SESSION})
