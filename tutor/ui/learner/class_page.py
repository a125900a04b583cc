"""A pupil's class: the work that is set, what the teacher said, and what is still to hand in."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from tutor.classroom.exchange.carrying import not_handed_in
from tutor.classroom.records import Attempt
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.assignments import Work, work_of
from tutor.classroom.teaching.attempts import assessment_of, feedback
from tutor.language.display import symbol
from tutor.language.phones import Phone
from tutor.ui.class_actions import open_class_button, save_work
from tutor.ui.learner.own_takes import play_button
from tutor.ui.learner.page import Page
from tutor.ui.learner.tiles import work_tile
from tutor.ui.practice.plans import plan_entries
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.dates import short_date
from tutor.ui.widgets.labels import ElidedLabel, Label
from tutor.ui.widgets.layout import STRETCH, Card, Part, grid, row
from tutor.ui.widgets.stars import Stars

_MOST_FEEDBACK = 40


@dataclass(frozen=True)
class Standing:
    name: str
    work: list[Work]
    feedback: list[tuple[Attempt, Phone | None]]
    """Each with the sound that the teacher marked."""
    waiting: int


class ClassPage(Page[Standing]):
    def read(self, room: ClassFile, pupil: str) -> Standing:
        said = [(take, _marked_sound(room, take)) for take in feedback(room, pupil)[:_MOST_FEEDBACK]]
        return Standing(room.settings.name, work_of(room, pupil), said, not_handed_in(room))

    def draw(self, facts: Standing) -> None:
        session = self.profile.session
        tiles = [work_tile(work, self.started.emit) for work in facts.work]
        news = open_class_button(session, tr("Open the teacher's file"))
        parts: list[Part] = [
            row((ElidedLabel(facts.name or tr("My class"), "title"), 1), news),
            self._handing_in(facts.waiting),
            Label(tr("From your teacher"), "heading"),
            grid(tiles, 2) if tiles else Label(tr("No work is set just now."), "muted"),
        ]
        if facts.feedback:
            parts += [Label(tr("What your teacher said"), "heading"), *(self._said(*each) for each in facts.feedback)]
        self.fill(*parts, STRETCH)

    def _handing_in(self, waiting: int) -> QWidget:
        message = tr("Tries not handed in yet: {count}", count=waiting) if waiting else tr("Everything is handed in.")
        save = Button(tr("Hand in as a file…"), lambda: save_work(self.profile.session, self), icon="send")
        save.set_kind("primary" if waiting else "quiet")
        card = Card(row((Label(message, "strong"), 1), save), kind="note-close" if waiting else "note-good", margin=12)
        save.setVisible(not self.profile.session.room.is_teachers)
        return card

    def _said(self, take: Attempt, marked: Phone | None) -> QWidget:
        parts: list[Part] = [(ElidedLabel(take.entry.text, "heading"), 1)]
        if marked is not None:
            sound = symbol(marked, self.profile.preferences.accent)
            parts.append(Label(tr("Work on /{sound}/", sound=sound), "tag-close"))
        if take.teacher_rank is not None:
            parts.append(Stars(take.teacher_rank))
        plan = plan_entries(take.entry.text, [take.entry])
        again = Button(tr("Try again"), lambda: self.started.emit(plan), icon="mic")
        comment = [Label(take.comment, wrap=True)] if take.comment else []
        heard = play_button(self.profile, take, short_date(take.made_at))
        return Card(row(*parts, heard, again), *comment, spacing=2, margin=14)


def _marked_sound(room: ClassFile, take: Attempt) -> Phone | None:
    if take.marked_phone is None or (assessment := assessment_of(room, take.id)) is None:
        return None
    phones = {(at, index): phone for at, word in enumerate(assessment.words) for index, phone in enumerate(word.phones)}
    return phones[take.marked_phone].phone if take.marked_phone in phones else None
