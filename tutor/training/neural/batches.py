"""What one training step hears and is asked: sentences, words said alone, and sounds that are not speech."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, takewhile
from random import Random

import numpy as np

from tutor.audio.spectrum import HOP, level
from tutor.engine.neural.inputs import FRAMES_EACH, SILENCE, class_of
from tutor.language.phones import bare
from tutor.training.aligned import Recording, Word
from tutor.training.augmenting import Surroundings, click_or_breath, faster, recorded, scaled
from tutor.training.corpora import SENTENCE_ASPECTS
from tutor.training.cutting import faded
from tutor.training.neural import trials
from tutor.training.neural.synthetic import FILLER, SPEAKER
from tutor.training.neural.trials import Trial
from tutor.units import FloatArray, IntArray

SOME_PHONE = -100
"""The class of frames in a poorly rated phone: nobody knows which sound it was, only that it was not silence."""
_LEARNER_SENTENCES, _NATIVE_SENTENCES = 6, 2
_LEARNER_WORDS, _NATIVE_WORDS, _SYNTHETIC_WORDS = 40, 42, 14
_WORDS_A_GROUP = 12
_LONGEST_SENTENCE, _LONGEST_WORD = 1000, 150  # frames
_RARE = {"TH", "V", "JH", "ZH", "CH", "SH", "G", "Y", "UH", "UW", "OY", "AW"}
_PAUSE = 12  # frames

WordAt = tuple[Recording, Word]


@dataclass(frozen=True)
class Batch:
    groups: list[FloatArray]
    """Log-mel spectra shaped (clips, frames, bands)."""
    frame_classes: IntArray
    """For the frames of all clips end to end."""
    trials: list[list[Trial]]
    """For each clip."""


@dataclass(frozen=True)
class _Take:
    samples: FloatArray
    classes: IntArray
    """One for each 10 ms of the samples."""
    trials: list[Trial]
    slowing: float = 1.0
    alone: bool = True

    @property
    def frames(self) -> float:
        return len(self.classes) * self.slowing


class _Pool:
    """Words to draw from, each with its own chance."""

    def __init__(self, words: Sequence[WordAt], weights: Sequence[float]) -> None:
        self.words, self._totals = words, list(accumulate(weights))

    def draw(self, count: int, random: Random) -> list[WordAt]:
        return random.choices(self.words, cum_weights=self._totals, k=count)


def _length(word: Word) -> int:
    return word.edges[-1] - word.edges[0]


def _emphasis(word: Word) -> float:
    """Poorly rated words are rare, so they are drawn more often, and their ratings weighted back down."""
    return 2.0 if word.source.rating < 8 else 1.0


def _caution(recording: Recording, word: Word) -> float:
    """Failing a learner's good word costs more than passing a slip."""
    return 2.5 if not recording.is_native and word.source.rating >= trials.FALSIFIABLE else 1.0


def _rarity(word: Word) -> float:
    return 2.0 if _RARE.intersection(map(bare, word.phones)) else 1.0


def _pauses(recording: Recording, word: Word) -> tuple[int, int]:
    """The frames of silence before and after it."""
    index = next(index for index, other in enumerate(recording.words) if other is word)
    before, after = recording.words[:index][-1:], recording.words[index + 1 :][:1]
    return (
        word.edges[0] - before[0].edges[-1] if before else _PAUSE,
        after[0].edges[0] - word.edges[-1] if after else _PAUSE,
    )


def clarity(recording: Recording, word: Word) -> float:
    """How like a word said alone this native word is: running speech hurries and drops sounds."""
    durations = np.diff(word.edges)
    if word.guessed or len(durations) < 2 or min(durations[0], durations[-1]) < 4 or _length(word) > _LONGEST_WORD:
        return 0.0
    pace = float(np.clip((durations.mean() - 6) / 5, 0, 1.5))
    before, after = _pauses(recording, word)
    apart = (2.0 if before >= _PAUSE else 1.0) * (2.0 if after >= _PAUSE else 1.0)
    return apart * pace * (1.5 if len(durations) <= 4 else 1.0) * (1.0 if _length(word) >= 25 else 0.2)


