"""One pupil's progress: each sound, each day, and each word's first take against its latest."""

from collections import defaultdict

from tutor.classroom.events import Kind
from tutor.classroom.mastery import Mastery
from tutor.classroom.records import Attempt
from tutor.classroom.store import figures
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.store.figures import best_ranks as best_ranks
from tutor.classroom.store.figures import trend as trend
from tutor.classroom.teaching.attempts import attempts_by_id
from tutor.language.phones import Phone, bare


def mastery(room: ClassFile, pupil_id: str) -> dict[Phone, Mastery]:
    """The sounds that the pupil has said, without stress digits, and without those that they are excused."""
    excused = {bare(phone) for phone in room.thing(Kind.PUPIL, pupil_id).get("excused", ())}
    return {phone: level for phone, level in figures.mastery(room, pupil_id).items() if phone not in excused}


def weak_sounds(room: ClassFile, pupil_id: str, count: int = 5) -> list[Phone]:
    """Weakest first; fewer than `count` when the rest are mastered."""
    weak = {phone: found.level for phone, found in mastery(room, pupil_id).items() if found.is_weak}
    return sorted(weak, key=weak.__getitem__)[:count]


def first_and_latest(room: ClassFile, pupil_id: str, limit: int | None = 200) -> list[tuple[Attempt, Attempt]]:
    """For each word or sentence said twice or more: the most improved first, then the most recent."""
    takes = defaultdict(list)
    for take in figures.history(room, pupil_id):
        takes[take.key].append(take)
    repeated = [(said[0], said[-1]) for said in takes.values() if len(said) > 1]
    repeated.sort(key=lambda pair: (pair[0].rank - pair[1].rank, -pair[1].counter))
    found = {one.id: one for one in attempts_by_id(room, [take.id for pair in repeated[:limit] for take in pair])}
    return [
        (found[first.id], found[last.id]) for first, last in repeated[:limit] if {first.id, last.id} <= found.keys()
    ]
