"""`tutor [CLASS]`."""

import os
import sys
from pathlib import Path

import click

from tutor.errors import TutorError
from tutor.system_libraries import window_library_advice


@click.command("window")
@click.argument("class_path", metavar="[CLASS]", required=False, type=click.Path(exists=True, path_type=Path))
def command(class_path: Path | None) -> None:
    """Open the window. CLASS is a class file, a teacher's bundle or a class folder; without it, the last one used."""
    # Qt aborts the process on either of these, with a message about plugins.
    if advice := window_library_advice():
        raise TutorError(advice)
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise TutorError("There is no display for the window. `tutor --help` lists what works without one.")
    from tutor.ui.application import run

    sys.exit(run(class_path))
