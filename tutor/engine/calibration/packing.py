"""Evidence as the bytes that an attempt stores.

Format 1 is a version byte, a 16-bit length and that much JSON (model, whether a sentence, feature names); then doubles
(slip probability, highest rank, features), which are all that the rating queue reads; then the rest as deflated JSON.
"""

import json
import struct
import zlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from tutor.engine.calibration.record import CalibrationError
from tutor.engine.calibration.takes import SCORE, Features, TakeTable, is_sentence, limits
from tutor.engine.evidence import PAPER_FEATURES, Evidence, ExtraSound, PhoneEvidence, WordEvidence

FORMAT = 1
_PREFIX = struct.Struct("<BH")
_LIMITS_AND_SCORE = 3


def pack(evidence: Evidence) -> bytes:
    """What decides a rank or a verdict is kept exactly; times and the phones' features, to five digits."""
    sentence = is_sentence(evidence)
    rated = evidence if sentence else evidence.words[0]
    layout = _json([evidence.model, sentence, list(rated.features)])
    numbers = np.array([*limits(evidence), rated.score, *rated.features.values()], dtype="<f8")
    words = [_word_row(word, word.features if sentence else None) for word in evidence.words]
    rest = [evidence.score, None if sentence else dict(evidence.features), evidence.fluency, evidence.prosody, words]
    return _PREFIX.pack(FORMAT, len(layout)) + layout + numbers.tobytes() + zlib.compress(_json(rest), 9)


def unpack(packed: bytes) -> Evidence:
    try:
        head = _head(packed)
        model, _, names = json.loads(head[_PREFIX.size :])
        numbers = np.frombuffer(packed, "<f8", _LIMITS_AND_SCORE + len(names), len(head))
        ranked = dict(zip(names, numbers[_LIMITS_AND_SCORE:].tolist(), strict=True))
        score, features, fluency, prosody, words = json.loads(zlib.decompress(packed[len(head) + numbers.nbytes :]))
        return Evidence(
            model,
            tuple(_word(row, ranked) for row in words),
            score,
            ranked if features is None else features,
            fluency,
            prosody,
        )
    except (ValueError, TypeError, struct.error, zlib.error) as error:
        raise CalibrationError("The stored measurements of an attempt are damaged.") from error


def packed_tables(attempts: Sequence[bytes]) -> list[tuple[list[int], TakeTable]]:
    """The attempts in columns, without unpacking them: a table for each model and kind, with its rows' indices."""
    groups, tables = defaultdict(list), []
    try:
        for index, packed in enumerate(attempts):
            groups[_head(packed)].append(index)
        for head, indices in groups.items():
            model, sentence, names = json.loads(head[_PREFIX.size :])
            span = slice(len(head), len(head) + 8 * (_LIMITS_AND_SCORE + len(names)))
            numbers = np.frombuffer(b"".join([attempts[index][span] for index in indices]), "<f8")
            slips, highest, *values = numbers.reshape(len(indices), -1).T
            columns = Features(zip([SCORE, *names], values, strict=True))
            tables.append((indices, TakeTable(model, sentence, columns, slips, highest.astype(int))))
    except (ValueError, TypeError, struct.error) as error:
        raise CalibrationError("The stored measurements of an attempt are damaged.") from error
    return tables


def _head(packed: bytes) -> bytes:
    version, length = _PREFIX.unpack_from(packed)
    if version != FORMAT:
        raise CalibrationError("This attempt was stored by a newer version of the tutor. Please update.")
    return packed[: _PREFIX.size + length]


def _json(value: Any) -> bytes:
    return json.dumps(value, separators=(",", ":"), default=lambda number: number.item()).encode()


def _short(number: float) -> float:
    return float(f"{number:.5g}")


def _word_row(word: WordEvidence, features: Mapping[str, float] | None) -> list[Any]:
    return [
        word.text,
        [_phone_row(phone) for phone in word.phones],
        word.score,
        None if features is None else dict(features),
        word.wrong_probability,
        [[e.phone, e.before, _short(e.start), _short(e.end), e.probability] for e in word.extra_sounds],
        word.wrong_stress_probability,
        word.skipped,
        word.guessed,
        dict(word.rivals),
    ]


def _word(row: list[Any], ranked: Mapping[str, float]) -> WordEvidence:
    text, phones, score, features, wrong, extras, *rest = row
    extra_sounds = tuple(ExtraSound(*extra) for extra in extras)
    features = ranked if features is None else features
    return WordEvidence(text, tuple(map(_phone, phones)), score, features, wrong, extra_sounds, *rest)


def _phone_row(phone: PhoneEvidence) -> list[Any]:
    features = {name: _short(value) for name, value in phone.features.items()}
    return [
        phone.phone,
        _short(phone.start),
        _short(phone.end),
        phone.score,
        list(features.values()) if tuple(features) == PAPER_FEATURES else features,
        phone.wrong_probability,
        phone.heard,
        phone.absent,
    ]


def _phone(row: list[Any]) -> PhoneEvidence:
    phone, start, end, score, features, *rest = row
    named = dict(zip(PAPER_FEATURES, features, strict=True)) if isinstance(features, list) else features
    return PhoneEvidence(phone, start, end, score, named, *rest)
