"""The Viterbi search for the likeliest way in which a prompt was read, edits and all.

It goes through the prompt rather than through time. A *curve* holds, for each edge between two frames, the best score
of having got this far in the prompt by then. With running totals of a state's frame scores, the curve after that state
is a running maximum, which numpy finds for all frames at once.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

import numpy as np

from tutor.engine.alignment.records import AlignedWord, Alignment, Costs, Edit, FrameScores, Span, Stray, Words
from tutor.language.phones import Pronunciation
from tutor.units import BoolArray, FloatArray, Seconds

_APART: Seconds = 0.1  # other speech any nearer to a word said alone is a part of it
# These three bound the work on a long text, and leave a short one's result as it is.
_HORIZON: Seconds = 15.0  # of speech, in which the next word is looked for
_BEAM = 60.0  # edits
_WORDS_REMEMBERED = 32  # the curves inside earlier ones are worked out again on the way back


def _held(entry: FloatArray, totals: FloatArray, least: int) -> FloatArray:
    """The curve after `least` frames or more in one state."""
    curve = np.empty(len(entry))
    curve[:least] = -np.inf
    kept = max(0, len(entry) - least)
    np.add(np.maximum.accumulate(entry[:kept] - totals[:kept]), totals[least:], out=curve[least:])
    return curve


def _entered(entry: FloatArray, totals: FloatArray, least: int, end: int) -> int:
    """Where the best path that leaves that state at `end` came in."""
    return int((entry[: end - least + 1] - totals[: end - least + 1]).argmax())


def _running(scores: FloatArray | BoolArray) -> FloatArray:
    totals = np.zeros((*scores.shape[:-1], scores.shape[-1] + 1))
    scores.cumsum(axis=-1, dtype=np.float64, out=totals[..., 1:])
    return totals


class _Joint(NamedTuple):
    """The curves at the end of a phone."""

    reached: FloatArray
    other: FloatArray
    """After one more sound that the prompt lacks there: it is either added, or said for the next phone."""
    onward: FloatArray
    """The better of the two."""
    states: Sequence[FloatArray] = ()
    """After each of the phone's own states."""


@dataclass(frozen=True)
class _Lattice:
    """All ways through one word. Pronunciations that begin alike share their joints."""

    variants: Sequence[tuple[int, ...]]
    joints: dict[tuple[int, ...], _Joint]
    totals: dict[int, FloatArray]


class _Freedom(NamedTuple):
    """What a path may do between words."""

    speech: FloatArray | None
    """The running totals of other speech, where there may be any."""
    apart: int
    """The frames of silence that part it from the first word and from the last."""
    opening: float
    each: float
    """The costs of skipping: once for a run of words, and for each of their phones."""


class _Gap(NamedTuple):
    """The curves of what lies before a word, from the frame `first` on."""

    first: int
    said: FloatArray
    skipping: FloatArray
    """The word before was said, or was skipped."""
    quiet: FloatArray
    before_stray: FloatArray
    after_stray: FloatArray
    """Then comes silence, or other speech between two silences."""
    onward: FloatArray
    apart: Span
    """The fewest frames of those two silences."""


