"""One pupil's progress: each sound, each day, and each word's first take against its latest."""

import datetime
from collections import defaultdict

from tutor.classroom.events import Kind
from tutor.classroom.mastery import Mastery, read_mastery
from tutor.classroom.records import Attempt, Day
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.attempts import attempts_by_id
from tutor.engine.assessment import PASS_RANK
from tutor.language.phones import Phone, bare


def mastery(room: ClassFile, pupil_id: str) -> dict[Phone, Mastery]:
    """The sounds that the pupil has said, without stress digits, and without those that they are excused."""
    excused = {bare(phone) for phone in room.thing(Kind.PUPIL, pupil_id).get("excused", ())}
    return {phone: level for phone, level in read_mastery(room, pupil_id).items() if phone not in excused}


def weak_sounds(room: ClassFile, pupil_id: str, count: int = 5) -> list[Phone]:
    """Weakest first; fewer than `count` when the rest are mastered."""
    weak = {phone: found.level for phone, found in mastery(room, pupil_id).items() if found.is_weak}
    return sorted(weak, key=weak.__getitem__)[:count]


def best_ranks(room: ClassFile, pupil_id: str) -> dict[str, int]:
    """By `text_key`."""
    return dict(room.rows("SELECT key, max(rank) FROM attempts WHERE pupil = ? GROUP BY key", pupil_id))


def trend(room: ClassFile, pupil_id: str | None = None) -> list[Day]:
    """Each day with attempts, oldest first; without a pupil, the whole class's."""
    query = f"""SELECT day, count(*), avg(rank), avg(rank >= {PASS_RANK}) FROM attempts
                {"WHERE pupil = ?" if pupil_id else ""} GROUP BY day ORDER BY day"""
    return [Day(datetime.date.fromordinal(day), *rest) for day, *rest in room.rows(query, *filter(None, [pupil_id]))]


def first_and_latest(room: ClassFile, pupil_id: str, limit: int | None = 200) -> list[tuple[Attempt, Attempt]]:
    """For each word or sentence said twice or more: the most improved first, then the most recent."""
    takes = defaultdict(list)
    query = "SELECT key, id, rank, counter FROM attempts WHERE pupil = ? ORDER BY counter, id"
    for key, *take in room.rows(query, pupil_id):
        takes[key].append(take)
    repeated = [(said[0], said[-1]) for said in takes.values() if len(said) > 1]
    repeated.sort(key=lambda pair: (pair[0][1] - pair[1][1], -pair[1][2]))
    found = {one.id: one for one in attempts_by_id(room, [take[0] for pair in repeated[:limit] for take in pair])}
    return [
        (found[first[0]], found[last[0]]) for first, last in repeated[:limit] if {first[0], last[0]} <= found.keys()
    ]
