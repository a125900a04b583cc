"""Setting work, and how far each pupil has got with it."""

import datetime
import random
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

import msgspec

from tutor.classroom.errors import ClassError
from tutor.classroom.events import Kind, new_id
from tutor.classroom.records import Assignment, Entry, Lesson
from tutor.classroom.store import attempt_rows, log
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.attempts import attempt
from tutor.classroom.teaching.lessons import lesson, lesson_as_set
from tutor.engine.assessment import PASS_RANK

PRACTICE_TRIES = 3
"""After this many failed tries the tutor moves on, so the word counts as done."""
Slot: TypeAlias = str | tuple[str, str | None]
"""What ties an attempt to an entry: its text, and its phones too where the lesson has that text twice."""


class WorkItem(NamedTuple):
    entry: Entry
    tries: int
    tries_left: int | None
    best_rank: int | None
    """Of the tries that count."""
    passed: bool
    done: bool
    extra_tries: int
    """Tries past a test's limit, made on a machine that had not heard of the others. They do not count."""


@dataclass(frozen=True)
class Work:
    assignment: Assignment
    lesson: Lesson
    items: tuple[WorkItem, ...]

    @property
    def done(self) -> int:
        return sum(item.done for item in self.items)

    @property
    def finished(self) -> bool:
        return self.done == len(self.items)

    @property
    def overdue(self) -> bool:
        return self.assignment.is_past_due and not (self.finished or self.assignment.removed)


def assign(
    room: ClassFile,
    lesson_id: str,
    pupils: Iterable[str] | None = None,
    due: datetime.date | None = None,
    pass_rank: int = PASS_RANK,
    tries: int | None = None,
    shuffled: bool = False,
) -> Assignment:
    """Set a lesson as it is now, for the class or some pupils. A limit on the tries of each word makes it a test."""
    chosen = None if pupils is None else tuple(pupils)
    if chosen == ():
        raise ClassError("Choose at least one pupil.")
    revision = lesson(room, lesson_id).revision
    assignment = Assignment(new_id(), lesson_id, chosen, due, pass_rank, tries, shuffled, revision=revision)
    fields = {name: value for name, value in vars(assignment).items() if name not in ("id", "removed")}
    log.write(room, log.Change(Kind.ASSIGNMENT, assignment.id, fields))
    return assignment


def change_due_date(room: ClassFile, assignment_id: str, due: datetime.date | None) -> None:
    log.write(room, log.Change(Kind.ASSIGNMENT, assignment(room, assignment_id).id, {"due": due}))


def withdraw(room: ClassFile, assignment_id: str) -> None:
    """The attempts made for it stay, and a test that anyone has sat stays in the gradebook."""
    log.write(room, log.Change(Kind.ASSIGNMENT, assignment(room, assignment_id).id, {"removed": True}))


def set_void(room: ClassFile, attempt_id: str, void: bool) -> None:
    """A void try does not count toward its assignment: the next takes its place, or the pupil may try again."""
    log.write(room, log.Change(Kind.REVISION, attempt_id, {"void": void}, attempt(room, attempt_id).pupil))


def assignments(room: ClassFile) -> list[Assignment]:
    return [found for found, _ in assigned_lessons(room)]


def assignment(room: ClassFile, assignment_id: str) -> Assignment:
    fields = room.thing(Kind.ASSIGNMENT, assignment_id)
    if not fields or fields.get("removed"):
        raise ClassError("This work is no longer set.")
    return msgspec.convert({**fields, "id": assignment_id}, Assignment)


def assigned_lessons(room: ClassFile, *, past_tests: bool = False) -> list[tuple[Assignment, Lesson]]:
    """Oldest first. `past_tests` adds those that were sat and then withdrawn, or whose lesson was removed."""
    found = []
    for id, fields in room.things(Kind.ASSIGNMENT).items():
        work = msgspec.convert({**fields, "id": id}, Assignment)
        if its_lesson := lesson_as_set(room, work):
            work = replace(work, removed=work.removed or its_lesson.removed)
            if not work.removed or (past_tests and work.is_test and attempt_rows.is_tried(room, id)):
                found.append((work, its_lesson))
    return found


def assigned_lesson(room: ClassFile, assignment_id: str) -> tuple[Assignment, Lesson]:
    """Even if it has been withdrawn."""
    work = msgspec.convert({**room.thing(Kind.ASSIGNMENT, assignment_id), "id": assignment_id}, Assignment)
    if (its_lesson := lesson_as_set(room, work)) is None:
        raise ClassError("This work is no longer set.")
    return work, its_lesson


def work_of(room: ClassFile, pupil_id: str, *, past_tests: bool = False) -> list[Work]:
    """What is set for one pupil: unfinished work first, and of that the soonest due."""
    found = []
    for set_work, its_lesson in assigned_lessons(room, past_tests=past_tests):
        if set_work.is_for(pupil_id):
            ranks = ranks_by_pupil(room, set_work, its_lesson, pupil_id)[pupil_id]
            items = [
                work_item(set_work, entry, ranks.get(slot, ()))
                for entry, slot in zip(its_lesson.entries, slots(its_lesson), strict=True)
            ]
            if set_work.shuffled:
                random.Random(set_work.id + pupil_id).shuffle(items)
            found.append(Work(set_work, its_lesson, tuple(items)))
    return sorted(found, key=lambda work: (work.finished, work.assignment.due or datetime.date.max))


def work_item(set_work: Assignment, entry: Entry, ranks: Sequence[int]) -> WorkItem:
    limit, tries = set_work.tries, len(ranks)
    best = max(ranks[:limit], default=None)
    passed = best is not None and best >= set_work.pass_rank
    if limit is None:
        return WorkItem(entry, tries, None, best, passed, passed or tries >= PRACTICE_TRIES, 0)
    return WorkItem(entry, tries, max(0, limit - tries), best, passed, tries > 0, max(0, tries - limit))


def wants_a_try(room: ClassFile, work: Assignment, pupil: str, entry: Entry, *, ignoring: Container[str] = ()) -> bool:
    """Whether a test has a try left at this entry, or in practice whether it is not yet passed."""
    tries = attempt_rows.tries(room, work.id, pupil)
    item = work_item(work, entry, [rank for _, key, _, rank, id in tries if key == entry.key and id not in ignoring])
    return bool(item.tries_left) if work.is_test else not item.passed


def slots(its_lesson: Lesson) -> list[Slot]:
    keys = [entry.key for entry in its_lesson.entries]
    readings = Counter(key for key, _ in set(zip(keys, (entry.phones for entry in its_lesson.entries), strict=True)))
    return [
        (key, entry.phones) if readings[key] > 1 else key for key, entry in zip(keys, its_lesson.entries, strict=True)
    ]


def ranks_by_pupil(
    room: ClassFile, set_work: Assignment, its_lesson: Lesson, pupil_id: str | None = None
) -> defaultdict[str, dict[Slot, list[int]]]:
    """The ranks of each pupil's tries at each entry, in the order that they count."""
    twice = {slot[0] for slot in slots(its_lesson) if isinstance(slot, tuple)}
    found: defaultdict[str, dict[Slot, list[int]]] = defaultdict(dict)
    for pupil, key, phones, rank, _ in attempt_rows.tries(room, set_work.id, pupil_id):
        found[pupil].setdefault((key, phones) if key in twice else key, []).append(rank)
    return found
