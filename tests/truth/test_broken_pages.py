"""A page's claims against a real git repository, through the commands."""

import pytest

from tests.command import vouched
from tests.repositories import Repository
from vouched_client.framing import claim_entry

LIMITS = '''\
class Limits:
    """How many connections to keep."""

    def __init__(self, max_connections=100, keepalive_expiry=5.0):
        self.max_connections = max_connections
        self.keepalive_expiry = keepalive_expiry
'''
CLIENT = """\
DEFAULT_TIMEOUT = Timeout(timeout=5.0)


class Client:
    def __init__(self, follow_redirects=False, proxies=None):
        self.open = True

    def send_request(self, request):
        return self.transport.handle(request)

    def close(self):
        self.open = False
"""
FILES = {
    "shop/limits.py": LIMITS,
    "shop/client.py": CLIENT,
    "pyproject.toml": '[project]\nname = "shop"\nrequires-python = ">=3.9"\n',
    "Cargo.toml": '[package]\nname = "shop-core"\nrust-version = "1.70"\n',
    "justfile": "lint:\n    ruff check\n\ntest:\n    pytest\n",
}
TIMEOUT = "The default is to raise a timeout after five seconds of silence."
POOL = "`Limits` allows 100 connections unless `max_connections` is set."
REDIRECTS = "By default it does not follow redirects."
SENDS = "`Client.send_request()` hands the request to the transport."
PROXIES = "Give it your proxies:\n\n```python\nimport shop\nclient = shop.Client(proxies=mine)\n```"
PYTHON, RUST, LINT = "It requires Python 3.9+.", "Building needs Rust 1.70 or later.", "Run `just lint` first."
PASSING = "Many people keep one instance of their own `Client` around."
PROSE = "We value small pull requests."
CLAIMS = [TIMEOUT, POOL, REDIRECTS, SENDS, PROXIES, PYTHON, RUST, PASSING, PROSE]
PAGES = {"README.md": "# Shop\n\n" + "\n\n".join(CLAIMS) + "\n", "AGENTS.md": f"{LINT}\n"}


class Shop(Repository):
    def run(self, *arguments):
        ran = vouched(self.api, self.root, *arguments)
        assert ran.code == 0, ran.err
        return ran

    def edit(self, path, old, new):
        text = (self.root / path).read_text()
        assert old in text
        return {path: text.replace(old, new)}

    def claims(self):
        listed = self.api.get("/v1/claims", project="shop", limit=200)["items"]
        return {claim["text"]: claim for claim in listed if claim["status"] != "replaced"}

    def suspect(self):
        return {text: claim["doubts"][0]["reason"] for text, claim in self.claims().items() if claim["doubts"]}


@pytest.fixture
def unsynced(tmp_path, person):
    shop = Shop.create(tmp_path / "shop", FILES | PAGES)
    shop.api = person
    return shop


@pytest.fixture
def shop(unsynced):
    assert "9 of 10 claims (90%) can be checked" in unsynced.run("sync").out
    return unsynced


def test_changed_defaults_flag_the_claims_that_state_them_and_no_others(shop):
    client = CLIENT.replace("5.0", "10.0").replace("False, p", "True, p").replace("self.transport", "self.pool")
    changed = shop.commit({"shop/client.py": client} | shop.edit("shop/limits.py", "=100", "=200"))
    shop.run("check")
    assert shop.suspect() == {
        TIMEOUT: "says five seconds; shop/client.py:1 now has 10 seconds (Timeout(timeout=10.0)) for DEFAULT_TIMEOUT",
        POOL: "says 100; shop/limits.py:4 now has 200 for max_connections",
        REDIRECTS: "says that it is off by default; shop/client.py:5 now has True for follow_redirects",
    }
    with shop.memory(shop.api) as memory:
        told = claim_entry(memory.get_claim(shop.claims()[POOL]["id"]))
    assert told.index("now has 200") < told.index("allows 100")
    shop.git("revert", "--no-edit", changed)
    shop.run("check")
    assert shop.suspect() == {} and shop.api.queue() == []


