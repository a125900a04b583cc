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
    except OSError as error:
        raise CannotWriteError(f"Could not write {path}: {error.strerror or error}.") from error
    finally:
        with suppress(OSError):
            partial.unlink()
