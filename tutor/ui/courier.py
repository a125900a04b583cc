"""Keeps the class and its class folder in step, on a thread of its own: a share can hang for minutes."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from tutor.classroom.exchange.folder import Synced, hand_in, sync
from tutor.classroom.store.classfile import ClassFile
from tutor.ui.worker import Worker

_EVERY_MS = 30_000


class Courier(QObject):
    synced = Signal(Synced)
    failed = Signal(str)

    def __init__(self, room: ClassFile) -> None:
        super().__init__()
        self._room = room
        self._pupil: str | None = None
        self._worker = Worker("class-folder")
        self._worker.failed.connect(self.failed)
        self._timer = QTimer(self, interval=_EVERY_MS)
        self._timer.timeout.connect(self._sync_if_idle)

    @property
    def idle(self) -> bool:
        return self._worker.idle

    def serve(self, room: ClassFile) -> None:
        self._room, self._pupil = room, None

    def tend(self, upkeep: Callable[[ClassFile], object]) -> None:
        room = self._room
        self.sync()
        self._worker.submit(lambda: upkeep(room), owner=self)
        self._timer.start()

    def fetch_for(self, pupil: str | None) -> None:
        """From now on bring this pupil's own recordings too."""
        self._pupil = pupil
        if pupil is not None:
            self.sync()

    def sync(self) -> None:
        room, pupil = self._room, self._pupil
        self._worker.submit(lambda: sync(room, pupil), self.synced.emit, owner=self)

    def hand_in(self) -> None:
        room = self._room
        self._worker.submit(lambda: hand_in(room), self.synced.emit, owner=self)

    def stop(self) -> None:
        self._timer.stop()
        self._worker.stop()

    def _sync_if_idle(self) -> None:
        if self.idle:
            self.sync()
