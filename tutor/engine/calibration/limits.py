"""What each rank means, as bounds on the rank that the ranker's score maps to. They work on one take or on columns."""

from typing import NamedTuple

import numpy as np

from tutor.engine.assessment import LOWEST_RANK, OTHER_WORD_RANK, PASS_RANK, TOP_RANK
from tutor.engine.calibration.record import HELD_RANK, VerdictThresholds
from tutor.engine.calibration.segmentation import Bounds
from tutor.engine.evidence import PhoneEvidence, WordEvidence
from tutor.units import FloatArray, IntArray

_NOTICED = 0.05  # of a text's words; in a sentence that is any one of them
_MOST_FAILED = 1 / 3


class WordLimits(NamedTuple):
    """What bounds a word's rank, before any calibration."""

    slip: float = 0.0
    """The probability of a wrong, missing or added sound, or of the wrong stress."""
    doubt: float = 0.0
    """Of that, or of a sound that no native speaker would make."""
    lowest: float = LOWEST_RANK
    highest: float = TOP_RANK
    content: float = False
    """It is no function word."""


def word_limits(word: WordEvidence) -> WordLimits:
    """Single sounds do not count against a guessed pronunciation, since the guess may be what is wrong."""
    slip = doubt = word.wrong_probability
    if not word.guessed:
        extras = (extra.probability for extra in word.extra_sounds)
        slip = max(slip, word.wrong_stress_probability or 0.0, *(p.wrong_probability for p in word.phones), *extras)
        doubt = max(slip, *(phone.foreign_probability for phone in word.phones))
    poor = sum(map(is_poor, word.phones))
    if word.other_probability is None or poor > max(1, len(word.phones) / 2):
        lowest = LOWEST_RANK
    else:
        lowest = OTHER_WORD_RANK if poor > 1 else HELD_RANK
    if word.skipped or word.is_another:
        highest = LOWEST_RANK if word.skipped else OTHER_WORD_RANK
    else:
        highest = TOP_RANK if rival_heard(word) is None else HELD_RANK
    return WordLimits(slip, doubt, lowest, highest, not word.minor)


def is_poor(phone: PhoneEvidence) -> bool:
    """Likelier wrong than right, by either measure."""
    return phone.wrong_probability >= 0.5 or phone.score < 50


def rival_heard(word: WordEvidence) -> str | None:
    """The `contrast` word that is likelier than the prompt, if any."""
    rival = max(word.rivals, key=word.rivals.__getitem__, default=None)
    return rival if rival is not None and word.rivals[rival] > 0.5 else None


def word_bounds(limits: FloatArray, thresholds: VerdictThresholds) -> Bounds:
    """From `WordLimits` along the first axis."""
    slip, doubt, lowest, highest, _ = limits
    held = np.where(slip >= thresholds.wrong, thresholds.held, TOP_RANK - (doubt >= thresholds.doubtful))
    highest = np.minimum(highest, held).astype(int)
    return np.minimum(lowest, highest).astype(int), highest


def sentence_bounds(ranks: IntArray, content: FloatArray, owners: IntArray, sentences: int) -> Bounds:
    """From its words' ranks, whether each is a content word, and the index of each one's sentence.

    A sentence fails if a content word is lost or many words fail, and only ever with a word that fails.
    """

    def share(chosen: IntArray | FloatArray, among: FloatArray | None = None) -> FloatArray:
        shares: FloatArray = np.bincount(owners, chosen, sentences) / np.bincount(owners, among, sentences).clip(1)
        return shares

    failed, lost = share(1 * (ranks < PASS_RANK)), 1 * (ranks <= OTHER_WORD_RANK)
    highest = np.select(
        [
            share(lost) > 0.5,
            (failed > _MOST_FAILED) | (share(lost * content, content) > _NOTICED),
            failed > _NOTICED,
        ],
        [OTHER_WORD_RANK, HELD_RANK, PASS_RANK],
        TOP_RANK,
    )
    worst = np.where(np.bincount(owners, minlength=sentences), PASS_RANK, LOWEST_RANK)
    np.minimum.at(worst, owners, ranks)
    return np.minimum(worst, highest), highest
