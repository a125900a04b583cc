"""The version, where the data is kept, and the licences of all that the tutor is built from."""

from importlib.metadata import version

from PySide6.QtWidgets import QTextBrowser, QWidget

from tutor.locations import data_folder, shipped
from tutor.ui.icons import application_icon
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.choices import Choices
from tutor.ui.widgets.dialogs import Dialog
from tutor.ui.widgets.labels import Label, Picture
from tutor.ui.widgets.layout import column, row


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        resources = shipped("resources")
        files = [*sorted((resources / "licences").glob("[!.]*.txt")), *sorted(resources.rglob("LICENSE*"))]
        names = [path.relative_to(resources).as_posix() for path in files]
        texts = {"licences/NOTICES.md": tr("Licences and credits"), **{name: name for name in names}}
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName(tr("Licences and credits"))
        self.choices = Choices(tr("Licences and credits"), texts, "", self.show_licence)
        facts = column(
            Label(tr("Version {number}. Free software under the MIT licence.", number=version("pronunciation-tutor"))),
            Label(tr("It works offline. Your data is in {folder}", folder=data_folder()), "small", wrap=True),
            Label(tr("The Chinese, Spanish and Japanese texts are model-translated."), "small", wrap=True),
            spacing=2,
        )
        super().__init__(
            parent,
            tr("Pronunciation Tutor"),
            row(Picture(application_icon(), 64), (facts, 1), spacing=16),
            (self.text, 1),
            row((self.choices, 1), Button(tr("Close"), self.accept, kind="primary")),
        )
        self.resize(820, 520)
        self.show_licence(self.choices.currentData())

    def show_licence(self, name: str) -> None:
        text = shipped("resources", name).read_text(encoding="utf-8")
        (self.text.setMarkdown if name.endswith(".md") else self.text.setPlainText)(text)
