"""Choosing a microphone or a speaker, and seeing at once whether the microphone hears."""

from collections.abc import Callable

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from tutor.audio.devices import SoundError, input_names, output_names, rescan
from tutor.audio.microphone import Microphone
from tutor.audio.speaker import Speaker
from tutor.ui.explanations import explain
from tutor.ui.session import Session
from tutor.ui.settings import Setting, remember, remembered
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.choices import captioned
from tutor.ui.widgets.dialogs import Dialog
from tutor.ui.widgets.labels import Label
from tutor.ui.widgets.layout import STRETCH, column, row
from tutor.ui.widgets.record_button import LevelMeter


class DeviceBox(QComboBox):
    def __init__(self, name: str, setting: Setting, names: Callable[[], list[str]], use: Callable[[str], None]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(tr("None found"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._setting, self._names, self._use = setting, names, use
        self.textActivated.connect(self._choose)

    def fill(self) -> None:
        self.clear()
        self.addItems(self._names())
        self.setCurrentIndex(max(0, self.findText(remembered(self._setting) or "")))

    def _choose(self, name: str) -> None:
        remember(self._setting, name)
        self._use(name)


class DeviceChoice(QWidget):
    """Listens while it is shown, and leaves the microphone open or closed as it found it."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._was_listening = False
        self.microphone = DeviceBox(tr("Microphone"), "microphone", input_names, self._use_microphone)
        self.speaker = DeviceBox(tr("Speaker"), "speaker", output_names, lambda name: session.player.use(Speaker(name)))
        self.problem = Label(kind="error", wrap=True)
        again = Button(tr("Look again"), self.look_again, icon="rotate-ccw")
        boxes = row((captioned(self.microphone), 1), (captioned(self.speaker), 1))
        self.setLayout(column(boxes, row((LevelMeter(session.recorder), 1), again), self.problem))
        session.recorder.failed.connect(self._show_problem)

    def look_again(self) -> None:
        self._session.player.stop()
        self._session.recorder.close()
        self._list(afresh=True)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._was_listening = self._session.recorder.working
            self._list(afresh=False)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous() and not self._was_listening:
            self._session.recorder.close()

    def _list(self, *, afresh: bool) -> None:
        self.problem.hide()
        try:
            if afresh:
                rescan()
            self._session.recorder.open()
            self.microphone.fill()
            self.speaker.fill()
        except SoundError as error:
            self._show_problem(error)

    def _use_microphone(self, name: str) -> None:
        self.problem.hide()
        self._session.recorder.use(Microphone(name))
        self._session.recorder.open()

    def _show_problem(self, error: SoundError) -> None:
        self.problem.show_text(explain(error))


class MicrophoneDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(
            parent,
            tr("Choose a microphone"),
            Label(tr("Say something: the bar should move."), "muted"),
            DeviceChoice(session),
            row(STRETCH, Button(tr("Done"), self.accept, kind="primary")),
        )
