"""What one training step hears and is asked: sentences, words said alone, and sounds that are not speech."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, takewhile
from random import Random

import numpy as np

from tutor.audio.spectrum import HOP, level
from tutor.engine.neural.listener import FRAMES_EACH
from tutor.language.phones import bare
from tutor.training.aligned import Recording, Word
from tutor.training.augmenting import Surroundings, recorded, scaled
from tutor.training.corpora import SENTENCE_ASPECTS
from tutor.training.neural import takes, trials
from tutor.training.neural.falsifying import has_faint_ending
from tutor.training.neural.synthetic import FILLER, SPEAKER
from tutor.training.neural.takes import Take
from tutor.training.neural.trials import Trial, TrialWord
from tutor.units import FloatArray, IntArray

_LEARNER_SENTENCES, _NATIVE_SENTENCES = 8, 2
_LEARNER_WORDS, _ALONE_WORDS, _NATIVE_WORDS, _SYNTHETIC_WORDS = 38, 38, 6, 6
_WORDS_A_GROUP = 11
_LONGEST_SENTENCE, _LONGEST_WORD = 800, 150  # frames
MADE_UP_RATING = 0.04  # the weight of a rating that the rubric implies, beside the experts' own
_RARE = {"TH", "V", "JH", "ZH", "CH", "SH", "G", "Y", "UH", "UW", "OY", "AW"}
_PAUSE = 12  # frames

WordAt = tuple[Recording, Word]


@dataclass(frozen=True)
class Batch:
    groups: list[FloatArray]
    """Log-mel spectra shaped (clips, frames, bands)."""
    labels: IntArray
    """The class and the owner of the frames of all clips, end to end."""
    trials: list[list[Trial]]
    """For each clip."""


_Asked = tuple[Take, list[Trial]]


class _Pool:
    """Words to draw from, each with its own chance."""

    def __init__(self, words: Sequence[WordAt], weights: Sequence[float]) -> None:
        self.words, self._totals = words, list(accumulate(weights))

    def draw(self, count: int, random: Random) -> list[WordAt]:
        return random.choices(self.words, cum_weights=self._totals, k=count) if self.words else []


def _length(word: Word) -> int:
    return word.edges[-1] - word.edges[0]


def _emphasis(word: Word) -> float:
    """Poorly rated words are rare, so they are drawn more often, and their ratings weighted back down."""
    return 2.0 if word.source.rating < 8 else 1.0


def _caution(recording: Recording, word: Word) -> float:
    """Failing a learner's good word costs more than passing a slip."""
    return 2.5 if not recording.is_native and word.source.rating >= trials.FALSIFIABLE else 1.0


def _rarity(word: Word) -> float:
    if has_faint_ending(word.phones):
        return 4.0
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


def _speed(recording: Recording, random: Random) -> float:
    """Natives are all adults, so they are more often made smaller."""
    return random.choice((0.85, 0.92, 1, 1, 1, 1.08, 1.16) if recording.is_native else (0.88, 0.94, 1, 1, 1.06, 1.13))


