"""The official MCP client, over both transports."""

import asyncio
import os
import re
from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.auth.utils import extract_resource_metadata_from_www_auth
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.auth import ProtectedResourceMetadata

from tests.agents.playing import VOUCHED
from tests.identity_provider import identity_provider
from tests.repositories import EDITED, SESSION, Repository
from tests.support import HTTP, Api, serving
from tests.trust.test_gate import TOKEN
from vouched_client.login import save_login
from vouched_client.mcp import names

PATH = "src/session.py"


@asynccontextmanager
async def over_http(api, _repository=None, **options):
    headers = {"Authorization": f"Bearer {api.key}", "Host": "vouched.example.com"}
    async with (
        httpx2.AsyncClient(headers=headers, trust_env=False, timeout=60) as http,
        Client(streamable_http_client(f"{api.url}/mcp?project=shop", http_client=http), **options) as client,
    ):
        yield client


def over_stdio(api, repository, **options):
    environment = os.environ | ({"VOUCHED_URL": api.url, "VOUCHED_API_KEY": api.key} if api else {})
    server = StdioServerParameters(command=VOUCHED, args=["mcp"], env=environment, cwd=repository.root / "src")
    return Client(stdio_client(server), **options)


async def call(client, tool, fails=False, **arguments):
    result = await client.call_tool(tool, arguments)
    assert result.is_error == fails, result.content[0].text
    return result.content[0].text


async def whole_loop(transport, person, repository, day, options):
    def code(content):
        return {"content": content} if transport is over_http else {}

    person.remember(f"We deploy on {day}.", question="When do we deploy?", project="shop", page="docs/deploy.md")
    person.capture(f"Freeze the release branch before {day}.", project="shop")
    async with transport(person.another("agent", "writer"), repository, **options) as client:
        hints = {tool.name: tool.annotations for tool in (await client.list_tools()).tools}
        withheld = {"check"} if transport is over_http else set()
        assert set(hints) == set(names.ALL) - withheld and hints["recheck"].destructive_hint
        assert {name for name, each in hints.items() if each.read_only_hint} == set(names.READING) - withheld
        assert "docs/deploy.md" in await call(client, "contents")
        assert day in await call(client, "read_page", path="docs/deploy.md")
        answer = await call(client, "resolve", query="When do we deploy?")
        assert answer.startswith("replay") and all(fact in answer for fact in (day, "stated by ada", "current"))
        assert (await call(client, "resolve", query="Who won the cup?")).startswith("none")

        assert day in await call(client, "context", query="Deploying")
        with pytest.raises(MCPError, match="no tool deploy"):
            await client.call_tool("deploy", {})

        anchor = {"path": PATH, "start": 4, "end": 5} | code(SESSION)
        stored = await call(client, "remember", text="Sessions expire after the TTL.", anchors=[anchor])
        claim = re.search(r"c_\w+", stored)[0]
        assert "4-5 unchanged" in await call(client, "claims_for_file", path=PATH, **code(SESSION))
        repository.commit({PATH: EDITED})
        assert "may be stale" in await call(client, "claims_for_file", path=PATH, **code(EDITED))
        listed = await call(client, "check", fails=transport is over_http)
        assert ("claims_for_file" if transport is over_http else claim) in listed
        repository.memory(person).check()
        assert "+    return now - session.started > TTL * 2" in await call(client, "recheck")
        anchors = {"anchors": [anchor | code(EDITED)]} if transport is over_http else {}
        await call(client, "recheck", claim=claim, decision="confirm", **anchors)
        assert person.get(f"/v1/claims/{claim}")["status"] == "current"
        assert "suspect" in await call(client, "feedback", claim=claim, verdict="wrong")
        await call(client, "recheck", claim=claim, decision="replace", text="Sessions last two TTLs.", **anchors)
        assert person.get(f"/v1/claims/{claim}")["status"] == "replaced"
        assert await call(client, "recheck") == "No re-check is waiting."

        found = await call(client, "search_evidence", query="When is the release branch frozen?")
        assert set(re.findall(r"\w+days", found)) == {day}
        change = {"op": "add", "text": "Freeze first.", "page": "docs/deploy.md"}
        await call(
            client, "propose", title="Freeze", changes=[change | {"citations": re.findall(r"\be_\w+", found)[:1]}]
        )
        (item,) = person.queue()
        person.decide(item["id"], "approve")
        assert "Freeze first." in await call(client, "read_page", path="docs/deploy.md")


