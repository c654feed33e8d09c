"""The chart, as Helm renders it."""

import subprocess
from pathlib import Path

import yaml

from tests.programs import installed

DEPLOY = Path(__file__).parents[2] / "deploy"
CHART = DEPLOY / "helm" / "vouched"
LEAST = ["--set", "database.existingSecret=database"]


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def helm(*arguments):
    return run(installed("kubernetes-helm") / "bin" / "helm", *arguments)


def rendered(*arguments):
    """Each object, by its kind and name."""
    objects = filter(None, yaml.safe_load_all(helm("template", "vouched", CHART, *LEAST, *arguments)))
    return {(each["kind"], each["metadata"]["name"]): each for each in objects}


def container(workload):
    return workload["spec"]["template"]["spec"]["containers"][0]
