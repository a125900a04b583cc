"""A trial is a prompt to hold against a clip, with what the rater should say of it. One clip serves several trials."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from random import Random

import numpy as np

from tutor.engine.neural.listener import FRAMES_EACH, SILENCE, class_of
from tutor.engine.neural.rater import OfPhone, OfWord
from tutor.language.phones import Pronunciation, bare, is_vowel, stress_of, without_stress
from tutor.training.aligned import Word, accepted, is_alike
from tutor.training.neural.falsifying import NearMiss, falsify, has_faint_ending, taught_slip
from tutor.training.neural.synthetic import meant
from tutor.units import FloatArray

UNKNOWN = float("nan")
FALSIFIABLE = 9.2
_RIGHT_PHONE, _ACCENTED_PHONE, _WRONG_PHONE = 1.8, 1.4, 0.7
RIGHT_WORD, _SAME_WORD, _WRONG_WORD, _OTHER_WORD = 8.0, 5.5, 4.5, 2.5
# What the experts' rubric gives, from 0 to 1.
_WITH_A_SLIP, _ANOTHER_WORD = 0.6, 0.2

HEARD = len(OfPhone)
"""The column of `Variant.phone_targets` after the rater's own: the class of what was said instead."""


@dataclass(frozen=True)
class Variant:
    phones: Pronunciation
    phone_targets: FloatArray
    word_targets: FloatArray
    """Their columns are `OfPhone` and `OfWord`."""


TrialWord = tuple[Variant, ...]
"""The aligner chooses among these, as it does in use."""


@dataclass(frozen=True)
class Trial:
    words: tuple[TrialWord, ...]
    sentence_targets: tuple[float, ...] | None = None
    rating_weight: float = 1.0
    caution: float = 1.0
    """The weight of the outputs that say something else was said."""
    native: bool = False
    clean: bool = False
    """The take is known to hold no speech but its words and what was spliced in."""
    unprompted: tuple[int, ...] = ()
    """Those of the take's words that this prompt lacks."""
    speech: bool = True


def no_targets(phones: int) -> tuple[FloatArray, FloatArray]:
    return np.full((phones, HEARD + 1), UNKNOWN), np.full(len(OfWord), UNKNOWN)


def as_said(word: Word) -> TrialWord:
    """Prompted with the phones that the corpus or the aligner gave."""
    return (_rated(word, word.phones, range(len(word.phones))),)


def as_spelt(word: Word, *, in_sentence: bool) -> TrialWord:
    """Prompted as users do, with every accepted variant of its spelling."""
    variants = accepted(word.source.text, in_sentence=in_sentence)
    return tuple(_rated(word, phones, _matched(word.phones, phones)) for phones in variants) or as_said(word)


def near_miss(word: Word, random: Random, *, in_sentence: bool = False) -> TrialWord | None:
    """Prompted with one sound changed; None for a word that was not said well enough to be sure."""
    if word.source.rating < FALSIFIABLE or _is_squeezed(word):
        return None
    if (intended := meant(word.source)) and random.random() < 0.6:
        return (_falsified(word, NearMiss(intended, _matched(word.phones, intended))),)
    right = {without_stress(phones) for phones in accepted(word.source.text, in_sentence=in_sentence)}
    for _ in range(5):
        miss = (
            random.random() < (0.7 if has_faint_ending(word.phones) else 0.2) and taught_slip(word.phones, random)
        ) or falsify(word.phones, random)
        if miss and without_stress(miss.phones) not in right:
            return (_falsified(word, miss),)
    return None


def another_word(word: Word, other: Word) -> TrialWord | None:
    """Prompted as a word that shares at most half of its sounds."""
    said = without_stress(word.phones)
    variants = accepted(other.source.text, in_sentence=False) or (other.phones,)
    if any(is_alike(said, phones) for phones in variants):
        return None
    found = []
    for phones in variants:
        targets, whole = no_targets(len(phones))
        lacking = [bare(phone) not in said for phone in phones]
        targets[lacking, OfPhone.WRONG], targets[lacking, OfPhone.RATING] = 1, 0
        whole[: OfWord.STRAY] = _ANOTHER_WORD, 1, 1, 0
        found.append(Variant(phones, targets, whole))
    return tuple(found)


