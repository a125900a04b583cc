"""The first page: set work, the words due today, and the weakest sounds."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from tutor.classroom.assignments import Work, work_of
from tutor.classroom.classfile import ClassFile
from tutor.classroom.progress import mastery, weak_sounds
from tutor.classroom.review import TodayItem, today
from tutor.language.display import respell
from tutor.language.phones import Phone
from tutor.ui.icons import picture
from tutor.ui.learner.page import Page
from tutor.ui.learner.tiles import sound_check_tile, sound_tile, work_tile
from tutor.ui.practice.plans import plan_entries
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


def weak_with_rivals(room: ClassFile, pupil: str) -> list[tuple[Phone, Phone | None]]:
    levels = mastery(room, pupil)
    return [(phone, levels[phone].heard) for phone in weak_sounds(room, pupil)]


class TodayPage(Page[Agenda]):
    def read(self, room: ClassFile, pupil: str) -> Agenda:
        unfinished = [work for work in work_of(room, pupil) if not work.finished]
        return Agenda(unfinished, today(room, pupil), weak_with_rivals(room, pupil))

    def draw(self, facts: Agenda) -> None:
        start, preferences = self.started.emit, self.profile.preferences
        parts: list[Part] = [ElidedLabel(tr("Hello, {name}!", name=self.profile.pupil.name), "title")]
        if facts.work:
            parts += [Label(tr("From your teacher"), "heading"), grid([work_tile(one, start) for one in facts.work], 2)]
        parts.append(self._practice(facts.items))
        if facts.weak:
            tiles = [sound_tile(phone, heard, preferences.accent, start) for phone, heard in facts.weak]
            parts += [Label(tr("Sounds to work on"), "heading"), grid(tiles, _COLUMNS)]
        if not preferences.sounds_checked:
            parts.append(sound_check_tile(start))
        self.fill(*parts, STRETCH)

    def _practice(self, items: list[TodayItem]) -> QWidget:
        plan = plan_entries(tr("Today"), (item.entry for item in items))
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
                shelves.append(row(column(Label(title, kind), STRETCH), (Label("  ·  ".join(words), wrap=True), 1)))
        detail = tr("Chosen for you. It takes a few minutes.") if items else tr("All done. Come back tomorrow!")
        heading = column(STRETCH, Label(tr("Today's practice"), "heading"), Label(detail, "muted"), STRETCH, spacing=0)
        return Card(row(Picture(picture("sun"), 56), (heading, 1), self.start, spacing=16), *shelves, margin=20)
