"""What happens without a key press: the model plays, a hard word is left for later, and hands-free runs it all."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from tutor.ui.practice.plans import Purpose
from tutor.ui.practice.run import Phase, Run

GLANCE_MS = 1200
READING_MS = 3500
FAREWELL_MS = 6000
_ECHO_MS = 200
"""For the model's voice to die away in the room before the microphone takes over."""
_MOST_UNHEARD = 3


class Pacer(QObject):
    changed = Signal()

    def __init__(self, run: Run) -> None:
        super().__init__()
        self._run = run
        self.hands_free = False
        self.paused = False
        """Hands-free turned itself off, because nobody was heard."""
        self._unheard = 0
        self._next: Callable[[], object] = run.advance
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)
        run.cued.connect(self._begin)
        run.answered.connect(self._follow_up)
        run.changed.connect(self._drop_stale_plans)
        run.session.recorder.failed.connect(self._give_up)
        run.session.recorder.changed.connect(self._listen_again)
        run.session.player.moved.connect(self._wait_for_playback)

    def set_hands_free(self, on: bool) -> None:
        self.hands_free, self.paused, self._unheard = on, False, 0
        self._timer.stop()
        self.changed.emit()
        if not on:
            self._run.session.recorder.cancel()
        elif self._run.take or self._run.phase is Phase.UNSAYABLE:
            self._follow_up()
        elif self._run.cue:
            self._begin()

    def hold(self) -> None:
        """Nothing more happens by itself at this prompt."""
        self.set_hands_free(False)

    def _begin(self) -> None:
        if self.hands_free:
            self._run.choose(None)
            self._prompt()
        elif self._run.phase is Phase.CHOOSING or self._plays_model:
            self._run.play_model()

    @property
    def _plays_model(self) -> bool:
        is_test = self._run.plan.assignment is not None and self._run.plan.assignment.is_test
        return self._run.profile.preferences.model_first and not is_test

    def _prompt(self) -> None:
        if self._plays_model:
            self._run.play_model()
        self._after(_ECHO_MS, self._run.listen)

    def _follow_up(self) -> None:
        run = self._run
        self._unheard = 0 if run.take else self._unheard + 1
        if run.set_aside:
            self._after(READING_MS if self.hands_free else FAREWELL_MS, run.advance)
        elif run.take and run.plan.purpose is Purpose.SOUND_CHECK:
            self._after(GLANCE_MS, run.advance)
        elif not self.hands_free:
            return
        elif run.passed or not run.can_speak:
            self._after(GLANCE_MS, run.advance)
        elif self._unheard >= _MOST_UNHEARD:
            self._give_up()
            self.paused = True
            self.changed.emit()
        else:
            self._after(READING_MS if run.take else GLANCE_MS, self._prompt)

    def _after(self, milliseconds: int, action: Callable[[], object]) -> None:
        """The wait begins anew whenever something plays."""
        self._next = action
        self._timer.start(milliseconds)

    def _go_on(self) -> None:
        if self._run.session.player.playing:
            self._timer.start()
        elif self._run.phase is not Phase.FINISHED and not self._run.session.recorder.recording:
            self._next()

    def _listen_again(self) -> None:
        """After a take was dropped, as when the learner played a sound."""
        if self.hands_free and not self._run.session.recorder.recording and not self._timer.isActive():
            self._after(GLANCE_MS, self._run.listen)

    def _wait_for_playback(self) -> None:
        if self._timer.isActive():
            self._timer.start()

    def _drop_stale_plans(self) -> None:
        if self._run.phase in (Phase.PREPARING, Phase.SCORING):
            self.paused = False
            self._timer.stop()

    def _give_up(self) -> None:
        if self.hands_free:
            self.set_hands_free(False)
