"""Keeping a take, and finding it again."""

import datetime
import time
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import msgspec

from tutor.audio.clip import LONGEST_RECORDING, Clip
from tutor.audio.decoding import decode_clip, encode_opus
from tutor.classroom.errors import ClassError
from tutor.classroom.events import EVIDENCE, RECORDING, Kind, new_id
from tutor.classroom.marks import Marks, assessment_from, marks_of
from tutor.classroom.records import Attempt, Entry, Rating, text_key
from tutor.classroom.store import log
from tutor.classroom.store.classfile import ClassFile, json_text
from tutor.classroom.teaching.roster import require_pupil
from tutor.classroom.teaching.standards import standard_for
from tutor.engine.assessment import Assessment
from tutor.engine.calibration import Calibration, CalibrationError
from tutor.engine.calibration.packing import pack, packed_tables, unpack
from tutor.language.phones import Phone, bare

KILOBITS = 20.0
_COLUMNS = """id, pupil, entry, made_at, rank, machine_rank, teacher_rank, rating, disputed, assignment, has_recording,
              guessed, model"""
_ENTRY = msgspec.json.Decoder(Entry)
_UNRATED = Rating()


def judge_for(room: ClassFile, pupil_id: str, assessment: Assessment) -> Assessment:
    """A scorer's result by the class's calibration, and this pupil's strictness and excused sounds."""
    evidence = assessment.evidence
    standard = evidence and standard_for(room, pupil_id, evidence.model)
    return standard.judge(evidence, assessment.text) if evidence and standard else assessment


def save_attempt(
    room: ClassFile, pupil_id: str, entry: Entry, assessment: Assessment, clip: Clip, assignment: str | None = None
) -> Attempt:
    """Keep a take as `judge_for` judged it. It is on the disk when this returns."""
    change = attempt_change(pupil_id, entry, assessment, encode_opus(clip, kilobits=KILOBITS), assignment)
    with room.writing():
        require_pupil(room, pupil_id)
        log.write(room, change)
        return attempt(room, change.id)


def attempt_change(
    pupil_id: str, entry: Entry, assessment: Assessment, opus: bytes, assignment: str | None = None, id: str = ""
) -> log.Change:
    if assessment.evidence is None or assessment.rank is None:
        raise ClassError("A take that could not be judged is not kept.")
    attempt_id = id or new_id()
    fields = {
        "entry": {name: value for name, value in vars(entry).items() if value},
        "marks": marks_of(assessment),
        "made_at": round(time.time(), 1),
        "assignment": assignment,
    }
    attachments = {RECORDING: opus, EVIDENCE: pack(assessment.evidence)}
    return log.Change(Kind.ATTEMPT, attempt_id, fields, pupil_id, attachments, attempt_id)


def attempts(
    room: ClassFile,
    pupil: str | None = None,
    *,
    text: str | None = None,
    sound: Phone | None = None,
    assignment: str | None = None,
    limit: int | None = None,
) -> list[Attempt]:
    """Newest first. With `sound`, the takes that count toward its mastery."""
    filters = {
        "pupil = ?": pupil,
        "key = ?": text and text_key(text),
        "instr(replace(sounds, ':', ' :'), ?)": sound and f" {bare(sound)} ",
        "assignment = ?": assignment,
    }
    given = {condition: value for condition, value in filters.items() if value is not None}
    return select_attempts(room, " AND ".join(given) or "1", *given.values(), limit=limit)


def select_attempts(room: ClassFile, condition: str, *values: object, limit: int | None = None) -> list[Attempt]:
    query = f"SELECT {_COLUMNS} FROM attempts WHERE {condition} ORDER BY counter DESC, id DESC LIMIT ?"
    return [_attempt(*row) for row in room.rows(query, *values, -1 if limit is None else limit)]


def attempts_by_id(room: ClassFile, ids: list[str]) -> list[Attempt]:
    """In the order given, without any that are gone."""
    found = select_attempts(room, "id IN (SELECT value FROM json_each(?))", json_text(ids))
    by_id = {one.id: one for one in found}
    return [by_id[one] for one in ids if one in by_id]


