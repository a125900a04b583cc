"""`tutor calibrate`: a calibration file from ratings, comparisons, or two groups of unrated speakers."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tutor.cli.options import EXISTING_FILE, NEW_FILE, check_outputs, jobs_option, scorer_options
from tutor.cli.rated import reported_scoring
from tutor.engine.batch import ScorerChoice
from tutor.engine.calibration import Calibration, CalibrationError
from tutor.engine.calibration.agreement import rater_agreement
from tutor.engine.calibration.extrapolation import extrapolate
from tutor.engine.calibration.mappings import METHODS, PRIORS, Method
from tutor.engine.calibration.takes import Comparison, RatedTake
from tutor.engine.lists import ListRow, read_list
from tutor.engine.models import carried_over
from tutor.training.evaluation.rated_lists import Scoring, read_pairs, read_rated
from tutor.training.evaluation.results import shown
from tutor.training.evaluation.samples import Take, ratings_of

if TYPE_CHECKING:
    from tutor.engine.calibration.retuning import Retuning

_MEASURES = {
    "Mean rank error": "error",
    "  with ranks weighted equally": "balanced_error",
    "Same rank": "exact",
    "Within one rank": "within_one",
    "Correlation": "correlation",
}


@click.command("calibrate")
@click.argument("rated", type=EXISTING_FILE, required=False)
@click.option("--out", required=True, type=NEW_FILE, help="The calibration to write, as JSON.")
@click.option(
    "--mapping",
    type=click.Choice(METHODS),
    metavar="METHOD",
    help=f"Place the boundaries by a published method alone: {', '.join(METHODS)}. "
    "[default: DP, pulled toward the model's own]",
)
@click.option(
    "--priors", type=click.Choice(list(PRIORS)), help="Weigh every take alike, or every rank. [default: database]"
)
@click.option("--pairs", type=EXISTING_FILE, help="Comparisons: a table with the columns better, worse and text.")
@click.option("--rater", metavar="NAME", help="Use one person's ratings. [default: the mean of all]")
@click.option(
    "--extrapolate",
    "natives",
    type=EXISTING_FILE,
    metavar="NATIVES",
    help="Use no ratings: carry the mapping over to the learners in RATED and the native speakers in this list.",
)
@jobs_option
@scorer_options
def command(
    rated: Path | None,
    out: Path,
    mapping: Method | None,
    priors: str | None,
    pairs: Path | None,
    rater: str | None,
    natives: Path | None,
    jobs: int | None,
    choice: ScorerChoice,
) -> None:
    """Fit the tutor's ranks to yours.

    RATED is a list with the columns audio, text and rank (1 to 5), and optionally speaker and rater. Fitting starts
    from the model's own calibration, or from --calibration, which for --extrapolate may be another model's.

    \b
      tutor calibrate rated.xlsx --out mine.json
      tutor score think.wav think --calibration mine.json
    """
    if not (rated or (pairs and not natives)):
        raise click.UsageError("Give a list of rated recordings, or --pairs.")
    if natives and (mapping or priors or pairs or rater):
        raise click.UsageError("--extrapolate uses no ratings, so it takes no --mapping, --priors, --pairs or --rater.")
    if not rated and (mapping or priors or rater):
        raise click.UsageError("--mapping, --priors and --rater need a list of rated recordings.")
    check_outputs([out], inputs=[rated, pairs, natives])

    with reported_scoring(replace(choice, calibration=None), jobs) as scoring:
        own = scoring.choice.load().calibration
        start = (
            carried_over(Calibration.load(choice.calibration), own.model)
            if isinstance(choice.calibration, Path)
            else own
        )
        if rated and natives:
            learners, anchors = read_list(rated), read_list(natives)
            rankers = start if start.model == own.model else own
            calibration = extrapolate(start, scoring.evidence(anchors), scoring.evidence(learners), rankers=rankers)
        else:
            start.check_model(own.model)
            listed, compared = read_rated(rated, rater=rater) if rated else None, read_pairs(pairs) if pairs else []
            takes = scoring.takes(listed) if listed else []
            if listed and listed.unrated:
                click.echo(f"Rows left out for having no rank: {listed.unrated:,}.")
            calibration = _retuned(start, takes, _comparisons(compared, scoring), mapping, priors)
        calibration.save(out)
    click.echo(f"Wrote {out}, for the model {calibration.model}.")
    if scoring.any_error:
        sys.exit(1)


def _comparisons(pairs: Sequence[tuple[ListRow, ListRow]], scoring: Scoring) -> list[Comparison]:
    rows = {(row.audio, row.text, row.phones): row for pair in pairs for row in pair}
    results = dict(zip(rows, scoring.results(list(rows.values())), strict=True))
    scored = ([results[row.audio, row.text, row.phones].evidence for row in pair] for pair in pairs)
    return [Comparison(better, worse) for better, worse in scored if better and worse]


def _retuned(
    start: Calibration,
    takes: Sequence[Take],
    comparisons: Sequence[Comparison],
    mapping: Method | None,
    priors: str | None,
) -> Calibration:
    from tutor.engine.calibration.retuning import Outcome, retune

    ratings = [RatedTake(take.evidence, take.rank, take.speaker) for take in takes if take.evidence]
    click.echo(f"{len(ratings):,} rated takes and {len(comparisons):,} comparisons.")
    for pair in rater_agreement(ratings_of(takes)).pairs:
        click.echo(
            f"{pair.first} and {pair.second} correlate at {shown(pair.by_word.correlation, 2)} by take and "
            f"{shown(pair.by_speaker, 2)} by speaker, on {pair.by_word.count:,} takes."
        )
    result = retune(start, ratings, comparisons, balance=PRIORS[priors] if priors else None, method=mapping)
    if result.outcome not in (Outcome.IMPROVED, Outcome.NO_GAIN):
        raise CalibrationError(result.message)
    click.echo("\n".join(_before_and_after(result)))
    if mapping and not result.recommended:
        click.echo(f"By cross-validation, {mapping} agrees with these ratings no better than the present calibration.")
    else:
        click.echo(result.message)
    return result.calibration


def _before_and_after(result: "Retuning") -> Iterator[str]:
    rows: list[tuple[str, float | str | None, float | str | None]] = [("Cross-validated", "before", "after")]
    if result.before:
        rows += [
            (name, getattr(result.before, field), getattr(result.after, field)) for name, field in _MEASURES.items()
        ]
    if result.comparisons_before is not None:
        rows.append(("Comparisons in your order", result.comparisons_before, result.comparisons_after))
    return (f"{name:31}{shown(before):>7}{shown(after):>7}" for name, before, after in rows)
