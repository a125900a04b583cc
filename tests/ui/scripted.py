"""A scorer that hears whatever a test says was said, so that tests of the window do not depend on a model."""

from dataclasses import dataclass, replace

import numpy as np

from tests.classroom import school
from tests.miscues import read_as
from tutor.audio.clip import Clip
from tutor.engine.assessment import Assessment, Status


@dataclass(frozen=True, eq=False)
class Said(Clip):
    faults: tuple = ()
    status: Status = Status.SCORED
    marked: str = ""


def said(*faults, status=Status.SCORED):
    """A take that is right, or with `said("TH", "S")` one in which TH is heard as S."""
    return Said((0.3 * np.sin(np.arange(24_000) * 0.2)).astype(np.float32), 16_000, faults, status)


def read_aloud(marked):
    """A take that is heard as `tests.miscues.read_as` describes."""
    return Said(np.tile(said().samples, 4), 16_000, marked=marked)


class ScriptedScorer:
    def __init__(self):
        self.asked = []

    def score(self, clip, text, *, phones=None, contrast=()):
        if isinstance(clip, Said):
            self.asked.append((text, phones, tuple(contrast)))
        if (status := getattr(clip, "status", Status.SCORED)) is not Status.SCORED:
            return Assessment(text, status, "Not scored.")
        if marked := getattr(clip, "marked", ""):
            return read_as(marked)
        evidence = school.scored(text, *getattr(clip, "faults", ())).evidence
        edges = iter(np.linspace(0, clip.duration, sum(len(word.phones) for word in evidence.words), endpoint=False))
        step = clip.duration / sum(len(word.phones) for word in evidence.words)
        words = tuple(
            replace(
                word, phones=tuple(replace(one, start=(at := float(next(edges))), end=at + step) for one in word.phones)
            )
            for word in evidence.words
        )
        return school.judged(replace(evidence, words=words), text)


class ListeningSpeaker:
    """Keeps what it is given, and has finished playing at once."""

    position = None

    def __init__(self):
        self.played = []

    def play(self, clip):
        self.played.append(clip)

    def stop(self):
        pass
