"""The dialogs that add pupils from a roster, and lessons from a word list."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QWidget

from tutor.classroom.importing import (
    AddedLessons,
    RosterChoices,
    RosterPreview,
    RosterRow,
    Skipped,
    WordListPreview,
    add_lessons,
    add_roster,
    layout,
    preview_lessons,
    preview_roster,
)
from tutor.classroom.store.classfile import ClassFile
from tutor.language.first_languages import find_first_language
from tutor.tables import Table
from tutor.ui.session import Session
from tutor.ui.teacher.fields import check_box, field, narrow, set_options
from tutor.ui.teacher.import_dialog import ImportDialog, Line, with_skipped
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.choices import Choices
from tutor.ui.widgets.labels import Label
from tutor.ui.widgets.layout import STRETCH, Card, row

_EVERY_CLASS = "\0"
"""No class can be called this."""


class RosterDialog(ImportDialog[RosterPreview]):
    def __init__(self, session: Session, parent: QWidget) -> None:
        example = tr("One pupil on each line, or rows copied from a spreadsheet.")
        roles = {
            "name": tr("Name"),
            "first": tr("Given name"),
            "middle": tr("Middle name"),
            "last": tr("Family name"),
            "number": tr("School number"),
            "language": tr("First language"),
            "class": tr("Class"),
        }
        super().__init__(session, parent, tr("Add pupils"), example, (tr("Name"), tr("Details")), roles)
        self._choices = RosterChoices()
        self.classes = narrow(Choices(tr("Class"), {}, "", self._choose_class), 18)
        self.family_first = check_box(tr("Family name first"))
        self.family_first.clicked.connect(lambda checked: self._choose(replace(self._choices, family_first=checked)))
        self.leave_out = Button(tr("Leave out"), self._leave_out_or_put_back)
        self.question = Label(wrap=True)
        same = Button(tr("The same pupil"), lambda: self._answer(True))
        another = Button(tr("Another pupil"), lambda: self._answer(False))
        self.asking = Card(self.question, row(same, another, STRETCH), kind="note-close", margin=10)
        self.results.insertLayout(0, row(self.classes, self.family_first, STRETCH, self.leave_out))
        self.results.insertWidget(2, self.asking)
        in_order = (self.classes, self.family_first, self.leave_out, self.table, same, another)
        for before, after in pairwise(in_order):
            self.setTabOrder(before, after)
        self.table.moved.connect(self._show_current)
        self.show_choices(None)

    def reader(self) -> Callable[[ClassFile, Table], RosterPreview]:
        return partial(preview_roster, choices=replace(self._choices, columns=dict(self.columns.picked)))

    def has_any(self, preview: RosterPreview) -> bool:
        return bool(preview.pupils)

    def forget_choices(self) -> None:
        super().forget_choices()
        self._choices = RosterChoices()

    def describe(self, preview: RosterPreview) -> tuple[str, list[Line]]:
        if preview.classes and not preview.chosen:
            return tr("This list has several classes. Choose one."), []
        summary = tr("New pupils: {count}", count=sum(not one.known for one in preview.pupils))
        if unanswered := sum(map(_is_unanswered, preview.pupils)):
            summary += " · " + tr("To check: {count}", count=unanswered)
        return with_skipped(summary, list(map(_pupil_line, preview.pupils)), preview.skipped)

    def show_choices(self, preview: RosterPreview | None) -> None:
        super().show_choices(preview)
        classes, chosen = (preview.classes, preview.chosen) if preview else ([], [])
        options = {"": tr("Choose a class"), **{name: name for name in classes}, _EVERY_CLASS: tr("All of them")}
        set_options(self.classes, options, _EVERY_CLASS if len(chosen) > 1 else "".join(chosen))
        self.classes.setVisible(bool(classes))
        self.family_first.setVisible(any(one.role == "last" for one in (preview.columns if preview else ())))
        self.family_first.setChecked(bool(preview and preview.family_first))
        if waiting := [at for at, one in enumerate(preview.pupils if preview else ()) if _is_unanswered(one)]:
            self.table.go_to(waiting[0])
        self._show_current()

    def submit(self) -> None:
        if preview := self.preview:
            self.store(
                lambda room: add_roster(room, preview),
                lambda added: self.session.notify(tr("Pupils added: {count}", count=len(added))),
            )

    def _current(self) -> RosterRow | Skipped | None:
        return self.table.current.source if self.table.current else None

    def _show_current(self) -> None:
        one = self._current()
        is_left_out = isinstance(one, Skipped) and one.reason == layout.BY_HAND
        self.leave_out.set_caption(tr("Put back") if is_left_out else tr("Leave out"))
        self.leave_out.setEnabled(is_left_out or isinstance(one, RosterRow))
        self.asking.setVisible(isinstance(one, RosterRow) and one.in_doubt)
        if isinstance(one, RosterRow) and one.match:
            self.question.setText(
                tr(
                    "The list has {listed}, number {number}. The class has {known}, number {known_number}.",
                    listed=one.name,
                    number=one.number,
                    known=one.match.name,
                    known_number=one.match.number,
                )
            )

    def _choose(self, choices: RosterChoices) -> None:
        self._choices = choices
        self.refresh()

    def _choose_class(self, name: str) -> None:
        classes = () if name == _EVERY_CLASS else (name,) if name else None
        self._choose(replace(self._choices, classes=classes, same={}, left_out=()))

    def _answer(self, same: bool) -> None:
        if isinstance(one := self._current(), RosterRow):
            self._choose(replace(self._choices, same={**self._choices.same, one.number: same}))

    def _leave_out_or_put_back(self) -> None:
        if one := self._current():
            listed = (one.line, one.name if isinstance(one, RosterRow) else one.text)
            self._choose(replace(self._choices, left_out={*self._choices.left_out} ^ {listed}))


class WordListDialog(ImportDialog[WordListPreview]):
    def __init__(self, session: Session, parent: QWidget) -> None:
        self.lesson_title = field(tr("Title"), hint=tr("Title (optional)"))
        example = "Unit 1\ncolour (n.) 颜色\ngo – went – gone\nlook after sb."
        columns = tr("To say"), tr("Meaning")
        roles = {
            "text": tr("To say"),
            "meaning": tr("Meaning"),
            "more": tr("Forms or meaning"),
            "unit": tr("Lesson"),
            "phones": "ARPAbet",
            "contrast": tr("Not to be said as"),
        }
        super().__init__(session, parent, tr("Add a word list"), example, columns, roles, self.lesson_title)
        self.lesson_title.textEdited.connect(self.changed)

    def reader(self) -> Callable[[ClassFile, Table], WordListPreview]:
        title, pasted, untitled = self.lesson_title.text().strip() or None, self._path is None, tr("New words")
        picked = dict(self.columns.picked)
        return lambda _, table: preview_lessons(replace(table, name=untitled) if pasted else table, title, picked)

    def has_any(self, preview: WordListPreview) -> bool:
        return bool(preview.lessons)

    def describe(self, preview: WordListPreview) -> tuple[str, list[Line]]:
        lines, guessed = [], (tr("Pronunciation guessed"), "close")
        for lesson in preview.lessons:
            lines.append(Line(lesson.title, "", tr("Lesson, words: {count}", count=len(lesson.entries)), "accent"))
            lines += [
                Line(entry.text, entry.meaning, *(guessed if entry.text in lesson.guessed else ()))
                for entry in lesson.entries
            ]
        words = len(lines) - len(preview.lessons)
        summary = tr("Lessons: {lessons}. Words: {words}", lessons=len(preview.lessons), words=words)
        return with_skipped(summary, lines, preview.skipped)

    def submit(self) -> None:
        if preview := self.preview:
            self.store(lambda room: add_lessons(room, preview), self._added)

    def _added(self, result: AddedLessons) -> None:
        news = [tr("Lessons added: {count}", count=len(result.new))]
        news += [tr("Lessons updated: {count}", count=len(result.updated))] if result.updated else []
        news += [f"{tr('Already in the class')}: {len(result.known)}"] if result.known else []
        self.session.notify(" · ".join(news))


def _is_unanswered(one: RosterRow) -> bool:
    return one.in_doubt and one.answer is None


def _pupil_line(one: RosterRow) -> Line:
    detail = " · ".join(filter(None, (one.number, _language_name(one.first_language))))
    if _is_unanswered(one):
        return Line(one.name, detail, tr("Already in the class?") if one.known else tr("A new pupil?"), "close", one)
    return Line(one.name, detail, tr("Already in the class") if one.known else "", "muted" if one.known else None, one)


def _language_name(written: str) -> str:
    language = find_first_language(written)
    return tr(language.name) if language else written
