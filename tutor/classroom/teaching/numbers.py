"""Recordings handed in under a school number, on a pupil's machine.

That machine must not know whose number it is: numbers are few, so any check of one, however slow, would tell a pupil
all their classmates'. It seals the number with the attempt, and the teacher's machine finds the pupil.
"""

import re
from collections import defaultdict
from dataclasses import replace

import msgspec

from tutor.classroom import keys
from tutor.classroom.events import CLASS, UNNAMED, Kind, Take, listed_id
from tutor.classroom.records import name_key
from tutor.classroom.store import log
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching import roster
from tutor.classroom.teaching.assignments import assigned_lessons
from tutor.classroom.teaching.moving import copy_of


def renew_number_shapes(room: ClassFile) -> None:
    """Before the class is shared."""
    shapes = tuple(sorted({_shape(one.number) for one in roster.pupils(room) if one.number}))
    if shapes != room.settings.number_shapes:
        log.write(room, log.Change(Kind.SETTINGS, CLASS, {"number_shapes": shapes}))


def may_be_a_number(room: ClassFile, text: str) -> bool:
    """Whether only the teacher's machine can tell. A mistyped name seldom looks like the class's numbers."""
    return not room.is_teachers and _shape(text) in room.settings.number_shapes


def number_id(room: ClassFile, number: str) -> str:
    """Stands for a school number where pupils can see it."""
    return keys.private_id(room.key, "school number", name_key(number))


def find_owners(room: ClassFile) -> int:
    """Give each such attempt to its pupil. Returns how many were dropped, as repeats or as an erased pupil's.

    A number that is nobody's, or several pupils', joins the roster as a pupil of its own, so that no work is lost.
    """
    with room.writing():
        if not (events := log.read_events(room, work_of=UNNAMED)):
            return 0
        owners = defaultdict(list)
        for one in roster.pupils(room):
            owners[name_key(one.number)].append(one.id)
        erasures, set_work = room.things(Kind.ERASURE), {work.id: work for work, _ in assigned_lessons(room)}
        erased = erasures.keys() | {fields.get("number") for fields in erasures.values()}
        copies: dict[str, log.Change] = {}
        for event in events:
            take = msgspec.convert(event.fields, Take)
            assert take.listed is not None
            number, found = take.listed.number, owners[name_key(take.listed.number)]
            pupil = found[0] if len(found) == 1 else number_id(room, number)
            new = listed_id(pupil, take.entry, take.listed)
            if pupil in erased or log.knows(room, new):
                continue
            log.enrol_strangers(room, {pupil: f"#{number}"})
            copy = copy_of(room, event.id, pupil, new)
            theirs = [
                one for one in (take.assignment, *take.also_for) if one not in set_work or set_work[one].is_for(pupil)
            ]
            fields = {"listed": None, "assignment": next(iter(theirs), None), "also_for": theirs[1:]}
            copies[new] = replace(copy, fields=copy.fields | fields)
        log.write(room, *(log.Change(Kind.ERASURE, event.id, {"moved": True}) for event in events), *copies.values())
    return len(events) - len(copies)


def _shape(number: str) -> str:
    """`N-4471` is `a-9999`."""
    return re.sub(r"\d", "9", re.sub(r"[^\W\d]", "a", name_key(number)))
