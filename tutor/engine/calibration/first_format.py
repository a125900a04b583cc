"""Reading an attempt that was stored in format 1.

After its head come doubles (slip probability, highest rank, score, features), then the rest as deflated JSON arrays.
"""

import json
import zlib
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from tutor.engine.calibration.limits import WordLimits
from tutor.engine.calibration.takes import SCORE
from tutor.engine.evidence import PAPER_FEATURES, Evidence, ExtraSound, PhoneEvidence, WordEvidence
from tutor.units import FloatArray

FORMAT = 1
_BEFORE_FEATURES = 3


def unpack(body: bytes, model: str, sentence: bool, names: Sequence[str]) -> Evidence:
    numbers = np.frombuffer(body, "<f8", _BEFORE_FEATURES + len(names))
    ranked = dict(zip(names, numbers[_BEFORE_FEATURES:].tolist(), strict=True))
    score, features, fluency, prosody, words = json.loads(zlib.decompress(body[numbers.nbytes :]))
    return Evidence(
        model,
        tuple(_word(row, ranked) for row in words),
        score,
        ranked if features is None else features,
        fluency,
        prosody,
        highest_rank=int(numbers[1]) if sentence else None,
    )


def take_rows(bodies: Sequence[bytes], names: Sequence[str]) -> tuple[list[str], FloatArray]:
    """The names and the rows that the present format has for them."""
    size = 8 * (_BEFORE_FEATURES + len(names))
    slips, highest, *values = np.frombuffer(b"".join(body[:size] for body in bodies), "<f8").reshape(len(bodies), -1).T
    limits = np.broadcast_arrays(*WordLimits(slips, slips, highest=highest))
    return [SCORE, *names], np.array([*limits, *values]).T


def _word(row: list[Any], ranked: Mapping[str, float]) -> WordEvidence:
    text, phones, score, features, wrong, extras, *rest = row
    extra_sounds = tuple(ExtraSound(*extra) for extra in extras)
    features = ranked if features is None else features
    return WordEvidence(text, tuple(map(_phone, phones)), score, features, wrong, extra_sounds, *rest)


def _phone(row: list[Any]) -> PhoneEvidence:
    phone, start, end, score, features, *rest = row
    named = dict(zip(PAPER_FEATURES, features, strict=True)) if isinstance(features, list) else features
    return PhoneEvidence(phone, start, end, score, named, *rest)
