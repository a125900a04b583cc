"""Keeps the class and its class folder in step, on a thread of its own: a share can hang for minutes."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from tutor.classroom.exchange.folder import Synced, hand_in, sync
from tutor.classroom.store.backups import keep_backed_up
from tutor.classroom.store.classfile import ClassFile
from tutor.ui.worker import Worker

_EVERY_MS = 30_000


class Courier(QObject):
    synced = Signal(Synced)
    failed = Signal(str)

    def __init__(self, room: ClassFile) -> None:
        super().__init__()
        self._room = room
        self._backup_trouble = ""
        self._worker = Worker("class-folder")
        self._worker.failed.connect(self.failed)
        self._timer = QTimer(self, interval=_EVERY_MS)
        self._timer.timeout.connect(self._sync_if_idle)

    @property
    def idle(self) -> bool:
        return self._worker.idle

    def serve(self, room: ClassFile) -> None:
        self._back_up()
        self._room = room

    def tend(self, upkeep: Callable[[ClassFile], object]) -> None:
        room = self._room
        self.sync()
        self._worker.submit(lambda: upkeep(room), owner=self)
        self._timer.start()

    def sync(self) -> None:
        """With the backup, so that a lost class file costs half a minute's work at most."""
        room = self._room
        self._worker.submit(lambda: sync(room), self.synced.emit, owner=self)
        self._back_up()

    def hand_in(self) -> None:
        room = self._room
        self._worker.submit(lambda: hand_in(room), self.synced.emit, owner=self)

    def stop(self) -> None:
        self._timer.stop()
        self._back_up()
        self._worker.stop()

    def _back_up(self) -> None:
        room = self._room
        self._worker.submit(lambda: keep_backed_up(room), owner=self, failed=self._backup_failed)

    def _backup_failed(self, reason: str) -> None:
        if reason != self._backup_trouble:
            self._backup_trouble = reason
            self.failed.emit(reason)

    def _sync_if_idle(self) -> None:
        if self.idle:
            self.sync()
