"""The record button, with the ways back and on beside it and a line that says what is happening."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from tutor.ui.practice.pacer import Pacer
from tutor.ui.practice.run import Phase, Run
from tutor.ui.practice.verdict_card import choice_verdict
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.labels import Label
from tutor.ui.widgets.record_button import LevelMeter, RecordButton


class Controls(QWidget):
    def __init__(self, run: Run, pacer: Pacer) -> None:
        super().__init__()
        self._run, self._pacer, self._recorder = run, pacer, run.session.recorder
        self.replay = Button(tr("Hear me"), run.play_take, icon="play")
        self.record = RecordButton(self._recorder, 112)
        self.next = Button("", run.advance, icon="arrow-right")
        self.next.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
        self.status = Label(kind="muted", wrap=True, centred=True)
        self.status.setFixedHeight(42)
        self.status.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.meter = LevelMeter(self._recorder)
        self.meter.setFixedWidth(200)
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setVerticalSpacing(2)
        layout.addWidget(self.replay, 0, 0, Qt.AlignmentFlag.AlignRight)
        layout.addWidget(self.record, 0, 1)
        layout.addWidget(self.next, 0, 2, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
        layout.addWidget(self.status, 1, 0, 1, 3)
        layout.addWidget(self.meter, 1, 0, 1, 3, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
        for button in (self.replay, self.next):
            button.setMinimumSize(124, 46)
        layout.setColumnStretch(0, 1)
        layout.setColumnStretch(2, 1)
        self.record.pressed.connect(run.press)
        self.record.released.connect(self._recorder.release)
        self._recorder.changed.connect(self.refresh)

    def refresh(self) -> None:
        run = self._run
        self.replay.setEnabled(run.take is not None and not self._recorder.recording)
        self.record.setEnabled(run.can_speak or run.phase in (Phase.PREPARING, Phase.SCORING))
        self.next.set_caption(tr("Finish") if run.is_last else tr("Next") if run.outcome.results else tr("Skip"))
        self.next.set_kind("primary" if run.passed or not self.record.isEnabled() else "")
        self.meter.setVisible(self._recorder.recording)
        self.status.setText(self._status())

    def _status(self) -> str:
        run = self._run
        if self._recorder.recording:
            return tr("Listening… Is the microphone muted?") if self._recorder.muted else tr("Listening…")
        if run.phase is Phase.SCORING:
            return tr("Checking…")
        if run.set_aside:
            return tr("That's a tricky one. Good effort! We'll come back to it later.")
        if self._pacer.paused:
            return tr("Hands-free is paused. Turn it on again when you are ready.")
        if run.profile.preferences.simple and (news := self._news()):
            return news
        if run.tries_left == 0 or run.phase in (Phase.UNSAYABLE, Phase.PREPARING):
            return ""
        return tr("Press to try again") if run.take else tr("Press and speak")

    def _news(self) -> str:
        """What the simple view has no card for."""
        run = self._run
        if run.phase is Phase.UNSAYABLE:
            return tr("This one cannot be practised.")
        return run.notice or (run.remark if run.take else choice_verdict(run))
