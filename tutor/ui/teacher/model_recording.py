"""The teacher says a lesson's words, one after another, for pupils to copy."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from tutor.audio.clip import Clip
from tutor.classroom.teaching.lessons import model_recording, save_model_recording
from tutor.engine.assessment import Assessment, Status
from tutor.ui.session import Session
from tutor.ui.sound_trouble import retry_reason
from tutor.ui.teacher.fields import key
from tutor.ui.teacher.readings import Line
from tutor.ui.teacher.tables import RecordTable
from tutor.ui.theme import set_kind
from tutor.ui.translation import tr
from tutor.ui.widgets.banner import announce
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.dialogs import Dialog
from tutor.ui.widgets.labels import ElidedLabel, Label
from tutor.ui.widgets.layout import STRETCH, row
from tutor.ui.widgets.record_button import RecordButton

if TYPE_CHECKING:
    from tutor.engine.scorer import Scorer


class ModelRecordingDialog(Dialog):
    """Follows the editor's table. The microphone is open only while this is."""

    def __init__(self, session: Session, parent: QWidget, table: RecordTable[Line]) -> None:
        self._session, self._table = session, table
        self.text = Label(kind="title", wrap=True, centred=True)
        self._ipa = ElidedLabel(kind="ipa", centred=True)
        self.state = Label(kind="muted", wrap=True, centred=True)
        self.state.setMinimumHeight(44)
        self.record = RecordButton(session.recorder)
        self._previous = Button(tr("Previous"), lambda: self._step(-1), kind="quiet", icon="arrow-left")
        self._next = Button(tr("Next"), lambda: self._step(1), kind="quiet", icon="arrow-right")
        self._play = Button(tr("Play"), self._play_back, icon="play")
        self._remove = Button(tr("Remove"), self._forget, kind="danger", icon="trash-2")
        super().__init__(
            parent,
            tr("Record the model"),
            self.text,
            self._ipa,
            row(self._previous, STRETCH, self.record, STRETCH, self._next),
            self.state,
            row(self._play, self._remove, STRETCH, Button(tr("Done"), self.accept, kind="primary")),
        )
        self.setMinimumWidth(560)
        self.record.setFocus()
        self.record.pressed.connect(self._pressed)
        self.record.released.connect(session.recorder.release)
        key(self, "Left", self._previous.click)
        key(self, "Right", self._next.click)
        self._show_line()

    @property
    def _line(self) -> Line:
        return self._table.records[self._table.currentIndex().row()]

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._session.recorder.taken.connect(self._taken)
        self._session.recorder.open()

    def hideEvent(self, event: QHideEvent) -> None:
        self._session.recorder.taken.disconnect(self._taken)
        self._session.recorder.close()

    def _step(self, step: int) -> None:
        self._session.recorder.cancel()
        self._table.go_to(self._table.currentIndex().row() + step)
        self._show_line()

    def _show_line(self, message: str = "", kind: str = "muted") -> None:
        line, at = self._line, self._table.currentIndex().row()
        self.text.setText(line.entry.text)
        set_kind(self.text, "title" if len(line.entry.text) < 60 else "strong")
        self._ipa.setText(f"/{line.reading.ipa}/" if line.reading and line.reading.ipa else "")
        self.state.setText(message or tr("Press Space or the button, and say it. → goes to the next word."))
        set_kind(self.state, kind)
        announce(self.state, message or line.entry.text)
        self._previous.setEnabled(at > 0)
        self._next.setEnabled(at + 1 < len(self._table.records))
        self._play.setEnabled(line.recorded)
        self._remove.setEnabled(line.recorded)

    def _pressed(self) -> None:
        self._session.player.stop()
        self._session.recorder.press(sentence=" " in self._line.entry.text)

    def _taken(self, clip: Clip) -> None:
        room, line, entry = self._session.room, self._line, self._line.entry

        def keep(scorer: "Scorer") -> Assessment:
            heard = scorer.score(clip, entry.text, phones=entry.phones)
            if heard.status is Status.SCORED:
                save_model_recording(room, entry, clip)
                line.recorded = True
            return heard

        def kept(heard: Assessment) -> None:
            if line is not self._line:
                return
            if heard.status is not Status.SCORED:
                self._show_line(retry_reason(heard, silent=not clip.samples.any()), "error")
                return
            doubt = tr("Saved, but the tutor expected it to sound otherwise. Check its pronunciation of this word.")
            self._show_line(tr("Saved. Pupils will hear your voice.") if heard.passed else doubt, "strong")
            self._session.player.play(clip)

        self._session.run_scorer(keep, kept, owner=self)

    def _play_back(self) -> None:
        entry, player = self._line.entry, self._session.player
        self._session.run(
            lambda room: model_recording(room, entry), lambda clip: player.play(clip) if clip else None, owner=self
        )

    def _forget(self) -> None:
        entry = self._line.entry
        self._line.recorded = False
        self._session.run(lambda room: save_model_recording(room, entry, None), owner=self)
        self._show_line()
