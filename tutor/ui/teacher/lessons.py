"""The class's lessons, and adding the tutor's own to them."""

from PySide6.QtWidgets import QWidget

from tutor.classroom.records import Lesson
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.lessons import built_in_entry, ensure_lesson, lesson, lessons, remove_lesson
from tutor.language.lessons import LEVELS, BuiltInLesson, built_in_lessons
from tutor.ui.session import Session
from tutor.ui.teacher.assigning import assign_work
from tutor.ui.teacher.forms import Form, make_room
from tutor.ui.teacher.importing import WordListDialog
from tutor.ui.teacher.lesson_editor import LessonEditor
from tutor.ui.teacher.page import Page, heading
from tutor.ui.teacher.tables import Column, RecordTable
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.dialogs import confirm
from tutor.ui.widgets.layout import STRETCH, panel, row

_FIRST_WORDS = 12


class LessonsPage(Page[list[Lesson]]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.table = RecordTable[Lesson](
            tr("Lessons"),
            [
                Column(tr("Lesson"), lambda one: one.title, 250, strong=True),
                Column(tr("Words"), lambda one: str(len(one.entries)), 90, lambda one: len(one.entries)),
                Column(
                    "",
                    lambda one: ", ".join(entry.text for entry in one.entries[:_FIRST_WORDS]),
                    colour=lambda _: "muted",
                ),
            ],
            key=lambda one: one.id,
            empty=tr("No lessons yet. Paste a word list, or take a built-in lesson."),
            sortable=True,
        )
        built_in = Button(tr("Built-in lessons"), lambda: BuiltInDialog(session, self).open(), icon="book-open")
        add = Button(tr("Add a word list"), lambda: WordListDialog(session, self).open(), kind="primary", icon="plus")
        self._actions = panel(
            row(
                Button(tr("Remove"), self._remove, kind="danger", icon="trash-2"),
                STRETCH,
                Button(tr("Check and edit"), self._edit, icon="pencil"),
                Button(tr("Assign work"), self._assign, icon="clipboard-list"),
            )
        )
        self.lay_out(heading(tr("Lessons"), built_in, add), (self.table, 1), self._actions)
        self.lead = self.table
        self.table.opened.connect(self._edit)

    def read(self, room: ClassFile) -> list[Lesson]:
        return lessons(room)

    def draw(self, facts: list[Lesson]) -> None:
        self.table.show_records(facts)
        self._actions.setEnabled(bool(facts))

    def _edit(self) -> None:
        if chosen := self.table.current:
            # Read afresh, after any save that is under way: an editor opened on older words would put them back.
            self.session.run(lambda room: lesson(room, chosen.id), self._open_editor, owner=self)

    def _open_editor(self, found: Lesson) -> None:
        self.screen_wanted.emit(LessonEditor(self.session, found))

    def _assign(self) -> None:
        if chosen := self.table.current:
            assign_work(self.session, self, chosen.id)

    def _remove(self) -> None:
        if chosen := self.table.current:
            question = tr("Remove “{title}” and its assignments? Pupils keep their recordings.", title=chosen.title)
            if confirm(self, question, tr("Remove")):
                self.change(lambda room: remove_lesson(room, chosen.id))


class BuiltInDialog(Form):
    def __init__(self, session: Session, parent: QWidget) -> None:
        self.table = RecordTable[BuiltInLesson](
            tr("Built-in lessons"),
            [
                Column(tr("Lesson"), lambda one: tr(one.title), 230, strong=True),
                Column(tr("Topic"), lambda one: tr(one.topic), 150),
                Column(tr("Level"), lambda one: tr(LEVELS[one.level]), 120, lambda one: one.level),
                Column(
                    "", lambda one: ", ".join(item.text for item in one.items[:_FIRST_WORDS]), colour=lambda _: "muted"
                ),
            ],
            sortable=True,
        )
        super().__init__(session, parent, tr("Built-in lessons"), tr("Add"), (self.table, 1))
        make_room(self, 880, 500)
        self.table.opened.connect(self.go_on.click)
        session.run(lambda _: built_in_lessons(), self.table.show_records, owner=self)

    def submit(self) -> None:
        if chosen := self.table.current:
            title = tr(chosen.title)
            self.store(lambda room: ensure_lesson(room, title, list(map(built_in_entry, chosen.items))))
