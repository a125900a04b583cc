"""The `tutor` command. Each subcommand is imported only when it is called."""

import errno
import importlib
import io
import logging
import os
import sys
from pathlib import Path
from typing import Any

import click

from tutor.cli.log import start_log
from tutor.errors import TutorError
from tutor.system_libraries import window_library_advice

# name: (the module that exports `command`, its line in `tutor --help`)
COMMANDS = {
    "window": ("tutor.cli.window", "Open the window; the same as `tutor [CLASS]`."),
    "score": ("tutor.cli.score", "Score a recording, or a list of them."),
    "class": ("tutor.cli.classes", "Keep a class: roster, lessons, bundles and reports."),
    "calibrate": ("tutor.cli.calibrate", "Fit the ranks to a teacher's ratings."),
    "evaluate": ("tutor.cli.evaluate", "Measure the tutor against rated recordings."),
    "train": ("tutor.cli.train", "Train the models from speech corpora."),
    "doctor": ("tutor.cli.doctor", "Find out why the tutor cannot hear, speak or start."),
    "shortcut": ("tutor.cli.shortcut", "Add the tutor to a Linux desktop's menu."),
}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(COMMANDS[cmd_name][0]).command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in COMMANDS.items()])

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (len(args) == 1 and _names_a_file(args[0])):
            args = ["window", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except TutorError as error:
            logging.getLogger(__name__).info("%s", error)  # a program started from its icon has no console
            raise click.ClickException(str(error)) from error
        except OSError as error:
            if error.filename is not None:
                raise click.ClickException(f'"{error.filename}": {error.strerror}.') from error
            if error.errno == errno.ENOSPC:
                raise click.ClickException("The disk is full.") from error
            raise
        except ImportError as error:
            # A plot and a PDF are drawn by Qt, which a server may have no libraries for.
            if "PySide6" in (error.path or "") and (advice := window_library_advice()):
                raise click.ClickException(advice) from error
            raise


def _names_a_file(argument: str) -> bool:
    """A bare word that is no file is a mistyped command, and must not become a new class."""
    if argument in COMMANDS or argument.startswith("-"):
        return False
    path = Path(argument)
    return bool(path.suffix) or path.name != argument or path.is_file()


@click.group(
    "tutor",
    cls=LazyGroup,
    subcommand_metavar="[CLASS] | COMMAND [ARGS]...",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="pronunciation-tutor", prog_name="tutor")
def tutor() -> None:
    """An offline English pronunciation tutor. With no command it opens its window, on the class file CLASS if given."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if sys.argv[1:2] != ["train"]:
        # Scoring multiplies small matrices, for which a pool of threads costs more to start than it saves.
        for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
            os.environ.setdefault(variable, "1")
    start_log()
    # Windows would otherwise expand "?" and "*" in a prompt as a file pattern.
    tutor.main(prog_name="tutor", windows_expand_args=False)