def test_check_names_the_page_and_line_and_every_view_leads_with_what_is_true(shop):
    shop.commit(shop.edit("shop/limits.py", "=100", "=200"))
    assert "README.md:5 (shop/limits.py:1-6)" in shop.run("check").out
    page = shop.api.get("/v1/pages/README.md", project="shop")["annotated"]
    for shown in (page, shop.run("resolve", POOL).out.partition("\n")[2], shop.run("about", "shop/limits.py").out):
        assert shown.index("now has 200") < shown.index("allows 100")


def test_lines_anchored_on_purpose_still_go_stale_at_any_edit_and_show_whole(shop):
    code = "def expired(session):\n    return (\n        session.age > 30\n    )\n"
    shop.commit({"shop/session.py": code, "docs/a.md": "`expired()` goes by age.\n"})
    shop.run("sync")
    claim = shop.claims()["`expired()` goes by age."]
    anchor = {"path": "shop/session.py", "symbol": "expired", "content": code}
    shop.api.patch(f"/v1/claims/{claim['id']}", claim["version"], anchors=[anchor])
    shop.commit(shop.edit("shop/session.py", "30", "45"))
    shop.run("check")
    assert [each["after"] for item in shop.api.queue() for each in item["code"]] == [code.strip().replace("30", "45")]


def test_the_manual_of_an_older_version_is_left_alone(unsynced):
    unsynced.commit({f"docs/{version}/pool.md": f"In {version}, {POOL}\n" for version in ("v1", "v2")})
    unsynced.run("sync")
    checked = [unsynced.claims()[f"In {version}, {POOL}"]["checked_against"] for version in ("v1", "v2")]
    assert checked == ["nothing", "names"]


def test_versions_recipes_and_arguments_are_checked(shop):
    edits = [("pyproject.toml", "3.9", "3.11"), ("Cargo.toml", "1.70", "1.74"), ("justfile", "lint:", "style:")]
    for edit in [*edits, ("shop/client.py", ", proxies=None", "")]:
        shop.write(shop.edit(*edit))
    shop.commit({})
    shop.run("check")
    assert shop.suspect().keys() == {PYTHON, RUST, LINT, PROXIES}
    assert {item["suggested"] for item in shop.api.queue()} == {
        "It requires Python 3.11+.",
        "Building needs Rust 1.74 or later.",
        "Run `just style` first.",
        None,
    }


def test_a_recheck_shows_the_whole_definition_and_a_correction_leaves_one_anchor(shop):
    shop.commit(shop.edit("shop/limits.py", "=100", "=200"))
    shop.run("check")
    (item,) = shop.api.queue()
    assert [(code["before"], code["after"]) for code in item["code"]] == [
        (LIMITS.strip(), LIMITS.strip().replace("=100", "=200"))
    ]
    shop.commit(shop.edit("README.md", POOL, item["suggested"]))
    shop.run("sync")
    shop.run("check")
    mended = shop.claims()[POOL.replace("100", "200")]
    assert (mended["status"], [(a["start"], a["end"]) for a in mended["anchors"]]) == ("current", [(1, 6)])


def test_rewording_a_broken_claim_does_not_clear_it(shop):
    shop.commit(shop.edit("shop/limits.py", "=100", "=200") | shop.edit("README.md", "allows 100", "permits 100"))
    shop.run("sync")
    shop.run("check")
    assert list(shop.suspect()) == [POOL.replace("allows", "permits")]


def test_confirming_overrules_the_check_for_good(shop):
    shop.commit(shop.edit("shop/client.py", "send_request", "dispatch"))
    shop.run("check")
    shop.run("confirm", shop.claims()[SENDS]["id"])
    shop.commit(shop.edit("shop/client.py", "True", "1"))
    shop.run("sync")
    shop.run("check")
    assert shop.suspect() == {}


def test_code_that_moves_is_followed_and_still_checked(shop):
    shop.commit({"shop/limits.py": "", "shop/pool.py": LIMITS})
    shop.run("check")
    assert shop.suspect() == {}
    shop.commit(shop.edit("shop/pool.py", "=100", "=7"))
    shop.run("check")
    assert "shop/pool.py:4 now has 7" in shop.suspect()[POOL]


