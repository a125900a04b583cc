"""A microphone that is open before the learner speaks, and cuts takes from what it hears.

PortAudio's thread only queues blocks. All else happens in `poll`, on the caller's thread.
"""

import time
from collections import deque
from dataclasses import dataclass

import numpy as np

from tutor.audio.clip import LONGEST_RECORDING, SPEECH_RATE, Clip
from tutor.audio.devices import MicrophoneLostError, Stream, find_device
from tutor.audio.endpointing import Endpointer, Speech
from tutor.audio.mixing import mix_blocks, mix_down
from tutor.units import FloatArray, Seconds

PRE_ROLL: Seconds = 0.4
"""Kept from before a take starts: learners begin to speak as they press."""
LONGEST_WAIT: Seconds = 8.0
"""For a voice."""

_LONGEST_WORD_TAKE: Seconds = 12.0  # in a room so loud that the word's end is never heard
_LONGEST_PAUSED: Seconds = 60.0  # copying and judging all of a longer take at each pause would hold up the rest
_SETTLED: Seconds = 0.15  # silence after which Stop has no last sound to wait for
_LONGEST_TAIL: Seconds = 0.5
_QUIET_TAIL = (0.01, 0.1)  # of a take's peak: what is fainter is no speech, and what is louder may be
_MUTED_AFTER: Seconds = 3.0
_STALLED_AFTER: Seconds = 3.0
_MOST_QUEUED_BLOCKS = 2_000  # for a caller that has stopped polling
_JOINED_BLOCKS = 100  # PortAudio's are too small to mix one by one
_DIGITAL_SILENCE = 1e-5  # under one step of 16 bits
_METER_DECIBELS = 60.0
_METER_FALL: Seconds = 0.5


@dataclass(frozen=True)
class Reading:
    level: float
    """For a meter: 0 at 60 dB under full scale, 1 at full scale."""
    muted: bool
    """Nothing but digital silence for some seconds. A noise gate does that too, so it is a hint and stops nothing."""
    recording: bool
    speaking: bool
    take: Clip | None = None
    """Given once, when the take ends."""
    paused: Clip | None = None
    """The take so far, given once at each pause of its first minute.

    If nothing is heard after it, `take` will be this very clip.
    """


@dataclass
class _Take:
    hold: bool
    sentence: bool
    pre_roll: Seconds
    stopped_at: Seconds | None = None
    paused: Clip | None = None
    """All that came before the pause that is going on."""
    complete: Clip | None = None

    def is_over(self, length: Seconds, speech: Speech | None) -> bool:
        if length >= LONGEST_RECORDING:
            return True
        if self.stopped_at is not None:
            if speech is None:
                return length >= self.stopped_at + _SETTLED
            return speech.silence >= _SETTLED or length >= self.stopped_at + _LONGEST_TAIL
        if self.hold:
            return False
        waited = length - self.pre_roll
        if speech is None:
            return waited >= LONGEST_WAIT
        may_go_on = self.sentence and (self.paused is None or self.paused is not self.complete)
        return speech.is_over(sentence=may_go_on) or (not self.sentence and waited >= _LONGEST_WORD_TAKE)