class Batches:
    """A batch depends only on its seed, so a resumed run goes on as if never stopped."""

    def __init__(self, recordings: Sequence[Recording], surroundings: Surroundings) -> None:
        self._surroundings = surroundings
        single = [(r, r.words[0]) for r in recordings if r.is_native and len(r.words) == 1]
        single = [found for found in single if _length(found[1]) <= _LONGEST_WORD]
        synthetic = [found for found in single if found[0].utterance.speaker == SPEAKER]
        self._synthetic = _Pool(synthetic, [_rarity(word) for _, word in synthetic])
        self._fillers = [found for found in synthetic if found[1].source.text == FILLER]
        alone = [found for found in single if found[0].utterance.speaker != SPEAKER]
        # One speaker has most of these words, and many have only a few.
        counts = Counter(r.utterance.speaker for r, _ in alone)
        self._alone_words = _Pool(alone, [_rarity(w) * max(200, counts[r.utterance.speaker]) ** -0.5 for r, w in alone])
        self._natives = [r for r in recordings if r.is_native and len(r.words) > 1]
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
        chosen += self._alone_words.draw(_ALONE_WORDS, random)
        chosen += self._synthetic.draw(_SYNTHETIC_WORDS, random)
        words = sorted((self._word(*found, random) for found in chosen), key=lambda asked: asked[0].frames)
        groups = [words[start : start + _WORDS_A_GROUP] for start in range(0, len(words), _WORDS_A_GROUP)]
        groups += [self._sentences(random), self._sentences(random)]
        spectra, labels, asked = [], [], []
        for group in groups:
            longest = max(take.frames for take, _ in group)
            frames = FRAMES_EACH * int((longest + random.uniform(4, 12)) / FRAMES_EACH + 1)
            clips = [(*self._rendered(take, frames, random), own) for take, own in group]
            if random.random() < (0.6 if group[0][0].alone else 0.3):
                clips.append(self._not_speech(frames, random))
            spectra.append(np.stack([spectrum for spectrum, _, _ in clips]))
            labels += [own for _, own, _ in clips]
            asked += [own for _, _, own in clips]
        return Batch(spectra, np.concatenate(labels), asked)

    def _word(self, recording: Recording, word: Word, random: Random) -> _Asked:
        learner, alone = not recording.is_native, len(recording.words) == 1
        spelt = (learner or alone) and recording.utterance.speaker != SPEAKER and random.random() < 0.65
        right = trials.as_spelt(word, in_sentence=False) if spelt else trials.as_said(word)
        weight = 1 / _emphasis(word) if learner else 0.15
        asked = [Trial((right,), rating_weight=weight, caution=_caution(recording, word), native=not learner)]
        wrong = [trials.near_miss(word, random) for _ in range((random.random() < 0.7) if learner else 3)]
        if random.random() < 0.3:
            wrong.append(trials.another_word(word, self._any_word(random)))
        weight = 0 if learner else MADE_UP_RATING
        asked += [Trial((miss,), rating_weight=weight, native=not learner) for miss in wrong if miss]
        # Beside another word a wide margin would teach that a sound too many is fine. Beside a pause it keeps the
        # breath and the release with which a word said alone begins and ends.
        before, after = (
            random.uniform(2, _PAUSE - 2) if pause >= _PAUSE else random.uniform(0, 3)
            for pause in _pauses(recording, word)
        )
        margins = (random.uniform(5, 14), random.uniform(8, 26)) if alone else (before, after + 0.5)
        take = takes.cut(recording, [word], margins, _speed(recording, random), self._surroundings.workspace)
        chance = random.random()
        if chance < 0.02 and take.frames < 60:
            take = takes.with_repeat(take, 0, 0, random)
        elif chance < 0.04 and take.frames < 60:
            take, asked = takes.with_stray(take, 0, self._plain(self._stray(recording, random)), random), asked[:1]
        elif not (learner or alone) and chance > 0.4:
            take = replace(take, slowing=min(random.uniform(1, 1.7), max(1.0, 100 / take.frames)))
        return take, asked

    def _sentences(self, random: Random) -> list[_Asked]:
        """Learners' sentences of about one length, and a native stretch to match."""
        centre, reach = random.randrange(len(self._learners)), 40
        like = self._learners[max(0, centre - reach) : centre + reach]
        asked = [self._sentence(r, r.words, random) for r in random.choices(like, k=_LEARNER_SENTENCES // 2)]
        longest = max(take.frames for take, _ in asked)
        for native in random.choices(self._natives, k=_NATIVE_SENTENCES // 2):
            first = random.randrange(max(1, len(native.words) - 8))
            end = native.words[first].edges[0] + 0.8 * longest
            words = [*takewhile(lambda word: word.edges[-1] <= end and not word.guessed, native.words[first:])]  # noqa: B023
            asked += [self._sentence(native, words, random)] if len(words) > 1 else []
        return asked

    def _sentence(self, recording: Recording, words: Sequence[Word], random: Random) -> _Asked:
        native, spelt = recording.is_native, random.random() < 0.6
        right = [trials.as_spelt(word, in_sentence=True) if spelt else trials.as_said(word) for word in words]
        margins = (1, 2) if native else (random.uniform(5, 20), random.uniform(5, 20))
        whole = takes.cut(recording, words, margins, _speed(recording, random), self._surroundings.workspace)
        whole, chance, at = replace(whole, alone=False), random.random(), random.randrange(len(words))
        if chance < 0.12:
            take = takes.with_repeat(whole, max(0, at - random.choice((0, 0, 1, 1, 2, 4))), at, random)
        elif chance < 0.24:
            take = takes.with_stray(whole, at, self._plain(self._stray(recording, random)), random)
        elif chance < 0.3 and len(words[at].phones) > 2:
            sound = scaled(self._surroundings.sound(6000, random), level(whole.samples), random.uniform(-12, 0))
            take = takes.without_word(whole, at, random.choice((sound, sound[:0], np.zeros(4000, np.float32))))
            right[at] = trials.unsaid(words[at])
        else:
            take = whole
        ratings = tuple(recording.utterance.rating(aspect) / 10 for aspect in SENTENCE_ASPECTS)
        clean = min(word.source.rating for word in words) >= trials.RIGHT_WORD
        asked = [Trial(tuple(right), ratings if take is whole else None, 0.2 if native else 1.0, 1.5, native, clean)]
        # In a sentence the experts often hear a word that the listener misses, so made-up ratings count for less.
        for _ in range(3):
            prompt, unprompted = self._misread(words, right, random)
            asked.append(Trial(prompt, None, MADE_UP_RATING / 5, 1.0, native, clean, unprompted))
        return take, asked

    def _misread(
        self, words: Sequence[Word], right: Sequence[TrialWord], random: Random
    ) -> tuple[tuple[TrialWord, ...], tuple[int, ...]]:
        """A prompt of which the take is a misreading, and which of the take's words that prompt lacks."""
        prompt = [
            (random.random() < 0.15 and not trials.is_unsaid(own) and trials.near_miss(word, random, in_sentence=True))
            or trials.without_ratings(own)
            for word, own in zip(words, right, strict=True)
        ]
        chance, at, gap = random.random(), random.randrange(len(words)), random.randint(0, len(words))
        if chance < 0.45:
            for place in range(len(words)) if chance < 0.02 else {at, random.choice((at, at, gap - 1))}:
                other = not trials.is_unsaid(right[place]) and trials.another_word(words[place], self._any_word(random))
                prompt[place] = other or prompt[place]
        elif chance < 0.9:
            line = random.choice(self._learners if random.random() < 0.5 else self._natives).words
            first = random.randrange(len(line))
            unread = line[first : first + (random.randint(2, 8) if chance > 0.78 else 1)]
            # Beside its twin, nobody could say which of the two was left out.
            beside = {word.source.text for word in words[max(0, gap - len(unread)) : gap + len(unread)]}
            prompt[gap:gap] = [trials.unsaid(word) for word in unread if word.source.text not in beside]
        elif len(words[at].phones) > 2 and len(words) > 2:
            return (*prompt[:at], *prompt[at + 1 :]), (at,)
        return tuple(prompt), ()

    def _any_word(self, random: Random) -> Word:
        if random.random() < 0.3 and self._alone_words.words:
            return self._alone_words.draw(1, random)[0][1]
        return random.choice(random.choice(random.choice((self._learners, self._natives))).words)

    def _stray(self, recording: Recording, random: Random) -> WordAt:
        return (self._native_words if recording.is_native else self._learner_words).draw(1, random)[0]

    def _plain(self, found: WordAt) -> Take:
        return takes.cut(found[0], [found[1]], (1, 1), 1, self._surroundings.workspace)

    def _rendered(self, take: Take, frames: int, random: Random) -> tuple[FloatArray, IntArray]:
        neighbour = self._plain(self._native_words.draw(1, random)[0]).samples
        filler = self._plain(random.choice(self._fillers)).samples if self._fillers else None
        return takes.rendered(take, frames, self._surroundings, (neighbour, filler), random)

    def _not_speech(self, frames: int, random: Random) -> tuple[FloatArray, IntArray, list[Trial]]:
        around = self._surroundings
        if random.random() < 0.25:
            samples = around.in_room(around.chatter(frames * HOP, random.randint(3, 9), random), random)
        else:
            samples = around.not_speech(frames * HOP, random)

        def short_word() -> TrialWord:
            """Those are the ones that such a sound may pass for."""
            return trials.unheard(min((self._any_word(random) for _ in range(2)), key=lambda word: len(word.phones)))

        prompts = (tuple(short_word() for _ in range(count)) for count in (1, 1, 1, 3))
        asked = [Trial(prompt, rating_weight=MADE_UP_RATING, speech=False) for prompt in prompts]
        return recorded(samples, frames, random), takes.pause(frames // FRAMES_EACH).labels, asked
