"""Random writes, checks, decisions and erasures, after each of which the model's rules must hold."""

from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from tests.repositories import EDITED, SESSION

TEXTS = st.sampled_from(
    [f"Billing runs on port {port}." for port in (8080, 9090, 7070)]
    + ["Ravi likes cilantro.", "Ravi does not like cilantro.", "Sessions expire."]
)
PICK, AGENT = st.integers(0, 50), st.booleans()
ANCHOR = {"path": "src/session.py", "start": 4, "end": 5, "content": SESSION}


class Team(RuleBasedStateMachine):
    def __init__(self, person):
        super().__init__()
        self.person, self.agent = person, person.another("agent", "writer")
        self.claims, self.queue, self.erased, self.commits = [], [], set(), 0

    def send(self, by_agent, method, path, **body):
        api = self.agent if by_agent else self.person
        reply = api.send(method, path, json=body or None, headers={"If-Match": "*"})
        assert reply.status_code < 500, reply.text
        return reply.is_success

    def claim(self, pick):
        return self.claims[pick % len(self.claims)]["id"] if self.claims else "none"

    @rule(
        by_agent=AGENT,
        text=TEXTS,
        anchored=st.booleans(),
        on_page=st.booleans(),
        source=st.sampled_from("ab"),
        replaces=st.none() | PICK,
    )
    def remember(self, by_agent, text, anchored, on_page, source, replaces):
        cited = [{"text": f"I say: {text}", "source": {"kind": "conversation", "id": source}}]
        fields = {"anchors": [ANCHOR]} if anchored else {"citations": cited}
        fields |= {"page": "notes.md"} if on_page else {}
        fields |= {"replaces": self.claim(replaces)} if replaces is not None and self.claims else {}
        self.send(by_agent, "POST", "/v1/claims", text=text, project="shop", **fields)

    @rule(by_agent=AGENT, pick=PICK, text=TEXTS)
    def edit(self, by_agent, pick, text):
        self.send(by_agent, "PATCH", f"/v1/claims/{self.claim(pick)}", text=text)

    @rule(by_agent=AGENT, pick=PICK, act=st.sampled_from(["retire", "confirm", "feedback"]))
    def judge(self, by_agent, pick, act):
        self.send(
            by_agent,
            "POST",
            f"/v1/claims/{self.claim(pick)}/{act}",
            **{"verdict": "wrong"} if act == "feedback" else {},
        )

    @rule(content=st.sampled_from([SESSION, EDITED, ""]))
    def check(self, content):
        self.commits += 1
        files = [{"path": ANCHOR["path"], "content": content}]
        self.agent.post("/v1/staleness/check", project="shop", commit=f"{self.commits:040}", files=files)

    @rule(by_agent=AGENT, pick=PICK, choice=PICK, text=TEXTS)
    def decide(self, by_agent, pick, choice, text):
        for item in self.queue[pick % max(1, len(self.queue)) :][:1]:
            options = {
                "proposal": [{"decision": "approve"}, {"decision": "reject"}],
                "recheck": [
                    {"decision": "confirm"},
                    {"decision": "retire"},
                    {"decision": "replace", "claim": {"text": text}},
                ],
                "contradiction": [{"decision": "keep", "claims": item["claims"][:size]} for size in range(3)],
            }[item["kind"]]
            self.send(by_agent, "POST", f"/v1/review/{item['id']}/decision", **options[choice % len(options)])

    @rule(pick=PICK)
    def erase(self, pick):
        if self.send(False, "DELETE", f"/v1/claims/{self.claim(pick)}"):
            self.erased.add(self.claim(pick))

    @rule(undo=st.booleans())
    def take_back_a_source(self, undo):
        assert self.send(False, "POST", "/v1/undo" if undo else "/v1/erasures", source="a")

    @invariant()
    def the_rules_hold(self):
        self.claims, self.queue = (
            self.person.get("/v1/claims", project="shop", limit=200)["items"],
            self.person.queue(limit=200),
        )
        by_id, items = {claim["id"]: claim for claim in self.claims}, {item["id"]: item for item in self.queue}
        live = {claim["id"] for claim in self.claims if claim["status"] != "replaced"}
        assert not self.erased & by_id.keys()
        for claim in self.claims:
            assert bool(claim["doubts"]) == (claim["status"] in ("suspect", "contradicted"))
            assert claim["trust"] != "stated" or claim["author"]["kind"] == "person"
            for doubt in claim["doubts"]:
                assert claim["id"] in items[doubt["review_item"]]["claims"]
                assert doubt["rival"] is None or by_id[doubt["rival"]]["status"] == "contradicted"
        assert all(
            item["claims"] and live.issuperset(item["claims"]) for item in self.queue if item["kind"] != "proposal"
        )
        said = [(by_id[each]["text"], by_id[each]["page"]) for each in live]
        assert len(said) == len(set(said))
        page = self.person.send("GET", "/v1/pages/notes.md", params={"project": "shop"})
        shown = {claim["id"] for claim in page.json()["claims"]} if page.is_success else set()
        assert shown == {each for each in live if by_id[each]["page"]}
        hits = self.agent.post("/v1/search", project="shop", query="Billing port Ravi sessions", **{"in": "claims"})[
            "items"
        ]
        found = self.agent.post("/v1/resolve", project="shop", query="Which port does billing run on?")
        assert live.issuperset(each["id"] for each in [*hits, *filter(None, [found["claim"]]), *found["related"]])
        assert found["action"] in ("verify", "none") or found["claim"]["status"] == "current"

    def teardown(self):
        assert self.person.get("/v1/audit/verify")["ok"]


def test_whatever_a_team_does_the_rules_hold(new_tenant):
    chosen = settings(
        max_examples=12, stateful_step_count=30, deadline=None, database=None, suppress_health_check=list(HealthCheck)
    )
    run_state_machine_as_test(seed(8)(lambda: Team(new_tenant())), settings=chosen)
