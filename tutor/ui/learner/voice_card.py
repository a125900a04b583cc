"""Adding a voice, so that the learner's own words have a model too."""

from collections.abc import Callable

from PySide6.QtWidgets import QProgressBar

from tutor.engine.added_voice import add_voice, added_voice_path, download_voice, remove_voice
from tutor.locations import data_folder
from tutor.ui.session import Session
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.dialogs import ask_folder, confirm
from tutor.ui.widgets.labels import Label
from tutor.ui.widgets.layout import STRETCH, Card, row


class VoiceCard(Card):
    def __init__(self, session: Session) -> None:
        self._session = session
        self.state = Label(kind="muted", wrap=True)
        self.download = Button(tr("Download a voice"), self._download, icon="download")
        self.add = Button(tr("Add from a folder…"), self._add, icon="folder-open")
        self.remove = Button(tr("Remove"), lambda: self._change(remove_voice), kind="danger", icon="trash-2")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        buttons = row(self.download, self.add, self.remove, STRETCH)
        super().__init__(Label(tr("A voice for your own words"), "heading"), self.state, self._bar, buttons)
        self._show_state()

    def _show_state(self, _: object = None) -> None:
        path = added_voice_path()
        missing = tr("The lessons come with recordings. Add a Piper voice once to hear any other word too.")
        self.state.setText(tr("In use: {voice}", voice=path.stem) if path else missing)
        self.download.setVisible(path is None)
        self.remove.setVisible(path is not None and path.is_relative_to(data_folder()))
        self._bar.hide()
        self.setEnabled(True)

    def _download(self) -> None:
        question = tr("This connects to huggingface.co and downloads about 64 MB. Nothing of yours is sent.")
        if confirm(self, question, tr("Download")):
            self._begin()
            self._session.run_slowly(download_voice, self._show_state, self._advance, owner=self, failed=self._refused)

    def _add(self) -> None:
        if folder := ask_folder(self, tr("The folder with a Piper voice")):
            self._change(lambda: add_voice(folder))

    def _change(self, action: Callable[[], object]) -> None:
        self._begin()
        self._session.run_scorer(lambda _: action(), self._show_state, owner=self, failed=self._refused)

    def _begin(self) -> None:
        self.setEnabled(False)
        self._bar.setValue(0)
        self._bar.show()

    def _advance(self, fraction: float) -> None:
        self._bar.setValue(round(100 * fraction))

    def _refused(self, reason: str) -> None:
        self._show_state()
        self._session.notify(reason, "wrong")
