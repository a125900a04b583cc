"""One lesson's words, each with its pronunciation. Changes are saved by themselves."""

from dataclasses import replace
from time import monotonic

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from shiboken6 import isValid

from tutor.classroom.records import LONGEST_TEXT, MOST_ENTRIES, Entry, Lesson
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.lessons import has_model_recording, is_set_as_test, save_lesson
from tutor.engine.added_voice import added_voice_path
from tutor.ui.session import Session
from tutor.ui.teacher.entry_card import EntryCard
from tutor.ui.teacher.fields import field, key
from tutor.ui.teacher.model_recording import ModelRecordingDialog
from tutor.ui.teacher.page import Screen
from tutor.ui.teacher.readings import Line, Reading, read_entry
from tutor.ui.teacher.tables import Column, RecordTable
from tutor.ui.theme import text_font
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.labels import Label
from tutor.ui.widgets.layout import STRETCH, Card, column, row

_SAVE_AFTER_MS = 5000
_TURN_SECONDS = 0.05


class LessonEditor(Screen):
    def __init__(self, session: Session, lesson: Lesson) -> None:
        super().__init__(session)
        self._saved = lesson
        self._reading = False
        self._has_voice = added_voice_path() is not None
        self.title = field(tr("Title"), lesson.title)
        self.title.setFont(text_font(20, bold=True))
        self.table = RecordTable[Line](
            tr("Words"),
            [
                Column(tr("To say"), lambda line: line.entry.text, strong=True),
                Column(tr("Pronunciation"), lambda line: line.reading.ipa if line.reading else "…", ipa=True),
                Column(tr("Meaning"), lambda line: line.entry.meaning, 110, colour=lambda _: "muted"),
                Column("", self._note, 150, colour=lambda line: "close" if _to_check(line) else "muted"),
            ],
        )
        self.card = EntryCard(session, self._change, self._record)
        self.new = field(tr("Add a word or sentence"), hint=tr("Add a word or sentence"), longest=LONGEST_TEXT)
        self.next_to_check = Button("", self._go_to_next_to_check, kind="warning", icon="flag")
        tools = [
            Button(caption, action, kind="quiet", icon=icon, icon_only=True)
            for caption, action, icon in (
                (tr("Add"), self._add, "plus"),
                (tr("Move up"), lambda: self._move(-1), "chevron-up"),
                (tr("Move down"), lambda: self._move(1), "chevron-down"),
                (tr("Remove"), self._remove, "trash-2"),
            )
        ]
        back = Button(tr("Back"), self.left.emit, kind="quiet", icon="arrow-left", icon_only=True)
        words = column((self.table, 1), row((self.new, 1), *tools, spacing=2))
        pinned = tr(
            "This lesson is set as a test, which keeps the words it was set with. To test on changes, assign it again."
        )
        self._in_test = Card(Label(pinned, wrap=True), kind="note-close", margin=8)
        self.lay_out(
            row(back, (self.title, 3), STRETCH, self.next_to_check, Button(tr("Done"), self.left.emit, kind="primary")),
            self._in_test,
            (row((words, 1), self.card, spacing=12), 1),
        )
        self.next_to_check.hide()
        self._in_test.hide()
        session.run(lambda room: is_set_as_test(room, lesson.id), self._in_test.setVisible, owner=self)
        self.lead = self.table
        self._pause = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MS)
        self._pause.timeout.connect(self.save)
        self.title.textEdited.connect(lambda: self._pause.start())
        self.new.returnPressed.connect(self._add)
        self.table.moved.connect(self._show_current)
        self.table.opened.connect(self.card.play)
        key(self.table, "Delete", self._remove, only_in_focus=True)
        self.table.show_records([Line(entry) for entry in lesson.entries])
        self._read_on()

    def save(self) -> None:
        self._pause.stop()
        title, entries = self.title.text().strip() or self._saved.title, tuple(one.entry for one in self.table.records)
        before, now = self._saved, replace(self._saved, title=title, entries=entries)

        def refused(reason: str) -> None:
            self._saved = before
            self.session.notify(reason, "wrong")

        if now != before:
            self._saved = now
            self.session.run(lambda room: save_lesson(room, title, entries, now.id), owner=self.session, failed=refused)

    def hideEvent(self, event: QHideEvent) -> None:
        self.card.commit()
        self.save()

    def _show_current(self) -> None:
        if line := self.table.current:
            self.card.show_line(line)
            self._read_on()

    def _read_on(self) -> None:
        """The current line and those after it first."""
        lines, at = self.table.records, max(0, self.table.currentIndex().row())
        waiting = [(line, line.entry) for line in (*lines[at:], *lines[:at]) if line.reading is None]
        if self._reading or not waiting:
            return

        def turn(room: ClassFile) -> list[tuple[Line, Entry, Reading, bool]]:
            read, deadline = [], monotonic() + _TURN_SECONDS
            for line, entry in waiting:
                read.append((line, entry, read_entry(entry), has_model_recording(room, entry)))
                if monotonic() > deadline:
                    break
            return read

        self._reading = True
        self.session.run(turn, self._read, owner=self)

    def _read(self, read: list[tuple[Line, Entry, Reading, bool]]) -> None:
        self._reading = False
        for line, entry, reading, recorded in read:
            if (line.entry.text, line.entry.phones) == (entry.text, entry.phones):
                line.reading, line.recorded = reading, recorded
                if line is self.table.current:
                    self.card.show_line(line)
        self._count()
        self._read_on()

    def _count(self) -> None:
        count = sum(map(_to_check, self.table.records))
        self.next_to_check.set_caption(tr("Next to check: {count}", count=count) + " ")
        self.next_to_check.setVisible(count > 0)
        self.table.viewport().update()

    def _change(self, line: Line, entry: Entry) -> None:
        if (entry.text, entry.phones) != (line.entry.text, line.entry.phones):
            line.reading = None
        line.entry = entry
        self._edited()

    def _edited(self) -> None:
        self._pause.start()
        self._count()
        self._read_on()

    def _go_to_next_to_check(self) -> None:
        lines, after = self.table.records, self.table.currentIndex().row() + 1
        rows = (at % len(lines) for at in range(after, after + len(lines)))
        self.table.go_to(next((at for at in rows if _to_check(lines[at])), after - 1))

    def _add(self) -> None:
        lines = self.table.records
        if len(lines) >= MOST_ENTRIES:
            self.session.notify(tr("A lesson holds at most {count} words.", count=MOST_ENTRIES), "wrong")
        elif (entry := Entry(" ".join(self.new.text().split()))).key:
            self.new.clear()
            self.table.show_records([*lines, Line(entry)])
            self.table.go_to(len(lines))
            self._edited()
        else:
            self.new.setFocus()

    def _move(self, step: int) -> None:
        lines, at = list(self.table.records), self.table.currentIndex().row()
        if 0 <= at + step < len(lines):
            lines.insert(at + step, lines.pop(at))
            self.table.show_records(lines)
            self._edited()

    def _remove(self) -> None:
        lines, at, gone = self.table.records, self.table.currentIndex().row(), self.table.current
        if gone is None or len(lines) == 1:
            self.session.notify(tr("A lesson needs at least one word."), "close")
            return

        def put_back() -> None:
            if isValid(self) and self.isVisible():
                self.table.show_records([*self.table.records[:at], gone, *self.table.records[at:]])
                self._edited()

        self.table.show_records([line for line in lines if line is not gone])
        self._edited()
        self.session.notify(tr("Removed “{word}”.", word=gone.entry.text), "good", (tr("Undo"), put_back))

    def _record(self) -> None:
        self.card.commit()
        dialog = ModelRecordingDialog(self.session, self, self.table)
        dialog.finished.connect(self._show_current)
        dialog.open()

    def _note(self, line: Line) -> str:
        if (reading := line.reading) is None or reading.prompt is None:
            return tr("Cannot be said") if reading else ""
        notes = (
            (reading.guessed, tr("Guessed")),
            (reading.heteronym, tr("Several readings")),
            (line.recorded, tr("Your voice")),
            (not (self._has_voice or self.session.speech.is_built_in(reading.prompt)), tr("No model voice")),
            (line.entry.phones, tr("Fixed reading")),
        )
        return next((note for applies, note in notes if applies), "")


def _to_check(line: Line) -> bool:
    return line.reading is not None and line.reading.to_check
