"""The guard's verdicts come from made-up look-ups. The only addresses connected to are the tests' own servers."""

from contextlib import closing
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from types import SimpleNamespace

import httpx
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from tests.connectors.hosted_forges import GitHub
from tests.connectors.stand_in import StandIn
from tests.support import Api, serving
from vouched.connectors.errors import Failure
from vouched.connectors.forge.clone import Remote
from vouched.connectors.guard import Guard, is_public
from vouched.connectors.http import Http, basic
from vouched.tenants.directory import create_tenant

NOT_PUBLIC = """127.0.0.1 127.8.9.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.169.254 100.64.0.1 224.0.0.1
168.63.129.16 ::1 :: fe80::1 fd00::1 fec0::1 ff02::1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1 2002:a00:1::"""


def verdict(address, found, *allowed):
    try:
        return Guard(allowed, lambda _: found).addresses(httpx.URL(address))
    except Failure as refusal:
        return refusal.code


def test_only_public_addresses_pass_however_they_are_written():
    assert [each for each in NOT_PUBLIC.split() if is_public(ip_address(each))] == []
    assert all(is_public(ip_address(each)) for each in ("93.184.216.34", "2606:4700::1", "64:ff9b::5db8:d822"))


def test_a_name_passes_only_if_all_its_addresses_do_or_the_operator_allowed_it():
    public, private, refused = ["93.184.216.34"], ["10.0.0.5"], "address_not_allowed"
    assert verdict("https://git.test", public) == public
    assert verdict("https://git.test", public + private) == verdict("http://git.test", public) == refused
    for entry in ("Git.test", "git.test:3000", "10.0.0.0/8", "10.0.0.5"):
        assert verdict("http://git.test:3000", private, entry) == private
    for entry in ("test", "git.test:443", "10.1.0.0/16", "fd00::/8"):
        assert verdict("http://git.test:3000", private, entry) == refused


def test_http_and_git_connect_to_the_address_that_was_checked(tmp_path):
    """Only the guard has an address for this name: a label of 64 letters cannot even be put to a resolver."""
    with GitHub(tmp_path) as forge, closing(Http(Guard(["127.0.0.1"], lambda _: ["127.0.0.1"]))) as http:
        http.base = forge.url.replace("127.0.0.1", f"{'a' * 64}.invalid")
        settings, authorization = SimpleNamespace(url=http.base), basic(forge.git_user, forge.token)
        system = SimpleNamespace(http=http, settings=settings, git_authorization=lambda: authorization)
        assert list(Remote(system, "acme/shop").branches("refs/heads/main")) == ["main"]
        forge.refusal = 200, "here"
        assert http.get("/") == "here"
        assert {request.headers["Host"] for request in forge.requests} == {http.base.removeprefix("http://")}


def certificate_for(name, file):
    key, subject = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string(f"CN={name}")
    since, until = (datetime.now(UTC) + timedelta(days=days) for days in (-1, 1))
    unsigned = x509.CertificateBuilder(subject, subject, key.public_key(), 1, since, until)
    made = unsigned.add_extension(x509.SubjectAlternativeName([x509.DNSName(name)]), False).sign(key, hashes.SHA256())
    file.write_bytes(
        made.public_bytes(Encoding.PEM) + key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    )
    return file


def test_a_certificate_is_checked_against_the_name_and_not_the_address(tmp_path, monkeypatch):
    certificate = certificate_for("localhost", tmp_path / "server.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))

    def ways_in(host):
        http.base = forge.url.replace("127.0.0.1", host)
        settings, authorization = SimpleNamespace(url=http.base), basic(forge.git_user, forge.token)
        remote = Remote(
            SimpleNamespace(http=http, settings=settings, git_authorization=lambda: authorization), "acme/shop"
        )
        return lambda: http.get("/api/v3/repos/acme/shop"), lambda: remote.branches("HEAD")

    with (
        GitHub(tmp_path).use_tls(certificate) as forge,
        closing(Http(Guard(["127.0.0.1"], lambda _: ["127.0.0.1"]))) as http,
    ):
        http.headers = {"Authorization": f"Bearer {forge.token}", "X-GitHub-Api-Version": "2022-11-28"}
        assert all(call() for call in ways_in("localhost"))
        for call in ways_in("127.0.0.1"):
            with pytest.raises(Failure, match=r"(?i)certificate"):
                call()


def test_a_redirect_or_a_next_page_on_another_host_is_not_followed(tmp_path):
    with StandIn() as first, StandIn() as other, closing(Http(Guard([first.url.removeprefix("http://")]))) as http:
        http.base = first.url
        first.refusal = 307, b"", {"Location": f"{other.url}/secret"}
        with pytest.raises(Failure, match="another host"):
            http.get("/")
        forge = SimpleNamespace(
            http=http, settings=SimpleNamespace(url=first.url), git_authorization=lambda: "Basic eA=="
        )
        with pytest.raises(Failure, match="307"):
            Remote(forge, "acme/shop").branches("HEAD")
        first.refusal = 200, [], {"Link": f'<{other.url}/secret>; rel="next"'}
        with pytest.raises(Failure, match="another host"):
            list(http.pages("/", {}))
        assert other.requests == []


def test_by_default_a_tenant_cannot_reach_the_services_own_machine(new_services):
    services = new_services(run_jobs=False)
    with StandIn() as own, serving(services) as url:
        person = Api(url, create_tenant(services.database, "test", "ada")[1].key)
        for host in ("127.0.0.1", "localhost", "2130706433", "[::ffff:7f00:1]"):
            settings = {"url": own.url.replace("127.0.0.1", host), "index": "kb", "text_fields": "text"}
            refusal = person.refused(422, "/v1/connectors", kind="meilisearch", settings=settings)
            assert refusal["code"] == "address_not_allowed" and "VOUCHED_ALLOWED_HOSTS" in refusal["detail"]
        assert own.requests == []
