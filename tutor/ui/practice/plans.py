"""What one sitting is to cover, from each of the places that practice can start."""

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from tutor.classroom.importing.textbook import split_gloss
from tutor.classroom.records import Assignment, Entry, Lesson
from tutor.classroom.teaching.assignments import Work
from tutor.classroom.teaching.lessons import built_in_entry
from tutor.engine.assessment import PASS_RANK
from tutor.language.lessons import BuiltInLesson, Item, LessonKind, built_in_lessons, drill_items, sound_check
from tutor.language.passages import is_passage, split_list, split_passage
from tutor.language.phones import Phone
from tutor.language.prompt import read_prompt
from tutor.ui.translation import tr

ROUND = 10
"""A longer lesson is taken in rounds of this many."""
_FIRST_WORDS = 3
_FIRST_OTHER_SCRIPT = "\N{CYRILLIC CAPITAL LETTER IE WITH GRAVE}"  # Latin and IPA come before it


class Purpose(Enum):
    LESSON = auto()
    PASSAGE = auto()
    """Ends with pace, pauses and the words to drill."""
    SOUND_CHECK = auto()
    """One try at each word; ends with the weak sounds."""


@dataclass(frozen=True)
class Step:
    entry: Entry
    tries: int | None = None
    """How many are left, where a test limits them."""


@dataclass(frozen=True)
class Plan:
    title: str
    steps: tuple[Step, ...]
    purpose: Purpose = Purpose.LESSON
    assignment: Assignment | None = None

    @property
    def pass_rank(self) -> int:
        return self.assignment.pass_rank if self.assignment else PASS_RANK


def plan_entries(title: str, entries: Iterable[Entry], purpose: Purpose = Purpose.LESSON) -> Plan:
    return Plan(title, tuple(map(Step, entries)), purpose)


def plan_typed(title: str, text: str) -> Plan:
    """A passage goes sentence by sentence, and anything else is a list, whose words may come with their meanings."""
    passage = is_passage(text)
    entries = _with_meanings(split_passage(text) if passage else split_list(text))
    if len(entries) < 2:
        read_prompt(entries[0].text if entries else text)
    return plan_entries(title, entries, Purpose.PASSAGE if passage else Purpose.LESSON)


def plan_kept(kept: Lesson) -> Plan:
    passage = is_passage("\n".join(entry.text for entry in kept.entries[:ROUND]))
    return plan_entries(kept.title, kept.entries, Purpose.PASSAGE if passage else Purpose.LESSON)


def count_passed(lesson: BuiltInLesson, best_ranks: Mapping[str, int]) -> int:
    return sum(best_ranks.get(built_in_entry(item).key, 0) >= PASS_RANK for item in lesson.items)


def plan_lesson(lesson: BuiltInLesson, best_ranks: Mapping[str, int]) -> Plan:
    """One round: what has not been passed, in the lesson's order, and once all is passed the weakest."""
    group = 2 if lesson.kind is LessonKind.PAIRS else 1
    groups = [lesson.items[start : start + group] for start in range(0, len(lesson.items), group)]

    def standing(items: Sequence[Item]) -> float:
        rank = min(best_ranks.get(built_in_entry(item).key, 0) for item in items)
        return rank + random.random() if rank >= PASS_RANK else 0

    items = [item for items in sorted(groups, key=standing) for item in items][:ROUND]
    return Plan(tr(lesson.title), _steps(items))


def plan_first_words() -> Plan:
    return Plan(tr("Your first words"), _steps(built_in_lessons()[0].items[:_FIRST_WORDS]))


def plan_drill(title: str, phone: Phone, heard: Phone | None) -> Plan:
    return Plan(title, _steps(drill_items(phone, heard)))


def plan_sound_check() -> Plan:
    steps = (Step(Entry(item.text, phones=item.phones), tries=1) for item in sound_check())
    return Plan(tr("Sound check"), tuple(steps), Purpose.SOUND_CHECK)


def plan_work(work: Work) -> Plan:
    """What is left to do; when all is done, whatever may still be tried."""
    open_items = [item for item in work.items if item.tries_left != 0]
    items = [item for item in open_items if not item.done] or open_items
    steps = tuple(Step(item.entry, tries=item.tries_left) for item in items)
    return Plan(work.lesson.title, steps, assignment=work.assignment)


def _with_meanings(parts: Iterable[str]) -> list[Entry]:
    """What is in another script, beside the English or after it, is shown and not said: `apple 苹果`."""
    entries: list[Entry] = []
    for part in parts:
        english, meaning = split_gloss(part)
        if max(filter(str.isalpha, meaning), default="") < _FIRST_OTHER_SCRIPT:
            entries.append(Entry(part))
        elif english:
            entries.append(Entry(english, meaning))
        elif entries:
            entries[-1] = replace(entries[-1], meaning=f"{entries[-1].meaning} {meaning}".strip())
    return entries


def _steps(items: Sequence[Item]) -> tuple[Step, ...]:
    steps = [Step(built_in_entry(item)) for item in items]
    if any(item.contrast for item in items):
        # In order, the second of a pair could be chosen without listening.
        random.shuffle(steps)
    return tuple(steps)
