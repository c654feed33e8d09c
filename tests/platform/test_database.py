"""What Postgres itself enforces, and how the service behaves when Postgres fails."""

import importlib
import pkgutil
import socket
from urllib.parse import urlsplit

import httpx
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from pgvector.sqlalchemy import HALFVEC
from sqlalchemy import exc, text

import vouched
from tests.support import HTTP, Api, at_once, serving
from vouched.platform.database import APP_ROLE, connect, engine_for
from vouched.platform.errors import SetupError
from vouched.platform.migrate import check_fit, migrate
from vouched.platform.postgres import OWNER_ROLE, EmbeddedPostgres
from vouched.platform.tables import Base
from vouched.tenants.directory import create_tenant

for module in pkgutil.walk_packages(vouched.__path__, "vouched."):
    if module.name.endswith(".tables"):
        importlib.import_module(module.name)
TENANT_TABLES = [name for name, table in Base.metadata.tables.items() if "tenant_id" in table.c]


def sign_up(services, url):
    return Api(url, create_tenant(services.database, "test", "ada")[1].key)


@pytest.fixture
def own_cluster(tmp_path):
    cluster = EmbeddedPostgres(tmp_path / "cluster", durable=False)
    with cluster.running():
        yield cluster


@pytest.mark.filterwarnings("ignore:.*(expression-based|operator clause)")
def test_the_migrated_schema_equals_the_declared_one(postgres, services):
    engine = engine_for(lambda: connect(postgres.url(OWNER_ROLE, "shared")))
    engine.dialect.ischema_names["halfvec"] = HALFVEC

    def ours(name, kind, _parents):
        return kind != "table" or not name.startswith("procrastinate_")

    with engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"include_name": ours})
        assert compare_metadata(context, Base.metadata) == []
    engine.dispose()


def test_every_table_forces_row_security_and_leads_its_keys_with_the_tenant(superuser):
    unguarded = superuser.execute("""
        SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind = 'r'
        AND NOT (relrowsecurity AND relforcerowsecurity) AND relname !~ '^(procrastinate_|alembic_)'""")
    assert unguarded.fetchall() == []
    for name in TENANT_TABLES:
        table = Base.metadata.tables[name]
        for key in (
            table.primary_key,
            *table.foreign_key_constraints,
            *(each for each in table.indexes if each.unique),
        ):
            assert next(iter(key.columns)).name == "tenant_id", (name, key)


def test_a_query_with_no_tenant_filter_sees_one_tenant_or_none(services, new_tenant):
    one, other = new_tenant(), new_tenant()
    for api in (one, other):
        api.remember("Port 8080.", question="Which port?", project="shop", citations=[{"text": "It is 8080."}])
    for tenant, expected in ((one.tenant, {one.tenant}), (None, set())):
        with services.database.transaction(tenant) as session:
            seen = {each for name in TENANT_TABLES for each in session.scalars(text(f"SELECT tenant_id FROM {name}"))}
        assert seen == expected
    with (
        pytest.raises(exc.ProgrammingError, match="row-level security"),
        services.database.transaction(one.tenant) as session,
    ):
        session.execute(text("INSERT INTO projects VALUES (:other, 'planted', '{}', now())"), {"other": other.tenant})


def test_two_tenants_on_one_connection_never_see_each_other_even_when_requests_are_cut(new_services):
    services = new_services("shared", pool_size=1, run_jobs=False)
    with serving(services) as url:
        tenants = [sign_up(services, url) for _ in "12"]
        for number, api in enumerate(tenants):
            api.remember(f"Tenant {number}'s secret.", question="What is the secret?")

        def interleave(index):
            api, seen = tenants[index % 2], set()
            for _ in range(10):
                with socket.create_connection(("127.0.0.1", urlsplit(url).port)) as cut:
                    cut.sendall(
                        f"GET /v1/claims HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {api.key}\r\n\r\n".encode()
                    )
                api.refused(404, "/v1/claims/unknown", "GET")
                seen |= {claim["text"] for claim in api.get("/v1/claims")["items"]}
                seen.add(api.post("/v1/resolve", query="What is the secret?")["claim"]["text"])
            return seen

        assert at_once(6, interleave) == [{f"Tenant {index % 2}'s secret."} for index in range(6)]


def test_a_commit_that_fails_is_an_error_and_stores_nothing(postgres, new_services):
    services = new_services("failing_commit", run_jobs=False)
    with connect(postgres.url("postgres", "failing_commit"), autocommit=True) as admin:
        admin.execute("""
            CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'no room'; END $$;
            CREATE CONSTRAINT TRIGGER fail AFTER INSERT ON claims INITIALLY DEFERRED
                FOR EACH ROW EXECUTE FUNCTION fail()""")
    with serving(services) as url:
        api = sign_up(services, url)
        assert "no room" not in api.refused(500, "/v1/claims", text="Lost?")["detail"]
        assert api.get("/v1/claims")["items"] == api.get("/v1/audit", action="claim")["items"] == []


def test_the_service_rides_out_a_database_restart(own_cluster, new_services):
    services = new_services(cluster=own_cluster)
    with serving(services) as url:
        api = sign_up(services, url)
        claim = api.remember("Port 8080.")
        own_cluster.stop()
        assert [HTTP.get(f"{url}/{probe}").status_code for probe in ("healthz", "readyz")] == [200, 503]
        assert api.refused(503, "/v1/claims", text="Now?")["code"] == "database_unavailable"
        own_cluster.start()
        assert HTTP.get(f"{url}/readyz").status_code == 200
        assert api.claim(claim) == claim
        own_cluster.stop()
        own_cluster.start()
        assert api.claim(claim) == claim


@pytest.mark.parametrize(
    ("grant", "named"),
    [
        (f"ALTER ROLE {APP_ROLE} SUPERUSER", "superuser"),
        (f"ALTER ROLE {APP_ROLE} BYPASSRLS", "BYPASSRLS"),
        (f"GRANT {OWNER_ROLE} TO {APP_ROLE}", "owns tables"),
    ],
)
def test_the_service_refuses_a_role_that_escapes_row_security(own_cluster, new_services, grant, named):
    services = new_services("unfit", cluster=own_cluster, run_jobs=False)
    with connect(own_cluster.url("postgres", "unfit"), autocommit=True) as admin:
        admin.execute(grant)
    with pytest.raises(SetupError, match=named):
        check_fit(services.database.url)
    with serving(services) as url:
        assert httpx.get(f"{url}/readyz").status_code == 503


def test_migrate_names_the_administrators_steps_and_then_works_with_one_role(own_cluster):
    with connect(own_cluster.url("postgres", "postgres"), autocommit=True) as admin:
        admin.execute("CREATE ROLE team LOGIN PASSWORD 'pw'")
        admin.execute("CREATE DATABASE own OWNER team")
    url = "postgresql://team:pw@" + own_cluster.url("postgres", "own").partition("@")[2]
    with pytest.raises(SetupError, match="administrator") as refusal:
        migrate(url, url)
    with connect(own_cluster.url("postgres", "own"), autocommit=True) as admin:
        admin.execute(str(refusal.value).partition("\n")[2])
    with pytest.raises(SetupError, match="vouched migrate"):
        check_fit(url)
    at_once(3, lambda _: migrate(url, url))
    check_fit(url)
