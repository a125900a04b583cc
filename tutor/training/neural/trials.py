"""A trial is a prompt to hold against a clip, with what the rater should say of it. One clip serves several trials."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from random import Random

import numpy as np

from tutor.engine.neural.inputs import FRAMES_EACH, SILENCE, class_of
from tutor.language.dictionary import lookup
from tutor.language.phones import Pronunciation, bare, is_vowel, stress_of, without_stress
from tutor.language.variants import accepted_variants
from tutor.training.aligned import Word
from tutor.training.neural.falsifying import NearMiss, falsify
from tutor.training.neural.synthetic import meant
from tutor.units import FloatArray

UNKNOWN = float("nan")
FALSIFIABLE = 9.2
_RIGHT_PHONE, _WRONG_PHONE = 1.8, 0.7
_RIGHT_WORD, _WRONG_WORD = 8.0, 4.5

# The columns of `Variant.phone_targets`; the first five are the rater's own.
RATING, WRONG, ADDED_BEFORE, ADDED_AFTER, STRESSED, HEARD = range(6)


@dataclass(frozen=True)
class Variant:
    phones: Pronunciation
    phone_targets: FloatArray
    word_targets: tuple[float, float]
    """Its rating from 0 to 1, and whether something else was said."""


TrialWord = tuple[Variant, ...]
"""The aligner chooses among these, as it does in use."""


@dataclass(frozen=True)
class Trial:
    words: tuple[TrialWord, ...]
    sentence_targets: tuple[float, ...] | None = None
    rating_weight: float = 1.0
    caution: float = 1.0
    """The weight of the outputs that say something else was said."""


def as_said(word: Word) -> TrialWord:
    """Prompted with the phones that the corpus or the aligner gave."""
    return (_rated(word, word.phones, range(len(word.phones))),)


def as_spelt(word: Word, *, in_sentence: bool) -> TrialWord:
    """Prompted as users do, with every accepted variant of its spelling."""
    variants = _variants(word.source.text, in_sentence)
    return tuple(_rated(word, phones, _matched(word.phones, phones)) for phones in variants) or as_said(word)


def near_miss(word: Word, random: Random, *, in_sentence: bool = False) -> TrialWord | None:
    """Prompted with one sound changed; None for a word that was not said well enough to be sure."""
    if word.source.rating < FALSIFIABLE or _is_squeezed(word):
        return None
    if (intended := meant(word.source)) and random.random() < 0.6:
        return (_falsified(word, NearMiss(intended, _matched(word.phones, intended))),)
    accepted = {without_stress(phones) for phones in _variants(word.source.text, in_sentence)}
    for _ in range(5):
        miss = falsify(word.phones, random)
        if miss and without_stress(miss.phones) not in accepted:
            return (_falsified(word, miss),)
    return None


def another_word(word: Word, other: Word) -> TrialWord | None:
    phones = without_stress(other.phones)
    if SequenceMatcher(None, without_stress(word.phones), phones).ratio() > 0.5:
        return None
    targets = np.full((len(phones), 6), UNKNOWN)
    targets[[phone not in map(bare, word.phones) for phone in phones], WRONG] = 1
    return (Variant(other.phones, targets, (UNKNOWN, 1.0)),)


def unsaid(phones: Pronunciation) -> TrialWord:
    """A word that the sentence does not have."""
    targets = np.full((len(phones), 6), UNKNOWN)
    targets[:, WRONG], targets[:, HEARD] = 1, SILENCE
    return (Variant(phones, targets, (UNKNOWN, 1.0)),)


def without_ratings(word: TrialWord) -> TrialWord:
    """Beside a falsified word nobody knows what the experts would have given."""
    unrated = []
    for variant in word:
        targets = variant.phone_targets.copy()
        targets[:, RATING] = UNKNOWN
        unrated.append(Variant(variant.phones, targets, (UNKNOWN, variant.word_targets[1])))
    return tuple(unrated)


@lru_cache(maxsize=50_000)
def _variants(text: str, in_sentence: bool) -> tuple[Pronunciation, ...]:
    entries = lookup(text) if text else ()
    return accepted_variants(text.lower(), entries, in_sentence=in_sentence) if entries else ()


@lru_cache(maxsize=50_000)
def _matched(said: Pronunciation, prompted: Pronunciation) -> tuple[int | None, ...]:
    """For each prompted phone, the said one in the same place."""
    sources: list[int | None] = [None] * len(prompted)
    for _, first, last, start, end in SequenceMatcher(
        None, without_stress(said), without_stress(prompted)
    ).get_opcodes():
        for source, place in zip(range(first, last), range(start, end), strict=False):
            sources[place] = source
    return tuple(sources)


def _phone_ratings(word: Word, sources: Sequence[int | None]) -> FloatArray:
    ratings = word.source.phone_ratings or (2.0,) * len(word.phones)
    return np.array([UNKNOWN if source is None else ratings[source] for source in sources])


def _rated(word: Word, phones: Pronunciation, sources: Sequence[int | None]) -> Variant:
    ratings, rating = _phone_ratings(word, sources), word.source.rating
    targets = np.full((len(phones), 6), UNKNOWN)
    targets[:, RATING] = ratings / 2
    targets[ratings >= _RIGHT_PHONE, WRONG] = 0
    targets[ratings < _WRONG_PHONE, WRONG] = 1
    if rating >= _RIGHT_WORD:
        targets[:, ADDED_BEFORE] = targets[-1, ADDED_AFTER] = 0
    vowels = [index for index, phone in enumerate(phones) if is_vowel(phone)]
    stressed = _stressed_syllable(word)
    if rating >= FALSIFIABLE and stressed is not None and len(vowels) == sum(map(is_vowel, word.phones)):
        targets[vowels, STRESSED] = np.arange(len(vowels)) == stressed
    wrong = 0.0 if rating >= _RIGHT_WORD else 1.0 if rating < _WRONG_WORD else UNKNOWN
    if wrong == 0 and _is_squeezed(word):
        targets[:, WRONG:], wrong = UNKNOWN, UNKNOWN
    return Variant(phones, targets, (rating / 10, wrong))


def _is_squeezed(word: Word) -> bool:
    """The network found no room for its vowel or for two phones, so its edges are likely wrong.

    Calling such a word right would teach that sounds may be missing.
    """
    squeezed = [phone for phone, frames in zip(word.phones, np.diff(word.edges), strict=False) if frames <= FRAMES_EACH]
    return len(squeezed) > 1 or (
        len(word.phones) > 2 and any(is_vowel(phone) and bare(phone) != "AH" for phone in squeezed)
    )


def _stressed_syllable(word: Word) -> int | None:
    """None where there is no choice, or where the dictionary allows several."""
    syllables = sum(map(is_vowel, word.phones))
    entries = (lookup(word.source.text) if word.source.text else ()) or (word.phones,)
    patterns = [[stress_of(phone) for phone in entry if is_vowel(phone)] for entry in entries]
    found = {i for pattern in patterns if len(pattern) == syllables for i, stress in enumerate(pattern) if stress == 1}
    return found.pop() if syllables > 1 and len(found) == 1 else None


def _falsified(word: Word, miss: NearMiss) -> Variant:
    targets = np.full((len(miss.phones), 6), UNKNOWN)
    targets[_phone_ratings(word, miss.sources) >= _RIGHT_PHONE, WRONG] = 0
    targets[:, ADDED_BEFORE] = 0
    expected = 0
    for index, (phone, source) in enumerate(zip(miss.phones, miss.sources, strict=True)):
        if source is None:
            targets[index, [WRONG, HEARD]] = 1, SILENCE
            continue
        if bare(phone) != bare(word.phones[source]):
            targets[index, [WRONG, HEARD]] = 1, class_of(word.phones[source])
        targets[index, ADDED_BEFORE] = source > expected
        expected = source + 1
    targets[-1, ADDED_AFTER] = expected < len(word.phones)
    return Variant(miss.phones, targets, (UNKNOWN, 1.0))
