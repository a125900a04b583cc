"""Writing a file so that it is either whole or as it was."""

import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from tutor.errors import TutorError

Result = TypeVar("Result")
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)  # seconds


class CannotWriteError(TutorError):
    """The disk is full, read-only or gone."""


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a new name beside `path`; what is written there takes its place once it is all on the disk."""
    partial = path.with_name(f".{path.name}.{secrets.token_hex(4)}.part")
    try:
        yield partial
        with patiently(lambda: partial.open("rb+")) as written:
            os.fsync(written.fileno())
        patiently(lambda: partial.replace(path))
        _flush_folder(path.parent)
    except OSError as error:
        cause = error.strerror or str(error)
        if isinstance(error, PermissionError):  # as Windows says of a file that a spreadsheet has open
            raise CannotWriteError(
                "Could not write {path}: {cause}. It may be read-only, or open in another program.",
                path=path,
                cause=cause,
            ) from error
        raise CannotWriteError("Could not write {path}: {cause}.", path=path, cause=cause) from error
    finally:
        with suppress(OSError):
            delete(partial)


def delete(path: Path) -> None:
    patiently(lambda: path.unlink(missing_ok=True))


def patiently(action: Callable[[], Result]) -> Result:
    """On Windows a virus scanner, an indexer or a sync tool holds a file for a moment, and access is denied."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def _flush_folder(folder: Path) -> None:
    """So that the new name survives a stick being pulled. Windows and some shares neither need nor allow it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
