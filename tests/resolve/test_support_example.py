import runpy
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples/support/support_desk.py"


def test_each_customer_is_served_their_own_latest_facts(person, monkeypatch, capsys):
    monkeypatch.setenv("VOUCHED_URL", person.url)
    monkeypatch.setenv("VOUCHED_API_KEY", person.key)
    printed = []
    for _ in range(2):
        runpy.run_path(str(EXAMPLE), run_name="__main__")
        printed.append(capsys.readouterr().out)
    assert printed[0] == printed[1]

    _, ann, bob, replayed = printed[0].split("=== ")
    assert "is on the Premium plan" in ann
    assert "is on the Basic plan" not in ann
    assert "superseded] I'll take the Basic plan." in ann
    assert "Family" not in ann
    assert "is on the Family plan" in bob
    assert "Premium" not in bob
    assert replayed.strip() == "bob\nWe accept Visa, Mastercard and PayPal."
    assert person.send("POST", "/v1/context", json={"project": "support"}).status_code == 422
