"""Where the files that ship with the tutor are."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent


def shipped(folder: Literal["resources", "models"], *parts: str) -> Path:
    """A path under `resources/` or `models/`, which lie inside the package in a wheel and beside it in a checkout."""
    root = _PACKAGE if (_PACKAGE / folder).is_dir() else _PACKAGE.parent
    return root.joinpath(folder, *parts)
