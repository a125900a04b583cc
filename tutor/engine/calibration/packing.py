"""Evidence as the bytes that an attempt stores.

A version byte, a 16-bit length and that much JSON (model, whether a sentence, feature names); a 16-bit count and that
many `take_rows` as doubles, which are all that the rating queue reads; then the evidence as deflated JSON, in which a
later version may add optional fields.
"""

import struct
import zlib
from collections import defaultdict
from collections.abc import Sequence

import msgspec
import numpy as np

from tutor.engine.calibration import first_format
from tutor.engine.calibration.limits import WordLimits
from tutor.engine.calibration.record import CalibrationError
from tutor.engine.calibration.takes import TakeTable, is_sentence, ranker_features, take_rows
from tutor.engine.evidence import Evidence

FORMAT = 2
_PREFIX, _COUNT = struct.Struct("<BH"), struct.Struct("<H")
_LAYOUT = tuple[str, bool, list[str]]
_JSON = msgspec.json.Encoder(enc_hook=lambda number: number.item())
_DAMAGE = (ValueError, TypeError, struct.error, zlib.error, msgspec.DecodeError)


def pack(evidence: Evidence) -> bytes:
    names = list(ranker_features(evidence))
    layout, rows = _JSON.encode([evidence.model, is_sentence(evidence), names]), take_rows(evidence, names)
    numbers = _COUNT.pack(len(rows)) + np.array(rows, "<f8").tobytes()
    return _PREFIX.pack(FORMAT, len(layout)) + layout + numbers + zlib.compress(_JSON.encode(evidence), 9)


def unpack(packed: bytes) -> Evidence:
    try:
        head = _head(packed)
        model, sentence, names = _layout(head)
        if head[0] == first_format.FORMAT:
            return first_format.unpack(packed[len(head) :], model, sentence, names)
        return msgspec.json.decode(zlib.decompress(packed[_rows(packed, head, names).stop :]), type=Evidence)
    except _DAMAGE as error:
        raise CalibrationError("The stored measurements of an attempt are damaged.") from error


def packed_tables(attempts: Sequence[bytes]) -> list[tuple[list[int], TakeTable]]:
    """The attempts in columns, without unpacking them: a table for each model and kind, with its rows' indices."""
    groups, tables = defaultdict(list), []
    try:
        for index, packed in enumerate(attempts):
            groups[_head(packed)].append(index)
        for head, indices in groups.items():
            model, sentence, names = _layout(head)
            if head[0] == first_format.FORMAT:
                names, rows = first_format.take_rows([attempts[index][len(head) :] for index in indices], names)
                counts = np.ones(len(indices), int)
            else:
                parts = [attempts[index][_rows(attempts[index], head, names)] for index in indices]
                rows = np.frombuffer(b"".join(parts), "<f8").reshape(-1, len(WordLimits._fields) + len(names))
                counts = np.array([*map(len, parts)]) // rows.strides[0]
            tables.append((indices, TakeTable.from_rows(model, sentence, names, rows, counts)))
    except (*_DAMAGE, IndexError) as error:
        raise CalibrationError("The stored measurements of an attempt are damaged.") from error
    return tables


def _head(packed: bytes) -> bytes:
    version, length = _PREFIX.unpack_from(packed)
    if version > FORMAT:
        raise CalibrationError("This attempt was stored by a newer version of the tutor. Please update.")
    return packed[: _PREFIX.size + length]


def _layout(head: bytes) -> _LAYOUT:
    return msgspec.json.decode(head[_PREFIX.size :], type=_LAYOUT)


def _rows(packed: bytes, head: bytes, names: Sequence[str]) -> slice:
    (count,), start = _COUNT.unpack_from(packed, len(head)), len(head) + _COUNT.size
    end = start + 8 * count * (len(WordLimits._fields) + len(names))
    if not count or end > len(packed):
        raise ValueError("its rows are incomplete")
    return slice(start, end)
