"""The built-in lessons, by kind and level."""

from PySide6.QtWidgets import QTabBar

from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.progress import best_ranks
from tutor.language.lessons import LEVELS, LessonKind, built_in_lessons
from tutor.ui.learner.page import Page
from tutor.ui.learner.tiles import lesson_tile
from tutor.ui.profile import Profile
from tutor.ui.translation import tr, translatable
from tutor.ui.widgets.labels import Label
from tutor.ui.widgets.layout import STRETCH, Part, column, grid, refill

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
        accent = self.profile.preferences.accent
        shelves: list[Part] = []
        for level, name in LEVELS.items():
            if tiles := [
                lesson_tile(lesson, facts, accent, self.started.emit) for lesson in lessons if lesson.level == level
            ]:
                shelves += [Label(tr(name), "heading"), grid(tiles, 3)]
        refill(self._shelves, *shelves)

    def _turn(self) -> None:
        if self.facts is not None:
            self.draw(self.facts)
