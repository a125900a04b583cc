"""Writing a file so that it is either whole or as it was."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tutor.errors import TutorError


class CannotWriteError(TutorError):
    """The disk is full, read-only or gone."""


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a new name beside `path`; what is written there takes its place once it is all on the disk."""
    partial = path.with_name(f".{path.name}.{secrets.token_hex(4)}.part")
    try:
        yield partial
        with partial.open("rb+") as written:
            os.fsync(written.fileno())
        partial.replace(path)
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
            partial.unlink()


def _flush_folder(folder: Path) -> None:
    """So that the new name survives a stick being pulled. Windows and some shares neither need nor allow it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
