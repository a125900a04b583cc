"""Pasting or opening a roster or a word list, beside a preview of what was understood."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QMimeData, QTimer, Signal
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tutor.classroom.importing import (
    RosterPreview,
    RosterRow,
    Skipped,
    WordListPreview,
    layout,
)
from tutor.classroom.store.classfile import ClassFile
from tutor.tables import Table, parse_table, read_table
from tutor.ui.explanations import explain
from tutor.ui.session import Session
from tutor.ui.teacher.column_picker import ColumnPicker
from tutor.ui.teacher.exports import TABLE_PATTERNS
from tutor.ui.teacher.forms import Form, make_room
from tutor.ui.teacher.tables import Column, RecordTable
from tutor.ui.translation import tr, translatable
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.choices import Choices
from tutor.ui.widgets.dialogs import ask_file
from tutor.ui.widgets.labels import ElidedLabel
from tutor.ui.widgets.layout import Part, column, row

Preview = TypeVar("Preview", RosterPreview, WordListPreview)
_TYPING_PAUSE_MS = 250
_ENCODINGS = {
    "": translatable("Wrong letters? Choose the file's language"),
    "utf-8": "Unicode (UTF-8)",
    "gb18030": "简体中文",
    "cp950": "繁體中文",
    "cp932": "日本語",
    "cp949": "한국어",
    "cp1252": "Español, Français, Deutsch, Português",
    "cp1250": "Polski, Čeština, Magyar",
    "cp1251": "Русский, Українська",
    "cp1253": "Ελληνικά",
    "cp1254": "Türkçe",
    "cp1255": "עברית",
    "cp1256": "العربية",
    "cp1258": "Tiếng Việt",
    "cp874": "ไทย",
}


class Line(NamedTuple):
    text: str
    detail: str = ""
    note: str = ""
    colour: str | None = None
    source: RosterRow | Skipped | None = None


class PasteBox(QPlainTextEdit):
    file_given = Signal(Path)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if source.hasUrls() and source.urls()[0].isLocalFile():
            self.file_given.emit(Path(source.urls()[0].toLocalFile()))
        else:
            super().insertFromMimeData(source)


class ImportDialog(Form, Generic[Preview]):
    def __init__(
        self,
        session: Session,
        parent: QWidget,
        title: str,
        example: str,
        columns: tuple[str, str],
        roles: Mapping[str, str],
        *above: Part,
    ) -> None:
        self.preview: Preview | None = None
        self._path: Path | None = None
        self._asked = 0
        self.pasted = PasteBox()
        self.pasted.setAccessibleName(tr("Paste the list here"))
        self.pasted.setPlaceholderText(f"{tr('Paste the list here')}\n\n{example}")
        self.pasted.setTabChangesFocus(True)
        self.pasted.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.table = RecordTable[Line](
            tr("Preview"),
            [
                Column(columns[0], lambda line: line.text, colour=lambda line: line.colour, strong=True),
                Column(columns[1], lambda line: line.detail, 150, colour=lambda _: "muted"),
                Column("", lambda line: line.note, 190, colour=lambda line: line.colour),
            ],
            empty=tr("What the tutor understands appears here."),
        )
        self.summary = ElidedLabel(kind="strong")
        captions = {code: tr(caption) for code, caption in _ENCODINGS.items()}
        self.encoding = Choices(captions[""], captions, "", lambda _: self.refresh())
        self.columns = ColumnPicker(roles)
        self.columns.changed.connect(self.refresh)
        opening = Button(tr("Open a file…"), self._browse, icon="folder-open")
        source = column(*above, (self.pasted, 1), opening, (self.columns, 2))
        self.results = column((self.table, 1), row((self.summary, 1), self.encoding))
        super().__init__(session, parent, title, tr("Add"), (row((source, 3), (self.results, 5), spacing=14), 1))
        make_room(self, 960, 580)
        self.encoding.hide()
        self.go_on.setEnabled(False)
        self.pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self.pause.timeout.connect(self.refresh)
        self.pasted.textChanged.connect(self._typed)
        self.pasted.file_given.connect(self.use_file)
        self.pasted.setFocus()

    def reader(self) -> Callable[[ClassFile, Table], Preview]:
        raise NotImplementedError

    def describe(self, preview: Preview) -> tuple[str, list[Line]]:
        raise NotImplementedError

    def has_any(self, preview: Preview) -> bool:
        raise NotImplementedError

    def forget_choices(self) -> None:
        """They were made for another list."""
        self.columns.picked.clear()

    def show_choices(self, preview: Preview | None) -> None:
        self.columns.show_columns(preview.columns if preview else [])

    def use_file(self, path: Path) -> None:
        self.forget_choices()
        self.pasted.clear()
        self.pasted.setPlaceholderText(path.name)
        self._path = path
        self.encoding.setCurrentIndex(0)
        self.encoding.setVisible(path.suffix.lower() in (".csv", ".tsv", ".txt"))
        self.refresh()

    def changed(self) -> None:
        """What is added must be what the preview shows, so nothing can be until it has caught up."""
        self._asked += 1
        self.go_on.setEnabled(False)
        self.pause.start()

    def refresh(self) -> None:
        self.changed()
        self.pause.stop()
        path, text, encoding, read = self._path, self.pasted.toPlainText(), self.encoding.currentData(), self.reader()
        if path is None and not text.strip():
            self._show(self._asked, None)
            return
        self.summary.setText(tr("Reading…"))
        self.session.run(
            lambda room: read(room, read_table(path, encoding=encoding or None) if path else parse_table(text)),
            partial(self._show, self._asked),
            owner=self,
            failed=partial(self._show, self._asked, None),
        )

    def _browse(self) -> None:
        if path := ask_file(self, self.windowTitle(), f"{tr('Tables and lists')} ({TABLE_PATTERNS})"):
            self.use_file(path)

    def _typed(self) -> None:
        self.forget_choices()
        self._path = None
        self.encoding.hide()
        self.changed()

    def _show(self, asked: int, preview: Preview | None, problem: str = "") -> None:
        if asked != self._asked:
            return
        self.preview = preview
        summary, lines = ("", []) if preview is None else self.describe(preview)
        self.summary.setText(summary)
        self.table.show_records(lines)
        if not (problem and self.columns.picked):  # the pick that caused it must stay within reach
            self.show_choices(preview)
        self.problem.tell(problem)
        self.go_on.setEnabled(preview is not None and self.has_any(preview))


def with_skipped(summary: str, lines: list[Line], skipped: Sequence[Skipped]) -> tuple[str, list[Line]]:
    reasons = {
        layout.TITLE: tr("a title"),
        layout.HEADER: tr("the header"),
        layout.NOTE: tr("a note or a total"),
        layout.OTHER_SHEET: tr("another sheet"),
        layout.PAGE: tr("a page's number or heading"),
        layout.BY_HAND: tr("by your choice"),
        layout.NO_NAME: tr("no name"),
        layout.LONG_NAME: tr("too long"),
        layout.LONG_TEXT: tr("too long"),
        layout.NO_ENGLISH: tr("no English"),
    }
    left_out = [
        Line(
            one.text,
            tr("Line {number}", number=one.line),
            tr(
                "Left out: {reason}", reason=reasons[one.reason] if isinstance(one.reason, str) else explain(one.reason)
            ),
            "muted",
            one,
        )
        for one in skipped
    ]
    if skipped:
        summary += " · " + tr("Lines left out: {count}", count=len(skipped))
    return summary, [*lines, *left_out]
