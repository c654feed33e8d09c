"""The file hook's whole process beside `python -c "import httpx"`, against a real `vouched serve`.

python benchmarks/hook_speed.py [--rounds 40]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from staleness_speed import VOUCHED, medians, serving

from vouched_client import Vouched

CLAIMS = 3
# httpx loads its own command line where click and rich are installed. The hook skips that.
WITHOUT_ITS_COMMAND = "import sys; sys.modules['httpx._main'] = None; import httpx"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as name, serving(Path(name)):
        # Both sides run from compiled modules, as they do after a first use.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(name) / "compiled")
        root = Path(name) / "shop"
        root.mkdir()
        (root / "steps.py").write_text("".join(f"def step_{n}(x):\n    return x + {n}\n\n\n" for n in range(100)))
        git = ["git", "-c", "user.name=Bench", "-c", "user.email=bench@example.com"]
        for arguments in (["init", "-q", "-b", "main"], ["add", "."], ["commit", "-qm", "Start"]):
            subprocess.run([*git, *arguments], cwd=root, check=True)
        subprocess.run([VOUCHED, "init", "--agent", "claude-code"], cwd=root, check=True, capture_output=True)
        Vouched(checkout=root).remember_many(
            {"text": f"step_{n} adds to its argument.", "anchors": [f"steps.py::step_{n}"]} for n in range(CLAIMS)
        )

        def hook(number: int) -> None:
            """A new conversation each time, so that the claims are always fetched, checked and shown."""
            event = {"hook_event_name": "PostToolUse", "session_id": str(number), "cwd": str(root), "tool_name": "Read"}
            sent = json.dumps(event | {"tool_input": {"file_path": str(root / "steps.py")}}).encode()
            printed = subprocess.run([VOUCHED, "hook", "claude-code"], input=sent, capture_output=True).stdout
            assert printed.count(b"unchanged") == CLAIMS, printed

        def python(code: str) -> Callable[[int], object]:
            return lambda _: subprocess.run([sys.executable, "-c", code], check=True)

        ms = medians(rounds, {"httpx": python("import httpx"), "bare": python(WITHOUT_ITS_COMMAND), "hook": hook})
    print(f'python -c "import httpx"   {ms["httpx"]:6.0f} ms')
    print(f"The file hook              {ms['hook']:6.0f} ms  {ms['hook'] / ms['httpx']:.2f} times that")
    print(f"httpx without its command  {ms['bare']:6.0f} ms  the hook takes {ms['hook'] / ms['bare']:.2f} times that")


if __name__ == "__main__":
    main()
