"""What the teacher sees of the class: heat maps, the weakest sounds, who has not done the work, and trends."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from statistics import fmean
from typing import Generic, NamedTuple, TypeVar

from tutor.classroom.errors import ClassError
from tutor.classroom.mastery import Mastery
from tutor.classroom.records import Assignment, Attempt, Day, Entry, Lesson, Pupil
from tutor.classroom.store import figures
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching import progress
from tutor.classroom.teaching.assignments import (
    Work,
    assigned_lesson,
    assigned_lessons,
    ranks_by_pupil,
    slots,
    work_item,
    work_of,
)
from tutor.classroom.teaching.attempts import attempts
from tutor.classroom.teaching.lessons import built_in_entry, ensure_lesson, lesson
from tutor.classroom.teaching.roster import pupil, pupils
from tutor.language.phones import Phone, to_ipa

Column = TypeVar("Column")


class MapCell(NamedTuple):
    value: float
    """The best rank of a word, or the mastery of a sound from 0 to 1."""
    takes: int
    extra_tries: int = 0


@dataclass(frozen=True)
class HeatMap(Generic[Column]):
    pupils: list[Pupil]
    columns: list[Column]
    cells: dict[str, dict[int, MapCell]]
    """By pupil id, then by column; none where nothing was said."""

    def cell(self, row: int, column: int) -> MapCell | None:
        return self.cells.get(self.pupils[row].id, {}).get(column)


@dataclass(frozen=True)
class WeakSound:
    phone: Phone
    level: float
    """The mean mastery of the pupils who have said it."""
    pupils: tuple[Pupil, ...]
    """Those for whom it is weak."""
    heard: Phone | None


class Standing(NamedTuple):
    """One pupil in one assignment."""

    pupil: Pupil
    done: int
    passed: int
    total: int
    mean_rank: float | None
    """Of the best take of each word tried."""
    extra_tries: int

    @property
    def finished(self) -> bool:
        return self.done == self.total


@dataclass(frozen=True)
class WorkReport:
    assignment: Assignment
    lesson: Lesson
    standings: list[Standing]

    @property
    def unfinished(self) -> list[Standing]:
        """Who has not done the work, the furthest behind first."""
        return sorted((one for one in self.standings if not one.finished), key=lambda one: one.done)


@dataclass(frozen=True)
class PupilSummary:
    pupil: Pupil
    attempts: int
    mean_rank: float | None
    pass_rate: float | None
    trend: list[Day]
    weak_sounds: list[Phone]


@dataclass(frozen=True)
class PupilReport:
    summary: PupilSummary
    mastery: dict[Phone, Mastery]
    work: list[Work]
    hard_words: list[Entry]
    """Never yet passed, the most tried first."""
    comments: list[Attempt]


def word_map(room: ClassFile, *, assignment_id: str | None = None, lesson_id: str | None = None) -> HeatMap[Entry]:
    """Pupils by words: an assignment's takes, every take of a lesson's words, or else all, the most said first."""
    if assignment_id:
        return _assignment_map(room, assignment_id)
    with room.reading():
        rows = list(figures.by_pupil_and_word(room))
        if lesson_id:
            entries = {entry.key: entry for entry in lesson(room, lesson_id).entries}
        else:
            example = {row.key: row.example for row in rows}
            entries = {
                key: figures.entry_of(room, example[key]) for key, _ in Counter(row.key for row in rows).most_common()
            }
    columns = {key: column for column, key in enumerate(entries)}
    cells: dict[str, dict[int, MapCell]] = defaultdict(dict)
    for pupil_id, key, best, takes, _ in rows:
        if key in columns:
            cells[pupil_id][columns[key]] = MapCell(best, takes)
    return HeatMap(pupils(room), list(entries.values()), dict(cells))


def sound_map(room: ClassFile) -> HeatMap[Phone]:
    """Pupils by sounds, the class's weakest first."""
    roster = pupils(room)
    levels = {one.id: progress.mastery(room, one.id) for one in roster}
    sounds = sorted({phone for found in levels.values() for phone in found})
    sounds.sort(key=lambda phone: fmean(found[phone].level for found in levels.values() if phone in found))
    columns = {phone: column for column, phone in enumerate(sounds)}
    cells = {
        pupil_id: {columns[phone]: MapCell(sound.level, sound.takes) for phone, sound in found.items()}
        for pupil_id, found in levels.items()
    }
    return HeatMap(roster, sounds, cells)


