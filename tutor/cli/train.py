"""`tutor train`: the shipped models from the public corpora, or a classic model from your own."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from tutor.cli.options import EXISTING_FILE
from tutor.errors import TutorError

_FOLDER = click.Path(file_okay=False, writable=True, path_type=Path)
_data = click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
_out = click.option("--out", type=_FOLDER, required=True, help="The folder to write the model into.")
_length = click.option(
    "--length",
    type=click.FloatRange(0.001, 20),
    default=1.0,
    show_default=True,
    help="The steps and synthetic words, as a multiple of the shipped model's.",
)


def _work(command: Callable[..., None]) -> Callable[..., None]:
    explanation = "Keeps decoded audio and checkpoints, so that a stopped run resumes. [default: OUT.work]"
    return click.option("--work", type=_FOLDER, help=explanation)(command)


def _work_folder(work: Path | None, out: Path) -> Path:
    return work or out.resolve().with_name(f"{out.resolve().name}.work")


@contextmanager
def _training() -> Iterator[None]:
    """Show progress on stderr, and say how to get the packages that only training needs."""
    log, handler = logging.getLogger("tutor.training"), logging.StreamHandler()
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    try:
        yield
    except ModuleNotFoundError as error:
        raise TutorError(
            f'This training needs {error.name}. In the project\'s folder, run: pip install ".[train]"'
        ) from error
    finally:
        log.removeHandler(handler)


@click.group("train")
def command() -> None:
    """Train a shipped model again, or a classic one on your own corpus."""


@command.command()
@_data
@_out
@_work
def classic(data: Path, out: Path, work: Path | None) -> None:
    """The shipped classic model. DATA holds the folders LibriSpeech and speechocean762."""
    with _training():
        from tutor.training.classic.pipeline import train_shipped
        from tutor.training.material import read_material
        from tutor.training.workspace import Workspace

        workspace = Workspace(_work_folder(work, out))
        train_shipped(read_material(data, workspace), workspace, out)


@command.command()
@_data
@_out
@_work
@_length
@click.option("--listener", type=EXISTING_FILE, help="One from `tutor train listener`. [default: the shipped one]")
def neural(data: Path, out: Path, work: Path | None, length: float, listener: Path | None) -> None:
    """The shipped neural model: all that lies above its listener. DATA is as for `classic`."""
    with _training():
        from tutor.engine.models import model_folder
        from tutor.engine.neural.model import LISTENER
        from tutor.training.material import read_material
        from tutor.training.neural.pipeline import train_shipped
        from tutor.training.workspace import Workspace

        workspace, listener = Workspace(_work_folder(work, out)), listener or model_folder("neural") / LISTENER
        train_shipped(read_material(data, workspace), workspace, out, listener, length=length)


@command.command("listener")
@_data
@_out
@_work
@_length
def new_listener(data: Path, out: Path, work: Path | None, length: float) -> None:
    """A new listener for `neural`, from Whisper's weights, on a GPU if there is one."""
    with _training():
        from tutor.engine.neural.model import LISTENER
        from tutor.training.material import read_material
        from tutor.training.neural.listener_pipeline import train_listener
        from tutor.training.workspace import Workspace

        workspace = Workspace(_work_folder(work, out))
        train_listener(read_material(data, workspace), workspace, out / LISTENER, length=length)


@command.command()
@_out
def spelling(out: Path) -> None:
    """The shipped letter-to-sound model, from the dictionary."""
    with _training():
        from tutor.training.spelling import train_spelling

        train_spelling(out, report=click.echo)


@command.command()
@click.argument("corpus", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--lexicon", type=EXISTING_FILE, required=True, help="A word and its phones on each line, in any phone set."
)
@_out
@_work
def own(corpus: Path, lexicon: Path, out: Path, work: Path | None) -> None:
    """A classic model for --model. CORPUS is native speech: a list of audio and text, or a folder like LibriSpeech."""
    with _training():
        from tutor.training.classic.pipeline import train_own
        from tutor.training.corpora import read_librispeech, read_listed
        from tutor.training.workspace import Workspace

        utterances = read_librispeech(corpus) if corpus.is_dir() else read_listed(corpus)
        train_own(utterances, lexicon, Workspace(_work_folder(work, out)), out)
    click.echo(f"The model is in {out}. Its ranks are not yet its own: run `tutor calibrate --model` on it next.")