def unsaid(word: Word) -> TrialWord:
    """A word that the sentence does not have."""
    found = []
    for phones in accepted(word.source.text, in_sentence=True) or (word.phones,):
        targets, whole = no_targets(len(phones))
        targets[:, [OfPhone.RATING, OfPhone.WRONG, HEARD]] = 0, 1, SILENCE
        whole[: OfWord.STRAY] = 0, 1, 1, 1
        found.append(Variant(phones, targets, whole))
    return tuple(found)


def is_unsaid(word: TrialWord) -> bool:
    return bool(word[0].word_targets[OfWord.UNSAID] == 1)


def unheard(word: Word) -> TrialWord:
    """Prompted to a sound that is not speech."""
    targets, whole = no_targets(len(word.phones))
    targets[:, [OfPhone.RATING, OfPhone.WRONG]] = 0, 1
    whole[: OfWord.UNSAID] = 0, 1, 1
    return (Variant(word.phones, targets, whole),)


def without_ratings(word: TrialWord) -> TrialWord:
    """Beside a falsified word nobody knows what the experts would have given."""
    unrated = [Variant(each.phones, each.phone_targets.copy(), each.word_targets.copy()) for each in word]
    for variant in unrated:
        variant.phone_targets[:, OfPhone.RATING] = variant.word_targets[OfWord.RATING] = UNKNOWN
    return tuple(unrated)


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
    targets, whole = no_targets(len(phones))
    targets[:, OfPhone.RATING], whole[OfWord.RATING] = ratings / 2, rating / 10
    if rating >= _SAME_WORD:
        whole[[OfWord.OTHER, OfWord.UNSAID]] = 0
    if rating < _OTHER_WORD:
        whole[OfWord.OTHER] = 1
    if rating >= RIGHT_WORD and _is_squeezed(word):
        return Variant(phones, targets, whole)
    targets[ratings >= _RIGHT_PHONE, OfPhone.WRONG] = 0
    targets[ratings < _WRONG_PHONE, OfPhone.WRONG] = 1
    targets[ratings < _ACCENTED_PHONE, OfPhone.FOREIGN] = 1
    if rating == 10:
        targets[:, [OfPhone.WRONG, OfPhone.FOREIGN]] = 0
    if rating >= RIGHT_WORD:
        targets[:, OfPhone.ADDED_BEFORE] = targets[-1, OfPhone.ADDED_AFTER] = 0
    vowels = [index for index, phone in enumerate(phones) if is_vowel(phone)]
    stressed = _stressed_syllable(word)
    if rating >= FALSIFIABLE and stressed is not None and len(vowels) == sum(map(is_vowel, word.phones)):
        targets[vowels, OfPhone.STRESSED] = np.arange(len(vowels)) == stressed
    whole[OfWord.WRONG] = 0 if rating >= RIGHT_WORD else 1 if rating < _WRONG_WORD else UNKNOWN
    return Variant(phones, targets, whole)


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
    entries = accepted(word.source.text, in_sentence=False) or (word.phones,)
    patterns = [[stress_of(phone) for phone in entry if is_vowel(phone)] for entry in entries]
    found = {i for pattern in patterns if len(pattern) == syllables for i, stress in enumerate(pattern) if stress == 1}
    return found.pop() if syllables > 1 and len(found) == 1 else None


def _falsified(word: Word, miss: NearMiss) -> Variant:
    targets, whole = no_targets(len(miss.phones))
    ratings, judged = _phone_ratings(word, miss.sources), [OfPhone.RATING, OfPhone.WRONG, OfPhone.FOREIGN, HEARD]
    targets[ratings >= _RIGHT_PHONE, OfPhone.WRONG] = targets[ratings == 2, OfPhone.FOREIGN] = 0
    targets[:, OfPhone.RATING], targets[:, OfPhone.ADDED_BEFORE] = ratings / 2, 0
    expected = 0
    for index, (phone, source) in enumerate(zip(miss.phones, miss.sources, strict=True)):
        if source is None:
            targets[index, judged] = 0, 1, 1, SILENCE
            continue
        if bare(phone) != bare(word.phones[source]):
            targets[index, judged] = 0, 1, 1, class_of(word.phones[source])
        targets[index, OfPhone.ADDED_BEFORE] = source > expected
        expected = source + 1
    targets[-1, OfPhone.ADDED_AFTER] = expected < len(word.phones)
    one_sound = abs(len(miss.phones) - len(word.phones)) < 2
    whole[: OfWord.STRAY] = _WITH_A_SLIP, 1, 0 if one_sound else UNKNOWN, 0
    return Variant(miss.phones, targets, whole)
