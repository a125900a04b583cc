"""The log file, which also takes the errors that a window has no console to show."""

import logging
import sys
import threading
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from tutor.locations import data_folder

_LARGEST_BYTES = 1_000_000


def log_path() -> Path:
    return data_folder() / "tutor.log"


class _LogFile(logging.Handler):
    """Open only while it writes: a command with nothing to say leaves nothing, and a stick can be pulled out."""

    def emit(self, record: logging.LogRecord) -> None:
        path = log_path()
        with suppress(OSError):  # a locked stick or a full disk must not stop a lesson
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                print(self.format(record), file=file)
            if path.stat().st_size > _LARGEST_BYTES:
                path.replace(path.with_suffix(".old.log"))


def start_log() -> None:
    handler = _LogFile()
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logger = logging.getLogger("tutor")
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)

    def log_uncaught(kind: type[BaseException], error: BaseException | None, traceback: TracebackType | None) -> None:
        error = error or kind()
        logger.error("Uncaught error", exc_info=(kind, error, traceback))
        sys.__excepthook__(kind, error, traceback)

    sys.excepthook = log_uncaught
    threading.excepthook = lambda failure: log_uncaught(failure.exc_type, failure.exc_value, failure.exc_traceback)
