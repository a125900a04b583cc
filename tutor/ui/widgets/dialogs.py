"""Questions that need an answer before anything else."""

from os.path import isdir
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QWidget

from tutor.ui.settings import Setting, remember, remembered
from tutor.ui.translation import tr
from tutor.ui.widgets.labels import Label, as_caption
from tutor.ui.widgets.layout import Part, column


class Dialog(QDialog):
    """A titled column over the window. Show it with `open`; it deletes itself when closed."""

    def __init__(self, parent: QWidget, title: str, *parts: Part) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setMinimumWidth(480)
        self.setLayout(column(Label(title, "heading", wrap=True), *parts, spacing=12, margin=20))


def confirm(parent: QWidget | None, question: str, action: str) -> bool:
    """Whether the user chose `action` rather than to cancel."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, tr("Pronunciation Tutor"), question, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    accept = box.addButton(as_caption(action), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.exec()
    box.deleteLater()
    return box.clickedButton() is accept


def tell(message: str) -> None:
    """For when there is no window to hold a banner."""
    box = QMessageBox(QMessageBox.Icon.Warning, tr("Pronunciation Tutor"), message)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()


def ask_file(parent: QWidget, title: str, patterns: str) -> Path | None:
    """A file to open; `patterns` is a Qt name filter such as "Tables (*.csv *.xlsx)"."""
    return _chosen("opened_in", QFileDialog.getOpenFileName(parent, title, str(_start("opened_in")), patterns)[0])


def ask_files(parent: QWidget, title: str, patterns: str) -> list[Path]:
    names = QFileDialog.getOpenFileNames(parent, title, str(_start("opened_in")), patterns)[0]
    return list(map(Path, names)) if names and _chosen("opened_in", names[0]) else []


def ask_new_file(parent: QWidget, title: str, name: str) -> Path | None:
    """Where to save a file, for which `name` is suggested. It starts apart from opened files, which may be shared."""
    suggested = _start("saved_in") / name
    return _chosen("saved_in", QFileDialog.getSaveFileName(parent, title, str(suggested), f"*{suggested.suffix}")[0])


def ask_folder(parent: QWidget, title: str) -> Path | None:
    return _chosen("opened_in", QFileDialog.getExistingDirectory(parent, title, str(_start("opened_in"))))


def _start(last: Setting) -> Path:
    """Qt would start in the working folder, which is the program's own."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(next(filter(isdir, (remembered(last) or "", documents)), Path.home()))


def _chosen(last: Setting, name: str) -> Path | None:
    if not name:
        return None
    remember(last, str(Path(name).parent))
    return Path(name)
