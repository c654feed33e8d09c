"""`vouched eval staleness`."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from vouched.cli.throwaway import throwaway_login


def staleness(
    sources: Annotated[
        list[Path] | None, typer.Argument(help="Case files (JSON lines) or git repositories. Left out: this one.")
    ] = None,
    clones: Annotated[list[Path] | None, typer.Option(help="A folder of clones of the cases' repositories.")] = None,
    samples: Annotated[int, typer.Option(min=1, help="Cases to draw from each repository.")] = 200,
    distance: Annotated[int, typer.Option(min=1, help="Commits between a drawn claim and its check.")] = 20,
    rewrite_share: Annotated[float, typer.Option(min=0, max=1, help="How often the Markdown is kept up.")] = 0.5,
    seed: int = 0,
    model_url: Annotated[str | None, typer.Option(help="An OpenAI-compatible base URL, ending in /v1.")] = None,
    model: Annotated[str | None, typer.Option(help="The model's name at that URL.")] = None,
    model_key: Annotated[str | None, typer.Option(envvar="VOUCHED_EVAL_MODEL_KEY")] = None,
    repeats: Annotated[int, typer.Option(min=1, help="How often the model is asked each question.")] = 3,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Replay git history through a scratch service, beside three baselines."""
    from vouched.evaluation.cases import BadCases
    from vouched.evaluation.staleness import cases, misleading, report
    from vouched.evaluation.staleness.replay import Trial, replay
    from vouched_client import Vouched

    try:
        by_clone: dict[Path, list[cases.Case]] = {}
        for source in sources or [Path()]:
            if source.is_dir():
                by_clone.setdefault(source, []).extend(cases.sample(source, samples, distance, seed))
            else:
                for case in cases.read(source):
                    by_clone.setdefault(cases.find_clone(case.repo, clones or [Path()]), []).append(case)
        trials: list[Trial] = []
        progress = typer.progressbar(length=sum(map(len, by_clone.values())), label="Replaying", file=sys.stderr)
        with throwaway_login() as login, Vouched(*login, checkout=False) as memory, progress:
            for clone, own in by_clone.items():
                trials += replay(memory, clone, own, rewrite_share, seed, lambda: progress.update(1))
        answers = (
            list(misleading.ask(misleading.Model(model_url, model, model_key), trials, repeats)) if model_url else []
        )
    except BadCases as error:
        print(f"error: {error}", file=sys.stderr)
        raise typer.Exit(2) from None
    if model_url and not answers:
        print("No constant changed in these cases, so the model was not asked. Raise --distance.", file=sys.stderr)
    if as_json:
        print(
            json.dumps(
                {"systems": report.figures(trials, answers), "mistakes": report.mistakes(trials)}, default=asdict
            )
        )
    else:
        print(report.render(trials, answers, rewrite_share))