class Microphone:
    """`name` is a device's, or None for the system's default. Once open, it is the name of the device in use."""

    def __init__(self, name: str | None = None) -> None:
        self.name = name
        self._wanted = name
        self._stream: Stream | None = None
        self._queued: deque[FloatArray] = deque(maxlen=_MOST_QUEUED_BLOCKS)
        self._blocks: deque[FloatArray] = deque()
        self._take: _Take | None = None
        self._endpointer = Endpointer(SPEECH_RATE)

    @property
    def is_open(self) -> bool:
        return self._stream is not None and self._stream.active

    def open(self) -> None:
        """Start to listen, at the device's own rate. Raises a `SoundError` that says what to do."""
        self.close()
        device = find_device("input", self._wanted)
        stream = Stream(device, self._queue)
        stream.start()
        self._stream, self.name, self.rate = stream, device.name, stream.rate
        self._endpointer = Endpointer(stream.rate, self._endpointer.usual_level)
        self._kept_frames = 0
        self._level = 0.0
        self._silent_for: Seconds = 0.0
        self._heard_at = time.monotonic()

    def close(self) -> None:
        if self._stream is not None:
            self._stream.close()
        self._stream = self._take = None
        self._queued.clear()
        self._blocks.clear()

    def start_take(self, *, hold: bool = False, sentence: bool = False, pre_roll: Seconds = PRE_ROLL) -> None:
        """A take ends when the learner does, or with `hold` only at `stop_take`. A `sentence` may have pauses."""
        if not self.is_open:
            self.open()
        self.cancel_take()
        self._drain()
        self._keep_only(pre_roll)
        self._endpointer.start_take(already=self._length)
        self._take = _Take(hold, sentence, self._length)

    def let_go(self) -> None:
        """Let a held take end by itself."""
        if self._take is not None:
            self._take.hold = False

    def expect_no_more(self, paused: Clip) -> None:
        """The sentence is all in `paused`, so that pause need last no longer than one after a word."""
        if self._take is not None:
            self._take.complete = paused

    def stop_take(self) -> None:
        """End the take at the next `poll`, or as soon as a sound still being made has ended."""
        if self._take is not None and self._take.stopped_at is None:
            self._drain()
            self._take.stopped_at = self._length

    def cancel_take(self) -> None:
        if self._take is not None:
            self._take = None
            self._endpointer.end_take()

    def poll(self) -> Reading:
        """Call every 20 ms or so. Raises `MicrophoneLostError`, and closes, when the device has gone."""
        if self._stream is None:
            return Reading(0.0, muted=False, recording=False, speaking=False)
        self._drain()
        if not self._stream.active or time.monotonic() - self._heard_at > _STALLED_AFTER:
            self.close()
            raise MicrophoneLostError
        take, speech, clip, paused = self._take, self._endpointer.speech(), None, None
        speaking = speech is not None and speech.silence < _SETTLED
        if take is not None:
            if speaking:
                take.paused = None
            if take.is_over(self._length, speech):
                clip = self._kept()
                if take.paused is not None and _is_all_of(take.paused, clip):
                    clip = take.paused
                self.cancel_take()
                self._keep_only(0)
            elif speech is not None and not speaking and take.paused is None and self._length <= _LONGEST_PAUSED:
                paused = take.paused = self._kept()
        recording = self._take is not None
        return Reading(self._level, self._silent_for >= _MUTED_AFTER, recording, recording and speaking, clip, paused)

    @property
    def _length(self) -> Seconds:
        return self._kept_frames / self.rate

    def _kept(self) -> Clip:
        blocks = list(self._blocks)
        joined = (np.concatenate(blocks[at : at + _JOINED_BLOCKS]) for at in range(0, len(blocks), _JOINED_BLOCKS))
        return Clip(mix_blocks(joined), self.rate).between(0, LONGEST_RECORDING)

    def _queue(self, block: FloatArray) -> bool:
        self._queued.append(block.copy())
        return True

    def _drain(self) -> None:
        if not self._queued:
            return
        blocks = [self._queued.popleft() for _ in range(len(self._queued))]
        samples = mix_down(np.concatenate(blocks))
        duration = len(samples) / self.rate
        self._heard_at = time.monotonic()
        self._blocks.extend(blocks)
        self._kept_frames += len(samples)
        self._endpointer.hear(samples)
        peak = float(np.ptp(samples)) / 2
        self._silent_for = self._silent_for + duration if peak < _DIGITAL_SILENCE else 0.0
        level = 1 + 20 * float(np.log10(max(peak, _DIGITAL_SILENCE))) / _METER_DECIBELS
        self._level = min(1.0, max(0.0, level, self._level - duration / _METER_FALL))
        if self._take is None:
            self._keep_only(PRE_ROLL)

    def _keep_only(self, duration: Seconds) -> None:
        while self._blocks and self._kept_frames - len(self._blocks[0]) >= duration * self.rate:
            self._kept_frames -= len(self._blocks.popleft())


def _is_all_of(paused: Clip, take: Clip) -> bool:
    """Whether only the room followed. The end-pointer is not asked, since it overlooks a voice that has dropped."""
    said, tail = np.split(np.abs(take.samples), [len(paused.samples)])
    room = said[-round(_SETTLED / 2 * take.rate) :].max()
    return bool(tail.max(initial=0) <= np.clip(2 * room, *np.multiply(_QUIET_TAIL, said.max())))
