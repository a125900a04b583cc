"""The first page: set work, the words due today, and the weakest sounds."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.assignments import Work, work_of
from tutor.classroom.teaching.progress import best_ranks, mastery, weak_sounds
from tutor.classroom.teaching.review import TodayItem, today
from tutor.language.display import respell
from tutor.language.lessons import BuiltInLesson, LessonKind, built_in_lessons
from tutor.language.phones import Phone
from tutor.ui.icons import picture
from tutor.ui.learner.page import Page
from tutor.ui.learner.tiles import lesson_tile, sound_check_tile, sound_tile, work_tile
from tutor.ui.practice.plans import count_passed, plan_entries
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.labels import ElidedLabel, Label, Picture
from tutor.ui.widgets.layout import STRETCH, Card, Part, column, grid, row

_COLUMNS = 5


@dataclass(frozen=True)
class Agenda:
    work: list[Work]
    items: list[TodayItem]
    weak: list[tuple[Phone, Phone | None]]
    """Each with what is usually heard instead."""
    best_ranks: dict[str, int]
    lessons: list[BuiltInLesson]


def weak_with_rivals(room: ClassFile, pupil: str) -> list[tuple[Phone, Phone | None]]:
    levels = mastery(room, pupil)
    return [(phone, levels[phone].heard) for phone in weak_sounds(room, pupil)]


def _next_lessons(ranks: dict[str, int]) -> list[BuiltInLesson]:
    """The first unfinished one of words, of pairs and of sentences."""
    unfinished = [lesson for lesson in built_in_lessons() if count_passed(lesson, ranks) < len(lesson.items)]
    first = {lesson.kind: lesson for lesson in reversed(unfinished) if lesson.for_children}
    return [first[kind] for kind in (LessonKind.WORDS, LessonKind.PAIRS, LessonKind.SENTENCES) if kind in first]


class TodayPage(Page[Agenda]):
    def read(self, room: ClassFile, pupil: str) -> Agenda:
        unfinished = [work for work in work_of(room, pupil) if not work.finished]
        ranks = best_ranks(room, pupil)
        return Agenda(unfinished, today(room, pupil), weak_with_rivals(room, pupil), ranks, _next_lessons(ranks))

    def draw(self, facts: Agenda) -> None:
        start, preferences = self.started.emit, self.profile.preferences
        parts: list[Part] = [ElidedLabel(tr("Hello, {name}!", name=self.profile.pupil.name), "title")]
        if work := [work_tile(one, start) for one in facts.work]:
            parts += [Label(tr("From your teacher"), "heading"), grid(work, 2)]
        parts.append(self._practice(facts.items))
        if facts.weak:
            tiles = [sound_tile(phone, heard, preferences.accent, start) for phone, heard in facts.weak]
            parts += [Label(tr("Sounds to work on"), "heading"), grid(tiles, _COLUMNS)]
        if not preferences.sounds_checked:
            parts.append(sound_check_tile(start))
        if facts.lessons:
            tiles = [lesson_tile(lesson, facts.best_ranks, preferences.accent, start) for lesson in facts.lessons]
            parts += [Label(tr("Lessons"), "heading"), grid(tiles, len(tiles))]
        self.fill(*parts, STRETCH)
        self.setFocusProxy(work[0] if work else self.start)

    def _practice(self, items: list[TodayItem]) -> QWidget:
        plan = plan_entries(tr("Today's practice"), (item.entry for item in items))
        self.start = Button(tr("Start"), lambda: self.started.emit(plan), kind="primary", icon="play")
        self.start.setEnabled(bool(items))
        self.start.setMinimumSize(140, 48)
        shelves: list[Part] = []
        for reason, title, kind in (
            ("review", tr("To say again"), "tag-close"),
            ("drill", tr("For your weak sounds"), "tag"),
            ("new", tr("New"), "tag-good"),
        ):
            words = [
                respell(item.entry.text, self.profile.preferences.accent) for item in items if item.reason == reason
            ]
            if words:
                shelves.append(
                    row(column(Label(title, kind), STRETCH), (Label("\u00a0\u00a0·  ".join(words), wrap=True), 1))
                )
        detail = tr("Chosen for you. It takes a few minutes.") if items else tr("All done. Come back tomorrow!")
        heading = column(STRETCH, Label(tr("Today's practice"), "heading"), Label(detail, "muted"), STRETCH, spacing=0)
        return Card(row(Picture(picture("sun"), 56), (heading, 1), self.start, spacing=16), *shelves, margin=20)
