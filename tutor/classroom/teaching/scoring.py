"""Scoring recordings into a class: those made elsewhere, and stored ones after the model has changed."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from tutor.audio.decoding import encode_opus, read_clip
from tutor.classroom.errors import ClassError
from tutor.classroom.events import EVIDENCE, UNNAMED, Kind, Listed, listed_id, new_id
from tutor.classroom.marks import marks_of
from tutor.classroom.records import Assignment, Attempt, Entry, name_key, text_key
from tutor.classroom.store import attempt_rows, log
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.assignments import assigned_lessons, wants_a_try
from tutor.classroom.teaching.attempts import KILOBITS, attempt, attempt_change, judge_for, recording
from tutor.classroom.teaching.numbers import may_be_a_number
from tutor.classroom.teaching.roster import find_pupil, pupils
from tutor.classroom.teaching.standards import assigned_tests
from tutor.engine.assessment import Assessment, Status
from tutor.engine.batch import ScorerChoice, map_rows, score_row
from tutor.engine.calibration.packing import pack
from tutor.engine.lists import ListRow
from tutor.errors import UnreadableAudioError

if TYPE_CHECKING:
    from tutor.engine.scorer import Scorer


class Recorded(NamedTuple):
    row: ListRow
    assessment: Assessment
    repeat: bool
    """The class already had it, so nothing was added."""


def record_list(
    room: ClassFile, rows: Sequence[ListRow], choice: ScorerChoice | None = None, jobs: int | None = None
) -> Iterator[Recorded]:
    """Score each row, and keep it as an attempt by its `pupil`. A bad row gets its error and the rest go on.

    Recording a list again adds nothing. A word that is set for the pupil is judged as its lesson has it, and counts
    toward the first such assignment that still wants a try at it.
    """
    roster, ids, faults = pupils(room), dict[str, str](), dict[str, str]()
    for name in {row.pupil for row in rows}:
        try:
            ids[name] = find_pupil(roster, name).id
        except ClassError as error:
            if may_be_a_number(room, name) and not any(name_key(one.name) == name_key(name) for one in roster):
                ids[name] = UNNAMED
            else:
                faults[name] = str(error)
    set_words: dict[str, list[tuple[Assignment, Entry]]] = defaultdict(list)
    for work, lesson in assigned_lessons(room):
        for entry in lesson.entries:
            set_words[entry.key].append((work, entry))

    def set_for(row: ListRow) -> list[tuple[Assignment, Entry]]:
        pupil = ids.get(row.pupil, "")
        return [found for found in set_words[text_key(row.text)] if pupil == UNNAMED or found[0].is_for(pupil)]

    rows = [_as_set(replace(row, fault=row.fault or faults.get(row.pupil)), set_for(row)) for row in rows]
    met = Counter[str]()
    for row, (scored, opus, digest) in zip(rows, map_rows(_score_and_encode, rows, choice, jobs), strict=True):
        repeat = False
        if scored.status is Status.SCORED:
            pupil, entry = ids[row.pupil], Entry(row.text, phones=row.phones, contrast=row.contrast)
            met[first := listed_id(pupil, entry, Listed(row.pupil, digest, 1))] += 1
            listed = Listed(name_key(row.pupil), digest, met[first])
            scored, take = judge_for(room, pupil, scored), listed_id(pupil, entry, listed)
            with room.writing():
                if not (repeat := log.knows(room, take)):
                    wanting = [
                        work.id for work, _ in set_for(row) if pupil == UNNAMED or wants_a_try(room, work, pupil, entry)
                    ]
                    change = attempt_change(pupil, entry, scored, opus, next(iter(wanting), None), take)
                    change.fields["also_for"] = wanting[1:]
                    if pupil == UNNAMED:
                        change.fields["listed"] = listed
                    log.write(room, change)
        yield Recorded(row, scored, repeat)


def outdated_attempts(room: ClassFile, model: str) -> list[str]:
    """Practice that another model scored, and whose recording is here. Takes in tests keep their marks."""
    tests = assigned_tests(room)
    return [one for one, assignment in attempt_rows.of_other_models(room, model) if assignment not in tests]


def measure_again(room: ClassFile, scorer: "Scorer", take: Attempt) -> Assessment | None:
    """A stored recording, judged as a new take of its pupil's would be. None if it is gone or cannot be judged."""
    try:
        clip = recording(room, take.id)
    except UnreadableAudioError:
        return None
    if clip is None:
        return None
    result = scorer.score(clip, take.entry.text, phones=take.entry.phones, contrast=take.entry.contrast)
    return judge_for(room, take.pupil, result) if result.status is Status.SCORED else None


def rescore(room: ClassFile, scorer: "Scorer", attempt_id: str) -> bool:
    """Score a stored recording again. Where the new model cannot judge it, it keeps its marks and this is False."""
    take = attempt(room, attempt_id)
    result = measure_again(room, scorer, take)
    if result is None or result.evidence is None:
        return False
    event = new_id()
    fields = {"marks": marks_of(result), "evidence": event}
    log.write(room, log.Change(Kind.REVISION, take.id, fields, take.pupil, {EVIDENCE: pack(result.evidence)}, event))
    return True


def _as_set(row: ListRow, set_as: Sequence[tuple[Assignment, Entry]]) -> ListRow:
    """With the teacher's pronunciation and rivals, where the list gives none and the lessons agree."""
    readings = {(entry.phones, entry.contrast) for _, entry in set_as}
    if row.phones or row.contrast or len(readings) != 1:
        return row
    phones, contrast = readings.pop()
    return replace(row, phones=phones, contrast=contrast)


def _score_and_encode(scorer: "Scorer", row: ListRow) -> tuple[Assessment, bytes, str]:
    """With the recording as it is kept, and the digest of its file."""
    scored = score_row(scorer, row)
    if scored.status is not Status.SCORED:
        return scored, b"", ""
    digest = hashlib.sha256(row.path.read_bytes()).hexdigest()
    return scored, encode_opus(read_clip(row.path), kilobits=KILOBITS), digest
