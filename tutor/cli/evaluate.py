"""`tutor evaluate`: both papers' tables and figures."""

import sys
from pathlib import Path

import click

from tutor.cli.options import check_outputs, jobs_option, scorer_options
from tutor.cli.rated import reported_scoring
from tutor.engine.batch import ScorerChoice

_FILE_OR_FOLDER = click.Path(exists=True, path_type=Path)


@click.command("evaluate")
@click.argument("corpus", type=_FILE_OR_FOLDER)
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Where to write the report.",
)
@click.option(
    "--score",
    "scores",
    multiple=True,
    metavar="COLUMN",
    help="A ready-made score in the list; may be repeated. No audio is read unless --engine or --model is given too.",
)
@click.option(
    "--natives",
    type=_FILE_OR_FOLDER,
    help="Native speakers, for extrapolation: a list, or LibriSpeech. "
    "[default: LibriSpeech, if it lies beside speechocean762]",
)
@click.option(
    "--speakers", type=click.IntRange(min=1), metavar="N", help="Only N of speechocean762's speakers, for a quick look."
)
@click.option(
    "--seed",
    type=click.IntRange(0, 2**32 - 1),
    default=0,
    show_default=True,
    metavar="N",
    help="For the folds and the fitting.",
)
@jobs_option
@scorer_options
def command(
    corpus: Path,
    out: Path,
    scores: tuple[str, ...],
    natives: Path | None,
    speakers: int | None,
    seed: int,
    jobs: int | None,
    choice: ScorerChoice,
) -> None:
    """Repeat the experiments of Chen & Jang and of Franco & Neumeyer.

    CORPUS is the folder of speechocean762, or a list with the columns audio, text and rank, and optionally speaker,
    rater and age. Writes report.html, features.csv, folds.csv and predictions.csv.

    \b
      tutor evaluate speechocean762 --engine classic --out report
      tutor evaluate rated.xlsx --score gop --score duration --out report
    """
    if choice.calibration:
        raise click.UsageError("evaluate fits its own mappings, so it takes no --calibration.")
    if scores and corpus.is_dir():
        raise click.UsageError("--score names a column of a list, but CORPUS is a folder.")
    if speakers and not corpus.is_dir():
        raise click.UsageError("--speakers is for speechocean762.")
    if out.is_dir():
        check_outputs([out / f"{name}.csv" for name in ("features", "folds", "predictions")], inputs=[corpus, natives])

    from tutor.training.evaluation.report import write_report
    from tutor.training.evaluation.sources import study_list, study_speechocean

    uses_model = bool(not scores or choice.engine or choice.model)
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise click.UsageError(f'The folder "{out}" cannot be made: {error.strerror}.') from error
    with reported_scoring(choice, jobs) as scoring:
        if uses_model:
            choice.load()  # a folder that is no model is refused before anything is read
        if corpus.is_dir():
            study = study_speechocean(corpus, scoring, natives=natives, speakers=speakers, seed=seed)
        else:
            study = study_list(corpus, scoring if uses_model else None, scores=scores, natives=natives, seed=seed)
        report = write_report(study, out)
    click.echo("\n".join(study.notes))
    for _, section in study.sections:
        click.echo(f"\n{section.title}")
        for finding in section.findings:
            click.echo(f"  {'held' if finding.held else 'not held':9} {finding.claim}: {finding.ours}")
    click.echo(f"\nWrote {report}, with features.csv, folds.csv and predictions.csv beside it.")
    if scoring.any_error:
        sys.exit(1)
