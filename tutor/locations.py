"""Where the files that ship with the tutor are, and where it keeps the user's."""

import os
import sys
from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent


def shipped(folder: Literal["resources", "models"], *parts: str) -> Path:
    """A path under `resources/` or `models/`, which lie inside the package in a wheel and beside it in a checkout."""
    root = _PACKAGE if (_PACKAGE / folder).is_dir() else _PACKAGE.parent
    return root.joinpath(folder, *parts)


def data_folder() -> Path:
    """Classes, settings, added voices and the log. It may not exist yet.

    `TUTOR_DATA` if set; else a folder named `data` beside the portable program, if there is one; else the user's own.
    """
    if getattr(sys, "frozen", False) and not os.environ.get("TUTOR_DATA"):
        program = Path(sys.executable).resolve()
        program = next((folder for folder in program.parents if folder.suffix == ".app"), program)
        if (program.parent / "data").is_dir():
            return program.parent / "data"
    return private_folder()


def private_folder() -> Path:
    """What `data_folder` is without a portable folder, which others may use too."""
    if chosen := os.environ.get("TUTOR_DATA"):
        return Path(chosen).expanduser().resolve()
    import platformdirs

    return platformdirs.user_data_path("pronunciation-tutor", appauthor=False)
