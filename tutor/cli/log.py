"""The log file, which also takes the errors that a window has no console to show."""

import logging
import sys
import threading
from pathlib import Path
from types import TracebackType

from tutor.locations import data_folder

_LARGEST_BYTES = 1_000_000


def log_path() -> Path:
    return data_folder() / "tutor.log"


class _LogFile(logging.FileHandler):
    """Opened at the first record, so that a command with nothing to say leaves nothing on the disk."""

    def emit(self, record: logging.LogRecord) -> None:
        path = Path(self.baseFilename)
        try:
            if self.stream is None:
                path.parent.mkdir(parents=True, exist_ok=True)
                # Rolled over only here: Windows cannot rename a log that another tutor has open.
                if path.exists() and path.stat().st_size > _LARGEST_BYTES:
                    path.replace(path.with_suffix(".old.log"))
            super().emit(record)
        except OSError:
            pass  # a locked stick or a full disk must not stop a lesson


def start_log() -> None:
    handler = _LogFile(log_path(), encoding="utf-8", errors="backslashreplace", delay=True)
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
