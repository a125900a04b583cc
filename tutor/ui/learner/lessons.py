"""The built-in lessons, by kind and level."""

from functools import partial

from PySide6.QtWidgets import QTabBar, QWidget

from tutor.classroom.classfile import ClassFile
from tutor.classroom.lessons import built_in_entry
from tutor.classroom.progress import best_ranks
from tutor.engine.assessment import PASS_RANK
from tutor.language.display import respell
from tutor.language.lessons import LEVELS, BuiltInLesson, LessonKind, built_in_lessons
from tutor.ui.learner.page import Page
from tutor.ui.learner.tiles import progress_bar
from tutor.ui.practice.plans import plan_lesson
from tutor.ui.profile import Profile
from tutor.ui.translation import tr, translatable
from tutor.ui.widgets.buttons import Tile
from tutor.ui.widgets.labels import ElidedLabel, Label
from tutor.ui.widgets.layout import STRETCH, Part, column, grid, refill, row

_KINDS = {
    LessonKind.WORDS: translatable("Words"),
    LessonKind.PAIRS: translatable("Sound pairs"),
    LessonKind.STRESS: translatable("Word stress"),
    LessonKind.SENTENCES: translatable("Sentences"),
}


class LessonsPage(Page[dict[str, int]]):
    def __init__(self, profile: Profile) -> None:
        super().__init__(profile)
        self.kinds = QTabBar(drawBase=False, expanding=False)
        self.kinds.setAccessibleName(tr("Kind of lesson"))
        for title in _KINDS.values():
            self.kinds.addTab(tr(title))
        self.kinds.currentChanged.connect(self._turn)
        self._shelves = column(spacing=12)
        self.fill(Label(tr("Lessons"), "title"), self.kinds, self._shelves, STRETCH)

    def read(self, room: ClassFile, pupil: str) -> dict[str, int]:
        built_in_lessons()
        return best_ranks(room, pupil)

    def draw(self, facts: dict[str, int]) -> None:
        kind, young = list(_KINDS)[self.kinds.currentIndex()], self.profile.preferences.simple
        lessons = [
            lesson for lesson in built_in_lessons() if lesson.kind is kind and (lesson.for_children or not young)
        ]
        shelves: list[Part] = []
        for level, name in LEVELS.items():
            if tiles := [self._tile(lesson, facts) for lesson in lessons if lesson.level == level]:
                shelves += [Label(tr(name), "heading"), grid(tiles, 3)]
        refill(self._shelves, *shelves)

    def _turn(self) -> None:
        if self.facts is not None:
            self.draw(self.facts)

    def _tile(self, lesson: BuiltInLesson, ranks: dict[str, int]) -> QWidget:
        passed = sum(ranks.get(built_in_entry(item).key, 0) >= PASS_RANK for item in lesson.items)
        title, count = tr(lesson.title), f"{passed} / {len(lesson.items)}"
        sample = lesson.items[: 1 if lesson.kind is LessonKind.SENTENCES else 4]
        content = column(
            ElidedLabel(title, "strong"),
            ElidedLabel(", ".join(respell(item.text, self.profile.preferences.accent) for item in sample), "small"),
            row((progress_bar(passed, len(lesson.items)), 1), Label(count, "small")),
            spacing=3,
        )
        return Tile(f"{title}, {count}", content, partial(self._start, lesson))

    def _start(self, lesson: BuiltInLesson) -> None:
        self.started.emit(plan_lesson(lesson, self.facts or {}))