def attempt(room: ClassFile, attempt_id: str) -> Attempt:
    if not (found := select_attempts(room, "id = ?", attempt_id)):
        raise ClassError("This attempt is no longer in the class.")
    return found[0]


def packed_evidence(room: ClassFile, ids: Iterable[str]) -> dict[str, bytes]:
    """By attempt, in the order given, for those whose evidence is on this machine."""
    query = """SELECT attempts.id, data FROM json_each(?) CROSS JOIN attempts ON attempts.id = value
               CROSS JOIN attachments ON event = evidence AND name = ?"""
    return dict(room.rows(query, json_text(list(ids)), EVIDENCE))


def judgeable_evidence(room: ClassFile, ids: Iterable[str], calibration: Calibration) -> dict[str, bytes]:
    """The same, without evidence that claims the calibration's model but lacks a feature of it."""
    packed = packed_evidence(room, ids)
    order = list(packed)
    for indices, table in packed_tables(list(packed.values())):
        try:
            if table.model == calibration.model:
                table.scores(calibration)
        except CalibrationError:
            for index in indices:
                del packed[order[index]]
    return packed


def assessment_of(room: ClassFile, attempt_id: str) -> Assessment | None:
    """The take's sounds and times, under the teacher's rank if rated. None where only its rank reached this machine."""
    query = (
        "SELECT entry, rank, marks, data FROM attempts JOIN attachments ON event = evidence AND name = ? WHERE id = ?"
    )
    for entry, rank, marks, packed in room.rows(query, EVIDENCE, attempt_id):
        shown = assessment_from(msgspec.json.decode(marks, type=Marks), unpack(packed), _ENTRY.decode(entry).text)
        words = (replace(shown.words[0], rank=rank),) if len(shown.words) == 1 else shown.words
        return replace(shown, rank=rank, words=words)
    return None


def recording(room: ClassFile, attempt_id: str) -> Clip | None:
    """For the teacher's screens. None once it has expired."""
    room.require_teacher()
    return _decoded(room, attempt_id)


def own_recording(room: ClassFile, pupil_id: str, attempt_id: str) -> Clip | None:
    """For a pupil's screens, which get None for anyone else's."""
    own = room.value("SELECT 1 FROM attempts WHERE id = ? AND pupil = ?", attempt_id, pupil_id)
    return _decoded(room, attempt_id) if own else None


def dispute(room: ClassFile, pupil_id: str, attempt_id: str) -> None:
    """Ask the teacher to listen: the take goes to the front of the rating queue."""
    if attempt(room, attempt_id).pupil != pupil_id:
        raise ClassError("Only your own takes can be sent to the teacher.")
    log.write(room, log.Change(Kind.DISPUTE, attempt_id, {}, pupil_id))


def feedback(room: ClassFile, pupil_id: str) -> list[Attempt]:
    """The pupil's takes that the teacher rated, marked or commented on, newest first."""
    return select_attempts(room, "pupil = ? AND rating IS NOT NULL", pupil_id)


def _decoded(room: ClassFile, attempt_id: str) -> Clip | None:
    data = room.attachment(attempt_id, RECORDING)
    return decode_clip(data, longest=LONGEST_RECORDING + 1) if data else None


def _attempt(
    id: str, pupil: str, entry: str, made_at: float, rank: int, machine: int, teacher: int | None, *rest: Any
) -> Attempt:
    rated, disputed, assignment, recorded, guessed, model = rest
    rating = msgspec.json.decode(rated, type=Rating) if rated else _UNRATED
    when = datetime.datetime.fromtimestamp(made_at)
    return Attempt(
        id, pupil, _ENTRY.decode(entry), when, rank, machine, teacher, rating.comment, rating.phone,
        bool(disputed), assignment, bool(recorded), bool(guessed), model,
    )  # fmt: skip
