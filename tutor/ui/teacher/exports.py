"""Saving files for others to read: the gradebook and the pupils' reports."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from tutor.classroom.reports.gradebook import export_gradebook
from tutor.classroom.store.classfile import ClassFile
from tutor.ui.session import Session
from tutor.ui.teacher.fields import menu_button
from tutor.ui.teacher.forms import wait_for
from tutor.ui.teacher.pdf import write_reports
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.dialogs import ask_new_file, confirm

TABLE_PATTERNS = "*.xlsx *.xls *.ods *.csv *.tsv *.txt"
_LONGEST_STEM = 60


def save_file(
    session: Session, parent: QWidget, subject: str, suffix: str, write: Callable[[ClassFile, Path], object]
) -> None:
    """Ask where, suggesting a name made of the class's and `subject`; then write it, and say where it is."""
    stem = re.sub(r'[\\/:*?"<>|\x00-\x1f]+', " ", f"{session.room.settings.name[:_LONGEST_STEM]} {subject}")
    chosen = ask_new_file(parent, tr("Save"), " ".join(stem.split())[: 2 * _LONGEST_STEM] + suffix)
    if chosen is None:
        return
    path = chosen if chosen.suffix.lower() == suffix else chosen.with_name(chosen.name + suffix)
    if path != chosen and path.exists() and not confirm(parent, tr("Replace {name}?", name=path.name), tr("Replace")):
        return

    def saved(_: object) -> None:
        show = (tr("Show the folder"), lambda: show_folder(path.parent))
        session.notify(tr("Saved {name}.", name=path.name), "good", show)

    wait_for(session, parent, tr("Saving…"), lambda room: write(room, path), saved)


def show_folder(folder: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(folder))


def export_button(session: Session, parent: QWidget) -> Button:
    def saving(subject: str, suffix: str, write: Callable[[ClassFile, Path], object]) -> Callable[[], None]:
        return lambda: save_file(session, parent, subject, suffix, write)

    return menu_button(
        tr("Export"),
        "download",
        {
            tr("A page for each pupil (PDF)…"): saving(tr("reports"), ".pdf", write_reports),
            tr("Gradebook (Excel)…"): saving(tr("gradebook"), ".xlsx", export_gradebook),
            tr("Gradebook (CSV)…"): saving(tr("gradebook"), ".csv", export_gradebook),
        },
    )
