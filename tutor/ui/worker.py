"""The one place that knows about threads: jobs run in order off the window's thread, and results come back on it."""

import ctypes
import gc
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from shiboken6 import isValid

from tutor.errors import TutorError
from tutor.ui.explanations import explain

Result = TypeVar("Result")
_AFTER_PAINTING_MS = 100
_M_MMAP_THRESHOLD = -3
_LARGE_BLOCK = 1 << 18  # bytes


@dataclass(frozen=True)
class _Reply:
    owner: QObject
    receive: Callable[[Any], object] | None
    value: Any
    last: bool = True


class Worker(QObject):
    """One background thread."""

    failed = Signal(str)
    """A job with no `failed` of its own went wrong; the message is fit to show."""
    _replied = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix=name)
        self._waiting = 0
        self._stopped = False
        self._replied.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return self._waiting == 0

    def submit(
        self,
        job: Callable[[], Result],
        done: Callable[[Result], object] | None = None,
        *,
        owner: QObject,
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """Run `job` after those before it, then call `done` or `failed` unless `owner` has been deleted."""
        if self._stopped:
            return

        def run() -> None:
            try:
                reply = _Reply(owner, done, job())
            except Exception as error:
                message = explain(error)
                reply = _Reply(owner, failed, message) if failed else _Reply(self, self.failed.emit, message)
            self._replied.emit(reply)

        self._waiting += 1
        self._thread.submit(run)

    def reporter(self, progress: Callable[[float], object], owner: QObject) -> Callable[[float], None]:
        """For a long job to call as it goes. Once the worker is stopped, the call ends the job."""

        def report(fraction: float) -> None:
            if self._stopped:
                raise TutorError("The window was closed.")
            self._replied.emit(_Reply(owner, progress, fraction, last=False))

        return report

    def stop(self) -> None:
        """Deliver nothing more, but finish every job submitted, so that no save is lost."""
        self._stopped = True
        self._thread.shutdown()

    def _deliver(self, reply: _Reply) -> None:
        try:
            if reply.receive is not None and not self._stopped and isValid(reply.owner):
                reply.receive(reply.value)
        finally:
            self._waiting -= reply.last


def collect_soon() -> None:
    """For when something large is left in a reference cycle, where it could wait minutes for a full collection."""
    QTimer.singleShot(_AFTER_PAINTING_MS, gc.collect)


class WindowThreadCollector(QTimer):
    """Collects garbage on the window's thread alone, because a Qt object freed on another thread can crash."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=500)
        gc.disable()
        gc.freeze()  # what has been imported is never garbage, and a full collection need not walk it
        self.timeout.connect(self._collect)
        self.start()
        # Or glibc would keep what a worker frees for that thread: some 80 MB once an added voice has spoken.
        if sys.platform == "linux" and hasattr(glibc := ctypes.CDLL(None), "malloc_trim"):
            glibc.mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
            self.timeout.connect(lambda: glibc.malloc_trim(0))

    def _collect(self) -> None:
        due = [count > limit for count, limit in zip(gc.get_count(), gc.get_threshold(), strict=True)]
        if due[0]:
            gc.collect(2 if due[2] else 1 if due[1] else 0)
