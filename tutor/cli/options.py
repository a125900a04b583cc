"""Options, progress and exit statuses that the commands which score share."""

import functools
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, TypeVar

import click

from tutor.engine.batch import ScorerChoice
from tutor.engine.models import ENGINES
from tutor.errors import TutorError
from tutor.units import Seconds

Item = TypeVar("Item")

EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
NEW_FILE = click.Path(dir_okay=False, writable=True, path_type=Path)

jobs_option = click.option(
    "--jobs", type=click.IntRange(min=1), metavar="N", help="Score in at most N processes. [default: one a core]"
)


class WrongCall(click.ClickException):
    exit_code = 2


@contextmanager
def as_wrong_call() -> Iterator[None]:
    """The list, the model or an output cannot be used. Status 1 is kept for a run in which a row was at fault."""
    try:
        yield
    except TutorError as error:
        raise WrongCall(str(error)) from error


def scorer_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add --engine, --model and --calibration, which reach the command as `choice: ScorerChoice`."""

    @click.option("--engine", type=click.Choice(ENGINES), help="A shipped engine. [default: neural]")
    @click.option(
        "--model",
        type=click.Path(exists=True, file_okay=False, path_type=Path),
        metavar="FOLDER",
        help="A model made by `tutor train`.",
    )
    @click.option("--calibration", type=EXISTING_FILE, help="Ranks fitted by `tutor calibrate`.")
    @functools.wraps(command)
    def with_choice(
        engine: Literal["classic", "neural"] | None, model: Path | None, calibration: Path | None, **others: Any
    ) -> None:
        if engine and model:
            raise click.UsageError("Give --engine or --model, not both.")
        command(choice=ScorerChoice(engine, model, calibration), **others)

    return with_choice


def check_outputs(outputs: Iterable[Path | None], inputs: Sequence[Path | None]) -> None:
    """Refuse, before any work, a file that could not be written or that would replace an input."""
    for output in filter(None, outputs):
        if not output.parent.is_dir():
            raise click.UsageError(f'There is no folder "{output.parent}".')
        if output.exists() and any(path and path.exists() and output.samefile(path) for path in inputs):
            raise click.UsageError(f'"{output}" is the input, and would be overwritten.')


def progress(items: Iterable[Item], total: int, *, label: str = "Scored") -> Iterator[Item]:
    """Count on stderr: in place on a terminal, and a line every few seconds in a log."""
    live = sys.stderr.isatty()
    interval: Seconds = 0.2 if live else 5.0
    # On a shared screen the count must be gone before the caller prints a result.
    wipe = "\r" + " " * 60 + "\r"
    shares_screen = live and sys.stdout.isatty()
    started = shown = time.monotonic()
    done, line = 0, ""
    for done, item in enumerate(items, 1):
        if shares_screen and line:
            click.echo(wipe, err=True, nl=False)
        yield item
        now = time.monotonic()
        due = now - shown >= interval
        if due:
            shown, line = now, f"{label} {done:,} of {total:,}, {(now - started) * (total - done) / done:.0f} s left"
        if line and (due or shares_screen):
            click.echo(wipe + line if live else line, err=True, nl=not live)
    click.echo(f"{wipe if live else ''}{label} {done:,} of {total:,} in {time.monotonic() - started:.1f} s", err=True)
