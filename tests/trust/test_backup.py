"""The steps of docs/operations.md."""

import shutil
import subprocess

from tests.support import Api, serving
from vouched.platform.postgres import EmbeddedPostgres
from vouched.platform.postgres_install import postgres_programs
from vouched.tenants.directory import create_tenant


def test_a_copy_of_the_data_folder_and_a_dump_each_restore_everything(tmp_path, new_services):
    original = EmbeddedPostgres(tmp_path / "data", durable=False)
    with original.running():
        services = new_services("vouched", cluster=original, run_jobs=False)
        key = create_tenant(services.database, "test", "ada")[1].key
        with serving(services) as url:
            claim = Api(url, key).remember("Port 8080.", question="Which port?")
            head = Api(url, key).get("/v1/audit/verify")["head"]
        dump = [postgres_programs() / "pg_dump", "--format=custom", "--file", tmp_path / "vouched.dump"]
        subprocess.run([*dump, original.url("postgres", "vouched")], check=True)
    shutil.copytree(tmp_path / "data", tmp_path / "copy")

    for folder in ("copy", "empty"):
        cluster = EmbeddedPostgres(tmp_path / folder, durable=False)
        with cluster.running():
            if folder == "empty":
                cluster.create_database("vouched")
                restore = [
                    postgres_programs() / "pg_restore",
                    "--exit-on-error",
                    "--dbname",
                    cluster.url("postgres", "vouched"),
                ]
                subprocess.run([*restore, tmp_path / "vouched.dump"], check=True)
            with serving(new_services("vouched", cluster=cluster, run_jobs=False)) as url:
                api = Api(url, key)
                assert api.post("/v1/resolve", query="Which port?")["claim"] == claim
                api.remember("We ship on Fridays.")
                assert api.get("/v1/audit/verify", head=head)["ok"]
