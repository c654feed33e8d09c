import subprocess
import sys
from pathlib import Path


def test_no_request_gets_a_5xx_or_a_reply_outside_the_document(person, tmp_path):
    person.remember("We ship on Fridays.", project="shop", page="docs/shipping.md")
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{person.url}/openapi.json"]
    command += ["--header", f"Authorization: Bearer {person.key}", "--checks", checks, "--seed", "8"]
    command += ["--phases", "examples,fuzzing", "--max-examples", "8", "--suppress-health-check", "all"]
    # The first two would end the run's own key. Connectors would call the addresses that it makes up.
    command += ["--exclude-operation-id-regex", "^(revoke|rotate)_key$|^(remove|update)_principal$|connect"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-6000:]
    assert person.get("/v1/audit", action="claim.created")["items"][1:]