def weakest_sounds(room: ClassFile, count: int = 5) -> list[WeakSound]:
    """Those that are weak for the most pupils."""
    by_sound: dict[Phone, dict[Pupil, Mastery]] = defaultdict(dict)
    for one in pupils(room):
        for phone, sound in progress.mastery(room, one.id).items():
            by_sound[phone][one] = sound
    found = []
    for phone, levels in by_sound.items():
        if weak := {one: sound for one, sound in levels.items() if sound.is_weak}:
            heard = Counter(sound.heard for sound in weak.values() if sound.heard)
            level = fmean(sound.level for sound in levels.values())
            found.append(WeakSound(phone, level, tuple(weak), max(heard, key=heard.__getitem__, default=None)))
    return sorted(found, key=lambda sound: (-len(sound.pupils), sound.level))[:count]


def drill_lesson(room: ClassFile, sound: WeakSound, title: str | None = None, *, size: int = 10) -> Lesson:
    """Save a lesson on a weak sound: minimal pairs against what was heard instead, or else easy words that have it."""
    from tutor.language.lessons import drill_items

    if not (items := drill_items(sound.phone, sound.heard, count=size)):
        raise ClassError("There are no built-in words for the sound /{sound}/.", sound=to_ipa(sound.phone))
    return ensure_lesson(room, title or f"Drill: /{to_ipa(sound.phone)}/", [built_in_entry(item) for item in items])


def work_reports(room: ClassFile) -> list[WorkReport]:
    """Every assignment, and every test that was sat and withdrawn, oldest first, with how far each pupil has got."""
    roster, reports = pupils(room), []
    for set_work, its_lesson in assigned_lessons(room, past_tests=True):
        ranks, entries = ranks_by_pupil(room, set_work, its_lesson), defaultdict(list)
        for slot, entry in zip(slots(its_lesson), its_lesson.entries, strict=True):
            entries[slot].append(entry)
        standings = []
        for one in roster:
            if set_work.is_for(one.id):
                done = passed = extra = total = tried = 0
                for slot, tries in ranks[one.id].items():
                    for entry in entries.get(slot, ()):
                        item = work_item(set_work, entry, tries)
                        done, passed, extra = done + item.done, passed + item.passed, extra + item.extra_tries
                        total, tried = total + (item.best_rank or 0), tried + 1
                mean = total / tried if tried else None
                standings.append(Standing(one, done, passed, len(its_lesson.entries), mean, extra))
        reports.append(WorkReport(set_work, its_lesson, standings))
    return reports


def class_summary(room: ClassFile) -> list[PupilSummary]:
    room.require_teacher()
    return [_summary(room, one) for one in pupils(room)]


def pupil_report(room: ClassFile, pupil_id: str) -> PupilReport:
    return PupilReport(
        _summary(room, pupil(room, pupil_id)),
        progress.mastery(room, pupil_id),
        work_of(room, pupil_id, past_tests=True),
        figures.never_passed(room, pupil_id, 20),
        attempts(room, pupil_id, commented=True, limit=20),
    )


def _summary(room: ClassFile, one: Pupil) -> PupilSummary:
    days = progress.trend(room, one.id)
    count = sum(day.attempts for day in days)
    mean_rank = sum(day.attempts * day.mean_rank for day in days) / count if count else None
    pass_rate = sum(day.attempts * day.pass_rate for day in days) / count if count else None
    return PupilSummary(one, count, mean_rank, pass_rate, days, progress.weak_sounds(room, one.id))


def _assignment_map(room: ClassFile, assignment_id: str) -> HeatMap[Entry]:
    set_work, its_lesson = assigned_lesson(room, assignment_id)
    columns = defaultdict(list)
    for column, slot in enumerate(slots(its_lesson)):
        columns[slot].append(column)
    cells: dict[str, dict[int, MapCell]] = defaultdict(dict)
    for pupil_id, tried in ranks_by_pupil(room, set_work, its_lesson).items():
        for slot, ranks in tried.items():
            for column in columns.get(slot, ()):
                item = work_item(set_work, its_lesson.entries[column], ranks)
                cells[pupil_id][column] = MapCell(item.best_rank or 0, item.tries, item.extra_tries)
    return HeatMap([one for one in pupils(room) if set_work.is_for(one.id)], list(its_lesson.entries), dict(cells))
