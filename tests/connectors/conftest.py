"""These tests have a service of their own, which may call loopback and nothing else that is private."""

import pytest

from tests.support import serving
from vouched.platform.database import connect


@pytest.fixture(scope="package")
def services(new_services):
    return new_services("connectors", allowed_hosts=["127.0.0.1"])


@pytest.fixture(scope="package")
def url(services):
    with serving(services) as address:
        yield address


@pytest.fixture
def person(new_tenant):
    """Its connectors end with the test, so that none polls a port which another program has since taken."""
    api = new_tenant()
    yield api
    for connector in api.get("/v1/connectors")["items"]:
        api.delete(f"/v1/connectors/{connector['id']}")


@pytest.fixture
def superuser(postgres, services):
    with connect(postgres.url("postgres", "connectors"), autocommit=True) as connection:
        yield connection
