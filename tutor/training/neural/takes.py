"""Speech cut from a recording, changed as readers change it, and rendered as the listener's input."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from tutor.audio.spectrum import HOP, level
from tutor.engine.neural.listener import FRAMES_EACH, SILENCE, class_of
from tutor.training.aligned import Recording, Word
from tutor.training.augmenting import Surroundings, click_or_breath, faster, recorded, scaled
from tutor.training.cutting import faded
from tutor.training.workspace import Workspace
from tutor.units import FloatArray, IntArray

SOME_PHONE = -100
"""The class of frames in a poorly rated phone: nobody knows which sound it was, only that it was not silence."""
NOBODY, SPLICED = -1, -2
"""The owners of frames that are in none of the take's words: silence or other sounds, and speech put in."""


@dataclass(frozen=True)
class Take:
    samples: FloatArray
    labels: IntArray
    """For each 10 ms of the samples, its class and its owner: the index of its word."""
    slowing: float = 1.0
    alone: bool = True

    @property
    def frames(self) -> float:
        return len(self.labels) * self.slowing

    def span(self, word: int) -> tuple[int, int]:
        """Empty, at the end, for a word that lost all its frames."""
        frames = np.flatnonzero(self.labels[:, 1] == word).tolist()
        return (frames[0], frames[-1] + 1) if frames else (len(self.labels), len(self.labels))

    def part(self, start: int, end: int | None = None) -> "Take":
        samples = self.samples[start * HOP : None if end is None else end * HOP]
        return replace(self, samples=faded(samples), labels=self.labels[start:end])

    def joined(self, *others: "Take") -> "Take":
        samples, labels = zip(*((take.samples, take.labels) for take in (self, *others)), strict=True)
        return replace(self, samples=np.concatenate(samples), labels=np.concatenate(labels))

    def unprompted(self, start: int = 0, end: int | None = None) -> "Take":
        """With the speech in those frames owned by no word."""
        labels = self.labels.copy()
        owners = labels[start:end, 1]
        owners[owners != NOBODY] = SPLICED
        return replace(self, labels=labels)


def of_sound(samples: FloatArray) -> Take:
    """Something that is not speech."""
    return Take(samples[: len(samples) // HOP * HOP], np.full((len(samples) // HOP, 2), (SILENCE, NOBODY)))


def pause(frames: int) -> Take:
    return of_sound(np.zeros(frames * HOP, np.float32))


def cut(
    recording: Recording, words: Sequence[Word], margins: tuple[float, float], speed: float, workspace: Workspace
) -> Take:
    """Those words, with that many frames before and after."""
    start = max(0, int((words[0].edges[0] - margins[0]) * HOP))
    samples = faded(workspace.samples(recording.samples)[start : int((words[-1].edges[-1] + margins[1]) * HOP)])
    take = of_sound(samples if speed == 1 else faster(samples, speed))
    for number, word in enumerate(words):
        edges = np.maximum(0, np.round((np.array(word.edges) - start / HOP) / speed).astype(int))
        ratings = word.source.phone_ratings or (2.0,) * len(word.phones)
        for phone, rating, first, last in zip(word.phones, ratings, edges, edges[1:], strict=False):
            take.labels[first:last] = (
                class_of(phone) if rating >= 1.6 and word.source.rating >= 6 else SOME_PHONE,
                number,
            )
    return take


def with_repeat(take: Take, first: int, last: int, random: Random) -> Take:
    """Those words are read, perhaps broken off, and read again at another pace."""
    start, (last_start, end) = take.span(first)[0], take.span(last)
    end = max(start, end - random.randint(0, (end - last_start) // 2) * (random.random() < 0.25))
    take, speed = take.unprompted(start, end), random.uniform(0.94, 1.06)
    earlier = of_sound(faster(take.part(start, end).samples, speed))
    earlier.labels[:] = take.labels[start + (np.arange(len(earlier.labels)) * speed).astype(int)]
    return take.part(0, start).joined(earlier, pause(random.randint(12 * take.alone, 60)), take.part(start))


def with_stray(take: Take, before: int, stray: Take, random: Random) -> Take:
    at, pauses = take.span(before)[0], [pause(random.randint(12 * take.alone, 40)) for _ in range(2)]
    stray = replace(stray.unprompted(), samples=scaled(stray.samples, level(take.samples), random.uniform(-6, 1)))
    return take.part(0, at).joined(pauses[0], stray, pauses[1], take.part(at))


def without_word(take: Take, word: int, instead: FloatArray) -> Take:
    """With a sound in its place, which may be empty."""
    start, end = take.span(word)
    return take.part(0, start).joined(of_sound(instead), take.part(end))


def rendered(
    take: Take, frames: int, surroundings: Surroundings, beside: tuple[FloatArray, FloatArray | None], random: Random
) -> tuple[FloatArray, IntArray]:
    """The log-mel spectrum of the take somewhere in that many frames, and the labels of the listener's frames.

    `beside` are a neighbour's word and an "um", either of which may be heard too.
    """
    length = FRAMES_EACH * int(frames / take.slowing / FRAMES_EACH + 1) if take.slowing != 1 else frames
    spare, loudness = length - len(take.labels), level(take.samples)
    late = spare > 30 and random.random() < 0.4
    lead = spare - random.randint(2, 6) if late else round(spare * random.betavariate(2, 2))
    placed = pause(lead).joined(take, pause(spare - lead))
    samples, (neighbour, filler) = placed.samples, beside

    def mix(sound: FloatArray, end: int) -> None:
        """Add it so that it ends at that sample, as far as it fits."""
        first, last = max(0, end - len(sound)), min(len(samples), max(0, end))
        samples[first:last] += sound[len(sound) - (end - first) :][: max(0, last - first)]

    chance = random.random()
    if take.alone and lead > 28 and filler is not None:
        mix(scaled(filler, loudness, random.uniform(-9, 0)), (lead - random.randint(8, 16)) * HOP)
    elif chance < 0.12:
        sound = click_or_breath(random) if chance < 0.08 else surroundings.sound(6000, random)
        before = (lead - random.randint(6, 20)) * HOP
        after = (lead + len(take.labels) + random.randint(6, 24)) * HOP + len(sound)
        mix(scaled(sound, loudness, random.uniform(-28, -3)), random.choice((before, after)))
    elif chance < 0.2:
        neighbour = scaled(surroundings.in_room(neighbour, random), loudness, random.uniform(-24, -13))
        mix(neighbour, random.randint(len(neighbour) // 2, len(samples) + len(neighbour) // 2))
    spectrum = recorded(surroundings.heard(samples, random), frames, random)
    centres = (np.arange(frames // FRAMES_EACH) + 0.45) * FRAMES_EACH * length / frames
    return spectrum, placed.labels[centres.astype(int)]
