"""What every screen shares: the open class, the scorer, the sound devices, and ways to work off the window's thread."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

import tutor
from tutor.audio.microphone import Microphone
from tutor.audio.speaker import Speaker
from tutor.classroom.exchange.upkeep import keep_up
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.codes import sign_out
from tutor.engine.model_speech import ModelSpeech
from tutor.language.advice import load_advice
from tutor.ui.courier import Courier
from tutor.ui.player import Player
from tutor.ui.recorder import Recorder
from tutor.ui.settings import remember_class, remembered
from tutor.ui.widgets.banner import Tone, WayOn
from tutor.ui.worker import Result, Worker

if TYPE_CHECKING:
    from tutor.engine.scorer import Scorer


class Session(QObject):
    class_opened = Signal()
    """`room` is another class now."""
    class_changed = Signal()
    """Something was stored in the class, by this program or another; at most once a second."""
    notified = Signal(str, str, object)
    troubled = Signal(str)
    """Something went wrong in the background, where the user had asked for nothing."""

    def __init__(self, room: ClassFile) -> None:
        super().__init__()
        self.room = room
        # All stay open until the end: closing one would pull its connection from under a job on another thread.
        self._rooms = [room]
        self.player = Player(Speaker(remembered("speaker")))
        self.recorder = Recorder(Microphone(remembered("microphone")))
        self.speech = ModelSpeech()
        """For `run_scorer` jobs only."""
        self.courier = Courier(room)
        # Apart, so that a screen never waits for a model to load, nor a take for a report.
        self._filing = Worker("filing")
        self._scoring = Worker("scoring")
        self._errands = Worker("errands")
        self._revision: int | None = room.revision
        self._watch = QTimer(self, interval=1000)
        self._watch.timeout.connect(self._look_for_changes)
        self.player.started.connect(self.recorder.cancel)  # or the speaker's sound would be scored as the learner's
        for worker in (self._filing, self._scoring):
            worker.failed.connect(self._report)
        self.courier.failed.connect(self.troubled)

    @property
    def idle(self) -> bool:
        return self._filing.idle and self._scoring.idle and self._errands.idle and self.courier.idle

    def start(self) -> None:
        """Begin what should not delay the first paint."""
        self.run_scorer(lambda scorer: load_advice(), owner=self)
        self._tend_class()

    def run(
        self,
        job: Callable[[ClassFile], Result],
        done: Callable[[Result], object] | None = None,
        *,
        owner: QObject,
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """Work on the class in the background, in order. A failure goes to the banner unless `failed` takes it."""
        room = self.room
        self._filing.submit(lambda: job(room), done, owner=owner, failed=failed)

    def run_scorer(
        self,
        job: "Callable[[Scorer], Result]",
        done: Callable[[Result], object] | None = None,
        *,
        owner: QObject,
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """As `run`, on the thread that has the scorer and the voice."""
        self._scoring.submit(lambda: job(self._scorer), done, owner=owner, failed=failed)

    def run_slowly(
        self,
        job: Callable[[Callable[[float], None]], Result],
        done: Callable[[Result], object],
        progress: Callable[[float], object],
        *,
        owner: QObject,
        failed: Callable[[str], object],
    ) -> None:
        """As `run`, for a job of minutes that nothing else may wait for. It reports the fraction done as it goes."""
        report = self._errands.reporter(progress, owner)
        self._errands.submit(lambda: job(report), done, owner=owner, failed=failed)

    def sign_out(self) -> None:
        """Seal the pupil's work away again, once what they have yet to save is saved."""
        self.run(sign_out, owner=self)

    def notify(self, message: str, tone: Tone = "good", way_on: WayOn | None = None) -> None:
        self.notified.emit(message, tone, way_on)

    def use_class(self, room: ClassFile) -> None:
        """Make this the open class, now and at the next start."""
        self.sign_out()
        self._rooms.append(room)
        self.room = room
        self.courier.serve(room)
        remember_class(room)
        self._tend_class()
        self.class_opened.emit()

    def close(self) -> None:
        self._watch.stop()
        self.recorder.close()
        self.player.stop()
        self._errands.stop()
        self._scoring.stop()
        self._filing.stop()
        self.courier.stop()
        for room in self._rooms:
            room.close()

    @cached_property
    def _scorer(self) -> "Scorer":
        return tutor.Scorer()

    def _tend_class(self) -> None:
        self._watch.start()
        self.courier.tend(keep_up)

    def _look_for_changes(self) -> None:
        """Off the window's thread, since the file may be busy, or on a stick or a share that is gone."""
        if self._filing.idle:
            self.run(lambda room: room.revision, self._compare, owner=self, failed=self._lost_sight)

    def _compare(self, revision: int) -> None:
        if revision != self._revision:
            self._revision = revision
            self.class_changed.emit()

    def _lost_sight(self, reason: str) -> None:
        if self._revision is not None:
            self._revision = None
            self.troubled.emit(reason)

    def _report(self, message: str) -> None:
        self.notify(message, "wrong")
