"""What is being played, and how far it has got."""

from collections.abc import Callable
from math import inf
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from tutor.audio.clip import Clip
from tutor.audio.devices import SoundError
from tutor.audio.speaker import Speaker
from tutor.audio.tempo import slowed
from tutor.units import Seconds

_CONTEXT: Seconds = 0.02  # a stop is not recognisable without the start of what follows
_AROUND_NOTHING: Seconds = 0.4


class Player(QObject):
    started = Signal()
    moved = Signal()
    failed = Signal(SoundError)

    def __init__(self, speaker: Speaker) -> None:
        super().__init__()
        self._speaker = speaker
        self._clip: Clip | None = None
        self._start: Seconds = 0.0
        self._speed = 1.0
        self._ended_at = -inf
        self._then: Callable[[], object] | None = None
        self._timer = QTimer(self, interval=30)
        self._timer.timeout.connect(self._follow)

    @property
    def playing(self) -> bool:
        return self._clip is not None

    @property
    def silent_for(self) -> Seconds:
        return 0.0 if self.playing else monotonic() - self._ended_at

    def play(
        self,
        clip: Clip,
        between: tuple[Seconds, Seconds] | None = None,
        *,
        slow: bool = False,
        then: Callable[[], object] | None = None,
    ) -> None:
        """Replace whatever is playing. `then` follows unless this is stopped or replaced, even with no loudspeaker."""
        part = clip.between(*between) if between else clip
        sound = slowed(part) if slow else part
        self._clip, self._then = clip, then
        self._start = between[0] if between else 0.0
        self._speed = part.duration / sound.duration if sound.duration else 1.0
        self._timer.start()
        self.started.emit()
        try:
            self._speaker.play(sound)
        except SoundError as error:
            self.failed.emit(error)

    def play_part(self, clip: Clip, start: Seconds, end: Seconds) -> None:
        """A sound or a word. For one that took no time, what was said on either side of its place."""
        margin = _CONTEXT if end > start else _AROUND_NOTHING
        self.play(clip, (max(0.0, start - margin), end + margin))

    def position_in(self, clip: Clip) -> Seconds | None:
        """The moment of `clip` now being heard."""
        position = self._speaker.position if clip is self._clip else None
        return None if position is None else self._start + position * self._speed

    def stop(self) -> None:
        self._speaker.stop()
        self._finish()

    def use(self, speaker: Speaker) -> None:
        self.stop()
        self._speaker = speaker

    def _follow(self) -> None:
        if self._speaker.position is not None:
            self.moved.emit()
            return
        then = self._then
        self._finish()
        if then is not None:
            then()

    def _finish(self) -> None:
        if self.playing:
            self._ended_at = monotonic()
        self._timer.stop()
        self._clip = self._then = None
        self.moved.emit()
