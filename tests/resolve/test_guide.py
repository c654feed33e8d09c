import re
from pathlib import Path

GUIDE = Path(__file__).parents[2] / "docs/resolve.md"


def test_the_guides_examples_do_what_they_say(person, monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("VOUCHED_URL", person.url)
    monkeypatch.setenv("VOUCHED_API_KEY", person.key)
    monkeypatch.chdir(tmp_path)
    exec("\n".join(re.findall(r"```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)), {})
    assert capsys.readouterr().out.startswith("none: ignore memory")
