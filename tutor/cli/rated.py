"""Scoring a rated list's recordings, as `tutor calibrate` and `tutor evaluate` both do."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from tutor.cli.options import as_wrong_call, progress
from tutor.engine.batch import ScorerChoice
from tutor.training.evaluation.rated_lists import Scoring


@contextmanager
def reported_scoring(choice: ScorerChoice, jobs: int | None) -> Iterator[Scoring]:
    """However the work ends, each recording that could not be scored is named."""
    scoring = Scoring(choice, jobs, progress)
    try:
        with as_wrong_call():
            yield scoring
    finally:
        for complaint in scoring.complaints:
            click.echo(complaint, err=True)