def test_a_touched_claim_is_shown_to_whoever_makes_the_change_and_stays_current(shop):
    shop.write(shop.edit("shop/client.py", "self.transport", "self.pool"))
    with shop.memory(shop.api) as memory:
        assert [each.claim.text for each in memory.open_file("shop/client.py", edited=True).touched] == [SENDS]
    shop.commit({})
    assert SENDS not in shop.run("check").out
    assert [
        each["claim"]["text"]
        for each in shop.run("check", "--base", "HEAD~", "--json").json["items"]
        if each["touched"]
    ] == [SENDS]
    assert "::notice file=shop/client.py,line=8" in shop.run("check", "--base", "HEAD~", "--format", "github").out
    assert shop.suspect() == {}


def test_half_typed_code_breaks_nothing(shop):
    shop.write(shop.edit("shop/client.py", "class Client:", "class Client(:\n  [("))
    assert shop.run("check", "--json").json["counts"]["stale"] == 0


def test_the_first_sync_lists_what_is_already_wrong_and_the_commit_that_broke_it(unsynced):
    shop = unsynced
    raised = shop.commit(shop.edit("shop/limits.py", "=100", "=200"))
    shop.commit(shop.edit("shop/limits.py", "max_connections=200", "max_connections: int = 200"))
    renamed = shop.commit(shop.edit("shop/client.py", "send_request", "send_one_request"))
    dropped = shop.commit(shop.edit("justfile", "lint:\n    ruff check\n\n", ""))
    shop.commit(shop.edit("README.md", PROSE, "Name yours `my_own_helper()`."))
    found = {
        (each["page"], each["line"]): each["broken_by"]["commit"] for each in shop.run("sync", "--json").json["broken"]
    }
    assert found == {("README.md", 5): raised, ("README.md", 9): renamed, ("AGENTS.md", 1): dropped}
    assert shop.suspect().keys() == {POOL, SENDS, LINT}


def test_a_page_that_gives_a_renamed_files_path_is_broken(unsynced):
    shop, by_path, by_name = unsynced, "Pools are in `shop/limits.py`.", "Start reading at `limits.py`."
    shop.commit({"docs/map.md": f"{by_path}\n\n{by_name}\n"})
    shop.run("sync")
    shop.commit({"shop/limits.py": None, "shop/net/limits.py": LIMITS})
    shop.run("check")
    assert [item["suggested"] for item in shop.api.queue()] == ["Pools are in `shop/net/limits.py`."]


def test_pages_of_the_first_release_gain_the_checks_and_lose_needless_rechecks(shop, superuser):
    claim = shop.claims()[SENDS]
    anchor = {"path": "shop/client.py", "symbol": "Client.send_request", "content": CLIENT}
    ours = f"tenant_id = '{shop.api.tenant}'"
    superuser.execute(f"DELETE FROM anchors WHERE automatic AND {ours}")
    shop.api.patch(f"/v1/claims/{claim['id']}", claim["version"], anchors=[anchor])
    superuser.execute(f"UPDATE anchors SET automatic = true WHERE {ours}")
    superuser.execute(f"UPDATE claims SET bound_by = NULL WHERE {ours}")
    shop.commit(shop.edit("shop/client.py", "self.transport", "self.pool") | shop.edit("Cargo.toml", "1.70", "1.80"))
    shop.run("check")
    assert shop.suspect().keys() == {SENDS}
    shop.run("sync")
    assert shop.suspect().keys() == {RUST}
    assert shop.claims()[SENDS]["checked_against"] == "names"


def test_a_check_looks_only_at_files_that_changed_and_counts_the_rest_as_checked(shop):
    commit = shop.commit(shop.edit("shop/limits.py", "to keep", "to hold"))
    report = shop.run("check", "--json", "--changed-only").json
    assert {item["path"] for item in report["items"]} == {"shop/limits.py"}
    assert report["counts"] == shop.run("check", "--json", "--local").json["counts"]
    assert {a["checked_commit"] for claim in shop.claims().values() for a in claim["anchors"]} == {commit}