class Batches:
    """A step's batch depends only on its seed, so a resumed run goes on as if never stopped."""

    def __init__(self, recordings: Sequence[Recording], surroundings: Surroundings) -> None:
        self._surroundings = surroundings
        synthetic = [(r, r.words[0]) for r in recordings if r.utterance.speaker == SPEAKER]
        self._fillers = [found for found in synthetic if found[1].source.text == FILLER]
        self._synthetic = [found for found in synthetic if _length(found[1]) <= _LONGEST_WORD]
        self._natives = [r for r in recordings if r.is_native and r.utterance.speaker != SPEAKER]
        learners = [r for r in recordings if not r.is_native]
        spans = {r.samples: r.words[-1].edges[-1] - r.words[0].edges[0] for r in learners}
        self._learners = sorted(
            (r for r in learners if spans[r.samples] <= _LONGEST_SENTENCE), key=lambda r: spans[r.samples]
        )
        words = [(r, word) for r in learners for word in r.words if 8 <= _length(word) <= _LONGEST_WORD]
        self._learner_words = _Pool(words, [_emphasis(w) * (1.0 if len(w.phones) > 2 else 0.3) for _, w in words])
        words = [(r, word) for r in self._natives for word in r.words]
        self._native_words = _Pool(words, [clarity(r, word) * _rarity(word) for r, word in words])

    def batch(self, seed: int) -> Batch:
        random = Random(seed)
        chosen = self._learner_words.draw(_LEARNER_WORDS, random) + self._native_words.draw(_NATIVE_WORDS, random)
        chosen += random.choices(self._synthetic, k=_SYNTHETIC_WORDS if self._synthetic else 0)
        words = sorted((self._word(*found, random) for found in chosen), key=lambda take: take.frames)
        groups = [words[start : start + _WORDS_A_GROUP] for start in range(0, len(words), _WORDS_A_GROUP)]
        groups += [self._sentences(random), self._sentences(random)]
        spectra, classes = [], []
        for group in groups:
            frames = FRAMES_EACH * int((max(take.frames for take in group) + random.uniform(4, 12)) / FRAMES_EACH + 1)
            rendered = [self._rendered(take, frames, random) for take in group]
            if group is groups[seed % (len(groups) - 2)]:
                rendered += [self._not_speech(frames, random), self._not_speech(frames, random)]
                group += [_Take(np.zeros(0), np.zeros(0, int), [])] * 2
            spectra.append(np.stack([spectrum for spectrum, _ in rendered]))
            classes += [labels for _, labels in rendered]
        return Batch(spectra, np.concatenate(classes), [take.trials for group in groups for take in group])

    def _word(self, recording: Recording, word: Word, random: Random) -> _Take:
        learner = not recording.is_native
        right = trials.as_spelt(word, in_sentence=False) if learner and random.random() < 0.6 else trials.as_said(word)
        asked = [
            Trial((right,), rating_weight=1 / _emphasis(word) if learner else 0.3, caution=_caution(recording, word))
        ]
        wrong = [trials.near_miss(word, random) for _ in range((random.random() < 0.5) if learner else 3)]
        if random.random() < 0.08:
            wrong.append(trials.another_word(word, self._native_words.draw(1, random)[0][1]))
        asked += [Trial((miss,)) for miss in wrong if miss]
        synthetic = recording.utterance.speaker == SPEAKER
        # Beside another word a wide margin would teach that a sound too many is fine. Beside a pause it keeps the
        # breath and the release with which a word said alone begins and ends.
        before, after = (
            random.uniform(2, _PAUSE - 2) if pause >= _PAUSE else random.uniform(0, 3)
            for pause in _pauses(recording, word)
        )
        take = self._cut(recording, [word], (12, 14) if synthetic else (before, after + 0.5), asked, random)
        if recording.is_native and not synthetic and random.random() < 0.6:
            return replace(take, slowing=min(random.uniform(1, 1.7), max(1.0, 100 / take.frames)))
        return take

    def _sentences(self, random: Random) -> list[_Take]:
        """Learners' sentences of about one length, and a native stretch to match."""
        centre, reach = random.randrange(len(self._learners)), 40
        like = self._learners[max(0, centre - reach) : centre + reach]
        takes = [self._sentence(r, r.words, random) for r in random.choices(like, k=_LEARNER_SENTENCES // 2)]
        longest = max(take.frames for take in takes)
        for native in random.choices(self._natives, k=_NATIVE_SENTENCES // 2):
            first = random.randrange(max(1, len(native.words) - 8))
            end = native.words[first].edges[0] + 0.9 * longest
            if words := [*takewhile(lambda word: word.edges[-1] <= end and not word.guessed, native.words[first:])]:  # noqa: B023
                takes.append(self._sentence(native, words, random))
        return takes

    def _sentence(self, recording: Recording, words: Sequence[Word], random: Random) -> _Take:
        spelt = random.random() < 0.35
        right = [trials.as_spelt(word, in_sentence=True) if spelt else trials.as_said(word) for word in words]
        targets = tuple(recording.utterance.rating(aspect) / 10 for aspect in SENTENCE_ASPECTS)
        asked = [Trial(tuple(right), targets, rating_weight=0.3 if recording.is_native else 1.0)]
        if recording.is_native or random.random() < 0.7:
            wrong = [
                (random.random() < 0.2 and trials.near_miss(word, random, in_sentence=True))
                or trials.without_ratings(own)
                for word, own in zip(words, right, strict=True)
            ]
            place = random.randint(0, len(wrong))
            for _ in range(random.choice((0, 1, 1, 2))):
                other = random.choice(random.choice(self._learners).words).phones
                wrong.insert(place, trials.unsaid(other))
            asked.append(Trial(tuple(wrong)))
        margins = (1, 2) if recording.is_native else (random.uniform(5, 20), random.uniform(5, 20))
        return replace(self._cut(recording, words, margins, asked, random), alone=False)

    def _cut(
        self,
        recording: Recording,
        words: Sequence[Word],
        margins: tuple[float, float],
        asked: list[Trial],
        random: Random,
    ) -> _Take:
        samples = self._surroundings.workspace.samples(recording.samples)
        start = max(0, int((words[0].edges[0] - margins[0]) * HOP))
        samples = faded(samples[start : int((words[-1].edges[-1] + margins[1]) * HOP)])
        speed = random.choice(
            (0.85, 0.92, 1, 1, 1.08, 1.16, 1.25) if recording.is_native else (0.88, 0.94, 1, 1, 1.06, 1.13)
        )
        samples = samples if speed == 1 else faster(samples, speed)
        classes = np.full(len(samples) // HOP, SILENCE)
        for word in words:
            edges = np.maximum(0, np.round((np.array(word.edges) - start / HOP) / speed).astype(int))
            ratings = word.source.phone_ratings or (2.0,) * len(word.phones)
            for phone, rating, first, last in zip(word.phones, ratings, edges, edges[1:], strict=False):
                classes[first:last] = class_of(phone) if rating >= 1.6 and word.source.rating >= 6 else SOME_PHONE
        return _Take(samples[: len(classes) * HOP], classes, asked)

    def _rendered(self, take: _Take, frames: int, random: Random) -> tuple[FloatArray, IntArray]:
        """The take somewhere in that many frames, perhaps with something else beside it, and its frames' classes."""
        length = FRAMES_EACH * int(frames / take.slowing / FRAMES_EACH + 1) if take.slowing != 1 else frames
        spare, loudness = length - len(take.classes), level(take.samples)
        lead = (
            spare - random.randint(2, 6)
            if spare > 30 and random.random() < 0.4
            else round(spare * random.betavariate(2, 2))
        )
        samples, classes = np.zeros(length * HOP, np.float32), np.full(length, SILENCE)
        samples[lead * HOP : lead * HOP + len(take.samples)] = take.samples
        classes[lead : lead + len(take.classes)] = take.classes

        def mix(sound: FloatArray, end: int) -> None:
            """Add it so that it ends at that sample, as far as it fits."""
            first, last = max(0, end - len(sound)), min(len(samples), max(0, end))
            samples[first:last] += sound[len(sound) - (end - first) :][: max(0, last - first)]

        chance = random.random()
        if take.alone and lead > 28 and self._fillers:
            filler = self._plain(random.choice(self._fillers), random)
            mix(scaled(filler, loudness, random.uniform(-9, 0)), (lead - random.randint(8, 16)) * HOP)
        elif chance < 0.1:
            sound = click_or_breath(random)
            before, after = (
                (lead - random.randint(6, 20)) * HOP,
                (lead + len(take.classes) + random.randint(16, 24)) * HOP + len(sound),
            )
            mix(sound * np.float32(loudness * random.uniform(0.05, 0.6) / 2), random.choice((before, before, after)))
        elif chance < 0.18:
            neighbour = self._plain(self._native_words.draw(1, random)[0], random)
            neighbour = scaled(self._surroundings.in_room(neighbour, random), loudness, random.uniform(-24, -13))
            mix(neighbour, random.randint(len(neighbour) // 2, len(samples) + len(neighbour) // 2))
        spectrum = recorded(self._surroundings.heard(samples, random), frames, random)
        centres = (np.arange(frames // FRAMES_EACH) + 0.45) * FRAMES_EACH * length / frames
        return spectrum, classes[centres.astype(int)]

    def _plain(self, found: WordAt, random: Random) -> FloatArray:
        return self._cut(found[0], [found[1]], (1, 1), [], random).samples

    def _not_speech(self, frames: int, random: Random) -> tuple[FloatArray, IntArray]:
        around = self._surroundings
        if random.random() < 0.25:
            samples = around.in_room(around.chatter(frames * HOP, random.randint(5, 9), random), random)
        else:
            samples = around.not_speech(frames * HOP, random)
        return recorded(samples, frames, random), np.full(frames // FRAMES_EACH, SILENCE)
