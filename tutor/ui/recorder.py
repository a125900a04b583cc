"""The microphone as the window sees it: a level, a take, or trouble."""

from time import monotonic

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from tutor.audio.clip import Clip
from tutor.audio.devices import SoundError, rescan
from tutor.audio.microphone import PRE_ROLL, Microphone
from tutor.units import Seconds

_TAP: Seconds = 0.35
"""A press shorter than this is a tap, and the take then stops by itself."""


class Recorder(QObject):
    """Open only while a screen listens, and then before the learner speaks, so that no first sound is lost."""

    changed = Signal()
    level_changed = Signal(float)
    taken = Signal(Clip)
    paused = Signal(Clip)
    failed = Signal(SoundError)

    def __init__(self, microphone: Microphone) -> None:
        super().__init__()
        self._microphone = microphone
        self.recording = False
        self.muted = False
        """Only a hint: a headset with a noise gate is as silent as a muted one until someone speaks."""
        self.pause: Clip | None = None
        """The take so far, for as long as its speaker stays silent."""
        self._troubled = False
        self._pressed_at: Seconds | None = None
        self._timer = QTimer(self, interval=20, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._poll)

    @property
    def working(self) -> bool:
        return self._timer.isActive()

    def open(self) -> bool:
        if not self.working:
            try:
                if self._troubled:
                    rescan()
                self._microphone.open()
            except SoundError as error:
                self._fail(error)
                return False
            self._troubled = False
            self._timer.start()
            self.changed.emit()
        return True

    def close(self) -> None:
        self._timer.stop()
        self._microphone.close()
        self._set_recording(False)
        self.level_changed.emit(0.0)

    def use(self, microphone: Microphone) -> None:
        self.close()
        self._microphone = microphone

    def start(self, *, sentence: bool = False, hold: bool = False, pre_roll: Seconds = PRE_ROLL) -> None:
        """Begin a take; unless held, it ends when the speaker does."""
        if not self._microphone.is_open:
            self.close()
        if self.open():
            self._microphone.start_take(hold=hold, sentence=sentence, pre_roll=pre_roll)
            self._set_recording(True)

    def press(self, *, sentence: bool = False, pre_roll: Seconds = PRE_ROLL) -> None:
        """The record button or its key went down."""
        if self.recording:
            self.stop()
        else:
            self.start(sentence=sentence, hold=True, pre_roll=pre_roll)
            self._pressed_at = monotonic() if self.recording else None

    def release(self) -> None:
        if self._pressed_at is None:
            return
        if monotonic() - self._pressed_at < _TAP:
            self._microphone.let_go()
        else:
            self.stop()
        self._pressed_at = None

    def expect_no_more(self, paused: Clip) -> None:
        self._microphone.expect_no_more(paused)

    def stop(self) -> None:
        if self.recording:
            self._microphone.stop_take()
            self._poll()

    def cancel(self) -> None:
        if self.recording:
            self._microphone.cancel_take()
            self._set_recording(False)

    def _poll(self) -> None:
        try:
            reading = self._microphone.poll()
        except SoundError as error:
            self._fail(error)
            return
        self.level_changed.emit(reading.level)
        if reading.muted != self.muted:
            self.muted = reading.muted
            self.changed.emit()
        self.pause = None if reading.speaking else reading.paused or self.pause
        if reading.paused is not None:
            self.paused.emit(reading.paused)
        if reading.take is not None:
            self._set_recording(False)
            self.taken.emit(reading.take)

    def _fail(self, error: SoundError) -> None:
        self._troubled = True
        self.close()
        self.failed.emit(error)

    def _set_recording(self, recording: bool) -> None:
        self.recording = recording
        self._pressed_at = self.pause = None
        self.changed.emit()