def test_a_file_brings_the_few_claims_that_bear_on_it_with_doubts_first(unsynced):
    shop = unsynced
    tutorial = [
        f"Step {n}:\n\n```python\nimport shop\nstep_{n} = shop.Client()\nstep_{n}.close()\n```" for n in range(40)
    ]
    shop.commit({"docs/tutorial.md": "\n\n".join(tutorial) + "\n"})
    shop.run("sync")

    def about(place):
        return [item["claim"]["text"] for item in shop.run("about", place, "--json").json["items"]]

    assert set(about("shop/client.py")) == {TIMEOUT, REDIRECTS, SENDS}
    assert about("shop/client.py:8-9") == [SENDS]
    shop.write(shop.edit("shop/client.py", ", proxies=None", ""))
    assert about("shop/client.py:8-9") == [PROXIES, SENDS]


def test_a_secret_that_replaces_a_default_is_not_repeated(unsynced):
    shop, secret = unsynced, "ghp_" + "aB3dE6gH9j" * 3 + "K1mN4p"
    shop.commit({"shop/auth.py": 'API_TOKEN = "unset"\n', "docs/auth.md": "`API_TOKEN` defaults to `unset`.\n"})
    shop.run("sync")
    shop.commit(shop.edit("shop/auth.py", "unset", secret))
    assert "now has another value" in shop.run("check").out
    assert secret not in shop.api.send("GET", "/v1/export").text


def test_every_flag_of_a_long_help_text_is_checked(unsynced):
    flags = [f"--step-{letter}{number}" for letter in "ab" for number in range(20)]
    code = "".join(f'parser.add_argument("{flag}")\n' for flag in flags)
    unsynced.commit(
        {"shop/cli.py": code, "cli.md": "```\n" + "".join(f"  {flag}  Runs.\n" for flag in flags) + "```\n"}
    )
    unsynced.run("sync")
    unsynced.commit(unsynced.edit("shop/cli.py", f'parser.add_argument("{flags[-1]}")\n', ""))
    unsynced.run("check")
    assert list(unsynced.suspect().values()) == [f"says {flags[-1]}; shop/cli.py no longer has {flags[-1]}"]


def test_a_repeated_docstring_breaks_when_it_says_otherwise_and_is_touched_when_it_is_rewritten(unsynced):
    merges, expires = (
        "Saving a cart will override the items that it held.",
        "A cart that nobody opens is kept for ever.",
    )
    code = f'def save():\n    """{merges}"""\n\n\ndef sweep():\n    """{expires}"""\n'
    base = unsynced.commit({"shop/carts.py": code, "carts.md": f"# Carts\n\n{merges}\n\n{expires}\n"})
    unsynced.run("sync")
    unsynced.commit({"shop/carts.py": code.replace("override", "keep").replace(expires, "Drops old ones.")})
    assert expires in unsynced.run("check", "--base", base, "--local").out
    unsynced.run("check")
    assert unsynced.suspect() == {
        merges: "says “Saving a cart will override the items that it”, as the source did; "
        "shop/carts.py:2 now says “Saving a cart will keep the items that it”"
    }


def test_the_audit_leaves_out_what_a_page_calls_replaced_and_what_moved_to_another_repository(unsynced):
    said = ["`retry_limit` replaces `max_tries`.", "Pass it `--author-name`.", "Set `page_size`.", "Set `mem_level`."]
    code = {"shop/old.py": "max_tries = 1\npage_size = 2\nmem_level = 3\n", "tool/root.py": 'f("--author-name")\n'}
    unsynced.commit(code | {"old.md": "\n\n".join([*said, "Edit your `site.yaml`."]), "site.yaml": "a: 1\n"})
    unsynced.commit({"site.yaml": None})
    unsynced.commit({"shop/old.py": "retry_limit = 1\n", "tool/root.py": None, "tests/test_a.py": "f(mem_level=1)"})
    out = unsynced.run("sync").out
    assert "says page_size" in out and "says max_tries" not in out and "says --author-name" not in out
    assert "says mem_level" not in out and "site.yaml" not in out


def test_a_file_that_the_page_has_its_reader_write_is_not_missing(unsynced):
    page = "```sh\nshop list > allowed.py\n```\n\nThen edit `allowed.py`.\n\n> rules.py is read too: see `rules.py`.\n"
    unsynced.commit({"use.md": page, "allowed.py": "a = 1\n", "rules.py": "b = 2\n"})
    unsynced.commit({"allowed.py": None, "rules.py": None})
    out = unsynced.run("sync").out
    assert "mentions rules.py" in out and "allowed.py" not in out