class Search:
    """One recording, ready to be held against any prompt. Without `costs` the prompt is forced on it."""

    def __init__(self, scores: FrameScores, costs: Costs | None = None) -> None:
        self.scores, self.costs = scores, costs
        self.frames = len(scores.silence)
        likeliest, speech = scores.phones.argmax(axis=1), scores.phones.max(axis=1)
        self.sounds = np.where(speech > scores.silence, likeliest, -1)
        """The likeliest phone of each frame; -1 for silence."""
        self.changes = np.ones(self.frames, bool)
        self.changes[1:] = self.sounds[1:] != self.sounds[:-1]
        self.best = np.maximum(speech, scores.silence)
        self._spoken = _running(self.sounds >= 0)
        self._silence = _running(self._relative(scores.silence, 0, self.frames))
        self._edit = costs.edit if costs else np.inf
        if costs:
            unprompted = self._relative(speech, 0, self.frames) - costs.unprompted
            self._one_sound = _running(unprompted - costs.edit * self.changes)
            self._first_sound = costs.edit * np.append(self.changes - 1.0, 0)
            self._speech = _running(np.where(self.sounds >= 0, unprompted - costs.passing * self.changes, 0))

    def align(self, words: Words, *, within: Span | None = None, whole: bool = False) -> Alignment | None:
        """The best path through the recording, or `within` a part of it; None when the frames are too few.

        With `whole`, no word is skipped and there is no other speech.
        """
        if whole or not self.costs:
            freedom = _Freedom(None, 0, np.inf, 0)
        elif len(words) == 1:
            freedom = _Freedom(self._speech, round(_APART / self.scores.frame), np.inf, 0)
        else:
            freedom = _Freedom(self._speech, 0, self._edit, self.costs.passing)
        return self._best_path(words, within or (0, self.frames), freedom)

    def spot(self, words: Words, within: Span) -> Alignment | None:
        """Those of the words that best explain the sound: the others cost next to nothing, and other speech double."""
        apart = round(_APART / self.scores.frame) if len(words) == 1 else 0
        return self._best_path(words, within, _Freedom(2 * self._speech, apart, self._edit, 0))

    def _best_path(self, words: Words, within: Span, freedom: _Freedom) -> Alignment | None:
        start, last = within
        said: FloatArray = np.zeros(1)
        skipping = said - np.inf
        windowed = self.costs is not None and len(words) > 1 and self._horizon(start, last) < last
        gaps: list[_Gap] = []
        lattices: deque[_Lattice] = deque(maxlen=_WORDS_REMEMBERED)
        for variants in words:
            low, high = self._window(start, np.maximum(said, skipping), last) if windowed else within
            said, skipping, start = _moved(said, start, low, high), _moved(skipping, start, low, high), low
            gaps.append(self._gap(start, said, skipping, freedom.speech, (0, freedom.apart)))
            lattices.append(lattice := self._lattice(variants, gaps[-1].onward, start))
            skipping = np.maximum(said - freedom.opening, skipping) - freedom.each * len(variants[0])
            said = reduce(np.maximum, [lattice.joints[units].onward for units in lattice.variants])
        said, skipping = _moved(said, start, start, last), _moved(skipping, start, start, last)
        gaps.append(self._gap(start, said, skipping, freedom.speech, (freedom.apart, 0)))
        score = float(gaps[-1].onward[-1])
        return None if score == -np.inf else Alignment(*self._traced(words, gaps, lattices, last, freedom), score)

    def _relative(self, scores: FloatArray, first: int, last: int) -> FloatArray:
        """Against each frame's best. No one frame outweighs an edit: a model can be sure and wrong."""
        relative: FloatArray = scores - self.best[first:last]
        return np.maximum(relative, -self.costs.edit) if self.costs else relative

    def _horizon(self, frame: int, last: int) -> int:
        return min(last, int(self._spoken.searchsorted(self._spoken[frame] + _HORIZON / self.scores.frame)))

    def _window(self, first: int, curve: FloatArray, last: int) -> Span:
        """The frames in which the next word may lie. Paths of unequal length are compared as gains on other speech."""
        gains = curve - self._speech[first : first + len(curve)]
        best = int(gains.argmax())
        return first + int((gains >= gains[best] - _BEAM * self._edit).argmax()), self._horizon(first + best, last)

    def _gap(self, first: int, said: FloatArray, skipping: FloatArray, speech: FloatArray | None, apart: Span) -> _Gap:
        frames = slice(first, first + len(said))
        arrival, silence = np.maximum(said, skipping), self._silence[frames]
        quiet = _held(arrival, silence, 0)
        if speech is None:
            return _Gap(first, said, skipping, quiet, quiet, quiet, quiet, apart)
        before = _held(arrival, silence, apart[0]) + self._only_at_pauses(frames, -apart[0]) if apart[0] else quiet
        after = _held(before - self._edit, speech[frames], self.scores.phone_frames)
        if apart[1]:
            after += self._only_at_pauses(frames, apart[1])
        onward = np.maximum(quiet, _held(after, silence, apart[1]))
        return _Gap(first, said, skipping, quiet, before, after, onward, apart)

    def _only_at_pauses(self, frames: slice, reach: int) -> FloatArray:
        """Added to a curve, it rules out the edges that have speech within that many frames after, or before."""
        others = self._spoken.take(np.arange(frames.start + reach, frames.stop + reach), mode="clip")
        return np.where(abs(others - self._spoken[frames]) <= 1, 0, -np.inf)

    def _lattice(self, variants: Sequence[Pronunciation], entry: FloatArray, first: int) -> _Lattice:
        scores, last = self.scores, first + len(entry) - 1
        listed = [tuple(scores.units(variant)) for variant in variants]
        units = list({unit for variant in listed for unit in variant})
        totals = dict(
            zip(units, _running(self._relative(scores.of_units(units, first, last), first, last)), strict=True)
        )
        if self.costs:
            entering, staying = self._first_sound[first : last + 1], self._one_sound[first : last + 1]

        def joint(reached: FloatArray, states: Sequence[FloatArray] = ()) -> _Joint:
            if not self.costs:
                return _Joint(reached, np.full(len(reached), -np.inf), reached, states)
            other = _held(reached + entering, staying, scores.phone_frames)
            return _Joint(reached, other, np.maximum(reached, other), states)

        joints: dict[tuple[int, ...], _Joint] = {(): joint(entry)}
        for variant in listed:
            for count, unit in enumerate(variant, 1):
                if variant[:count] not in joints:
                    before = joints[variant[: count - 1]]
                    curve = before.onward
                    states = [curve := _held(curve, state, scores.state_frames) for state in totals[unit]]
                    reached = np.maximum(curve, before.other)
                    np.maximum(reached[1:], before.reached[:-1] - self._edit, out=reached[1:])
                    joints[variant[:count]] = joint(reached, states)
        return _Lattice(listed, joints, totals)

    def _traced(
        self, words: Words, gaps: Sequence[_Gap], lattices: deque[_Lattice], frame: int, freedom: _Freedom
    ) -> tuple[tuple[AlignedWord, ...], dict[int, Stray]]:
        places: list[AlignedWord] = []
        strays: dict[int, Stray] = {}
        skipped = False
        for index in reversed(range(len(gaps))):
            gap = gaps[index]
            if skipped:
                skipped = gap.skipping[frame - gap.first] > gap.said[frame - gap.first] - freedom.opening
            else:
                frame, stray = self._back_through_gap(gap, frame, freedom.speech)
                strays |= {index: stray} if stray else {}
                skipped = gap.skipping[frame - gap.first] > gap.said[frame - gap.first]
            if not index:
                break
            variants, before, lattice = words[index - 1], gaps[index - 1], lattices.pop() if lattices else None
            if skipped:
                places.append(AlignedWord.left_out(len(variants[0]), frame))
            else:
                lattice = lattice or self._lattice(variants, before.onward[: frame - before.first + 1], before.first)
                places.append(self._back_through_word(lattice, before.first, frame - before.first))
                frame = places[-1].start
        return tuple(reversed(places)), dict(reversed(strays.items()))

    def _back_through_gap(self, gap: _Gap, frame: int, speech: FloatArray | None) -> tuple[int, Stray | None]:
        arrival, silence, end = np.maximum(gap.said, gap.skipping), self._silence[gap.first :], frame - gap.first
        if speech is None or gap.quiet[end] >= gap.onward[end]:
            return gap.first + _entered(arrival, silence, 0, end), None
        end = _entered(gap.after_stray, silence, gap.apart[1], end)
        start = _entered(gap.before_stray, speech[gap.first :], self.scores.phone_frames, end)
        # Other speech takes in silence for nothing, so its ends are found by the sound.
        spoken = (gap.first + start + np.flatnonzero(self.sounds[gap.first + start : gap.first + end] >= 0)).tolist()
        stray = Stray(spoken[0], spoken[-1] + 1) if spoken else None
        return gap.first + _entered(arrival, silence, gap.apart[0], start), stray

    def _back_through_word(self, lattice: _Lattice, first: int, end: int) -> AlignedWord:
        scores = self.scores

        def before_other(joint: _Joint, frame: int) -> int:
            entry = joint.reached + self._first_sound[first : first + len(joint.reached)]
            return _entered(entry, self._one_sound[first:], scores.phone_frames, frame)

        def before_added(joint: _Joint, frame: int) -> int:
            return before_other(joint, frame) if joint.other[frame] > joint.reached[frame] else frame

        totals = [lattice.joints[units].onward[end] for units in lattice.variants]
        units = lattice.variants[variant := totals.index(max(totals))]
        spans, edits, frame = [], [], before_added(lattice.joints[units], end)
        for count in range(len(units), 0, -1):
            joint, before, finish = lattice.joints[units[:count]], lattice.joints[units[: count - 1]], frame
            if joint.states[-1][frame] >= joint.reached[frame]:
                entries = (before.onward, *joint.states[:-1])
                for entry, state in zip(entries[::-1], lattice.totals[units[count - 1]][::-1], strict=True):
                    frame = _entered(entry, state, scores.state_frames, frame)
                edit, start, frame = Edit.NONE, frame, before_added(before, frame)
            elif before.other[frame] >= joint.reached[frame]:
                edit, start = Edit.REPLACED, (frame := before_other(before, frame))
            else:
                edit, start = Edit.LEFT_OUT, (frame := frame - 1)
            spans.append((first + start, first + finish))
            edits.append(edit)
        score = float(max(totals) - lattice.joints[()].reached[frame])
        return AlignedWord(variant, tuple(spans[::-1]), tuple(edits[::-1]), first + frame, first + end, score)


def _moved(curve: FloatArray, start: int, low: int, high: int) -> FloatArray:
    """A curve that begins at the frame `start`, from `low` to `high`."""
    if (low, high) == (start, start + len(curve) - 1):
        return curve
    moved = np.full(high - low + 1, -np.inf)
    part = curve[low - start : high - start + 1]
    moved[: len(part)] = part
    return moved
