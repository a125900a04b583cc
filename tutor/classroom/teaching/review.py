"""What to practise today: words due for review, and drills on the weakest sounds."""

import datetime
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, groupby, islice, zip_longest
from typing import Literal

from tutor.classroom.events import Kind
from tutor.classroom.records import Entry, text_key
from tutor.classroom.store import figures, log
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.store.figures import Said
from tutor.classroom.teaching.lessons import built_in_entry, corrected
from tutor.classroom.teaching.progress import mastery, weak_sounds
from tutor.classroom.teaching.roster import pupil
from tutor.engine.assessment import PASS_RANK
from tutor.language.first_languages import find_first_language
from tutor.language.lessons import LessonKind, built_in_lessons, drill_items
from tutor.language.phones import Phone

_DRILLED_SOUNDS = 3
_DRILL_SHARE = 1 / 3


@dataclass(frozen=True)
class TodayItem:
    entry: Entry
    reason: Literal["review", "drill", "new"]
    sound: Phone | None = None
    """What a drill is on."""


def today(room: ClassFile, pupil_id: str, size: int = 15, *, day: datetime.date | None = None) -> list[TodayItem]:
    """Reviews, with a third of the places kept for drills; new words fill what is left.

    Until the tutor has found a weak sound, it drills those that the pupil's first language makes hard.
    """
    now = (day or datetime.date.today()).toordinal()
    history = _history(room, pupil_id, now)
    skipped = {key for key, skip in room.thing(Kind.SKIPS, pupil_id, pupil_id).items() if skip}
    taken = skipped | {key for key, takes in history.items() if takes[-1].day == now and takes[-1].rank >= PASS_RANK}

    def fresh(items: Iterator[TodayItem], count: int) -> list[TodayItem]:
        unmet = (item for item in items if item.entry.key not in taken)
        found = []
        for item in islice(unmet, max(0, count)):
            taken.add(item.entry.key)
            found.append(item)
        return found

    due, drills = _due(history, now), _drills(room, pupil_id)
    reviews = fresh(due, size - int(size * _DRILL_SHARE))
    drilled = fresh(drills, int(size * _DRILL_SHARE))
    reviews += fresh(due, size - len(reviews) - len(drilled))
    said = figures.best_ranks(room, pupil_id)
    new = fresh((item for item in _new_words() if item.entry.key not in said), size - len(reviews) - len(drilled))
    mixed = filter(None, chain.from_iterable(zip_longest(reviews[::2], reviews[1::2], drilled)))
    return [TodayItem(corrected(room, pupil_id, item.entry), item.reason, item.sound) for item in (*mixed, *new)]


def skip_word(room: ClassFile, pupil_id: str, text: str, *, skip: bool = True) -> None:
    """Keep a word out of Today for good, as when its guessed pronunciation is wrong. Not for a word that is hard."""
    log.write(room, log.Change(Kind.SKIPS, pupil_id, {text_key(text): skip}, pupil_id))


def _history(room: ClassFile, pupil_id: str, now: int) -> dict[str, list[Said]]:
    """Each word's takes in the order of the log, on days that never run backwards nor past today.

    A failed take of a guessed pronunciation is left out, since the guess may be at fault.
    """
    history: dict[str, list[Said]] = defaultdict(list)
    for take in figures.history(room, pupil_id):
        if not (take.doubtful and take.rank < PASS_RANK):
            takes = history[take.key]
            takes.append(take._replace(day=min(now, max(take.day, takes[-1].day if takes else take.day))))
    return history


def _due(history: dict[str, list[Said]], now: int) -> Iterator[TodayItem]:
    """Words whose last take failed, the latest first; then the others, the longest overdue first."""
    failed = [takes for takes in history.values() if takes[-1].rank < PASS_RANK]
    for takes in sorted(failed, key=lambda takes: (-takes[-1].day, -takes[-1].counter)):
        yield _review(takes)
    passed = [takes for takes in history.values() if takes[-1].rank >= PASS_RANK and takes[-1].day < now]
    for day, takes in sorted(zip(_due_days(passed), passed, strict=True), key=lambda pair: pair[0]):
        if day <= now:
            yield _review(takes)


def _due_days(words: Sequence[Sequence[Said]]) -> Iterator[int]:
    """By FSRS, to which one day's tries at a word are one review, graded by the first of them."""
    from fsrs import Card, Rating, Scheduler

    scheduler = Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False)
    grades = {3: Rating.Hard, 4: Rating.Good, 5: Rating.Easy}
    for takes in words:
        card = Card(card_id=0)
        for day, tries in groupby(takes, key=lambda take: take.day):
            ranks = [take.rank for take in tries]
            lapsed = max(ranks) < PASS_RANK
            grade = Rating.Again if lapsed else grades.get(ranks[0], Rating.Again)
            when = datetime.datetime.fromordinal(day).replace(tzinfo=datetime.UTC)
            card, _ = scheduler.review_card(card, grade, when)
        yield card.due.toordinal()


def _review(takes: Sequence[Said]) -> TodayItem:
    return TodayItem(takes[-1].entry, "review")


def _drills(room: ClassFile, pupil_id: str) -> Iterator[TodayItem]:
    levels, sounds = mastery(room, pupil_id), weak_sounds(room, pupil_id, _DRILLED_SOUNDS)
    learner = pupil(room, pupil_id)
    if not sounds and (language := find_first_language(learner.first_language)):
        untried = [sound for sound in language.hard_sounds if sound not in levels and sound not in learner.excused]
        sounds = untried[:_DRILLED_SOUNDS]
    drills = [
        [
            TodayItem(built_in_entry(item), "drill", sound)
            for item in drill_items(sound, levels[sound].heard if sound in levels else None, count=24)
        ]
        for sound in sounds
    ]
    # Two at a time from each sound, so that the words of a minimal pair stay together.
    for start in range(0, max(map(len, drills), default=0), 2):
        for items in drills:
            yield from items[start : start + 2]


def _new_words() -> Iterator[TodayItem]:
    for lesson in sorted(built_in_lessons(), key=lambda lesson: lesson.level):
        if lesson.kind is LessonKind.WORDS and lesson.for_children:
            yield from (TodayItem(built_in_entry(item), "new") for item in lesson.items)