def test_a_writer_is_asked_about_a_similar_claim_and_settles_it_in_one_call(agent):
    (said,) = agent.capture("We talked it over.", project="shop")
    old = agent.remember("Production deploys start with a release tag.", project="shop", citations=[{"evidence": said}])

    async def correct():
        async with over_http(agent) as client:
            text = "Whatever is green on main is deployed to production."
            asked = await call(client, "remember", text=text, citations=[said])
            assert old["id"] in asked
            new = re.search(r"call settle with claim=(\w+)", asked)[1]
            return await call(client, "settle", claim=new, relation="replaces", other=old["id"])

    assert asyncio.run(correct()) == f"Retired {old['id']}."


@pytest.mark.parametrize("transport", [over_http, over_stdio])
def test_two_tenants_go_through_the_whole_loop_at_once(transport, new_tenant, tmp_path):
    async def both():
        await asyncio.gather(
            *(
                whole_loop(
                    transport, new_tenant(), Repository.create(tmp_path / day / "shop", {PATH: SESSION}), day, mode
                )
                for day, mode in (("Tuesdays", {}), ("Fridays", {"mode": "legacy"}))
            )
        )

    asyncio.run(both())


def test_the_rules_of_rest_hold_and_a_refusal_names_its_cause(person, agent, claim, new_tenant):
    async def refusals():
        async with over_http(agent) as client:
            assert "projcet" in await call(client, "resolve", True, query="Expiry?", projcet="shop")
            assert "citation" in await call(client, "remember", True, text="It is so.")
            assert "proposed" in await call(client, "recheck", claim=claim.id, decision="retire")
            assert "not checked" in await call(client, "claims_for_file", path=PATH)
            leaky = {"title": f"Use {TOKEN}", "changes": [{"op": "retire", "id": claim.id}]}
            assert "Rotate it" in await call(client, "propose", **leaky)
        async with over_http(person.another("agent", "reader")) as client:
            assert "writer" in await call(client, "remember", True, text="It is so.", anchors=[PATH])
        async with over_http(new_tenant()) as client:
            assert claim.id in await call(client, "feedback", True, claim=claim.id, verdict="wrong")

    asyncio.run(refusals())
    assert person.claim(claim.raw)["status"] == "current"


def test_a_missing_or_revoked_key_gets_401_and_a_mistyped_parameter_422(person, agent):
    agent.refused(422, "/mcp?projcet=shop")
    person.delete(f"/v1/keys/{agent.get('/v1/me')['key']}")
    agent.refused(401, "/mcp")
    assert HTTP.post(f"{person.url}/mcp", json={}).headers["WWW-Authenticate"] == "Bearer"


HELLO = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}


def status_from(api, origin, **headers):
    headers |= {"Origin": origin, "Accept": "application/json, text/event-stream"}
    return api.send("POST", "/mcp", json=HELLO, headers=headers).status_code


def test_a_page_on_another_site_is_refused_even_under_a_rebound_name(agent):
    assert status_from(agent, "http://localhost:6274") == 200
    for origin in ("https://other.example", "null", "http://localhost.other.example", "http://["):
        assert status_from(agent, origin, Host="other.example") == 403
    assert HTTP.get(f"{agent.url}/.well-known/oauth-protected-resource/mcp").status_code == 404


def test_an_oauth_client_finds_where_to_sign_in(person, new_services):
    home = "https://vouched.example.com"
    with identity_provider() as provider:
        oidc = [provider.settings({"tenant": str(person.tenant)})]
        with serving(new_services("shared", oidc=oidc, public_url=home, run_jobs=False)) as url:
            expired = Api(url, provider.token(exp=1))
            for refusal in (HTTP.post(f"{url}/mcp", json=HELLO), expired.send("POST", "/mcp", json=HELLO)):
                address = extract_resource_metadata_from_www_auth(refusal)
                found = ProtectedResourceMetadata.model_validate_json(HTTP.get(address.replace(home, url)).content)
                assert str(found.resource) == f"{home}/mcp"
                assert [str(each).rstrip("/") for each in found.authorization_servers] == [provider.url]
            signed_in = Api(url, provider.token())
            assert [status_from(signed_in, origin) for origin in (home, f"{home}:444")] == [200, 403]


def test_the_local_server_never_uses_the_saved_login(person, repository):
    save_login(person.url, person.key)

    async def ask():
        async with over_stdio(None, repository) as client:
            return await call(client, "contents", True)

    assert "vouched init" in asyncio.run(ask())
