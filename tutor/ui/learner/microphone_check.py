"""Five seconds to learn whether the tutor can hear."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from tutor.audio.clip import Clip
from tutor.engine.assessment import Assessment, Status
from tutor.ui.learner.languages import first_language_choices
from tutor.ui.microphone_choice import DeviceChoice
from tutor.ui.profile import Profile
from tutor.ui.sound_trouble import retry_reason
from tutor.ui.translation import tr
from tutor.ui.widgets.banner import announce
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.choices import captioned
from tutor.ui.widgets.labels import Label
from tutor.ui.widgets.layout import STRETCH, Card, centred, column, row
from tutor.ui.widgets.record_button import RecordButton

_LONGEST_MS = 5000
_WORD = "hello"


class MicrophoneCheck(QWidget):
    finished = Signal()

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        session = self._session = profile.session
        self.passed = False
        self.setWindowTitle(tr("Can I hear you?"))
        self.record = RecordButton(session.recorder)
        self._invitation = tr("Press the microphone and say “hello”.")
        self.verdict = Label(self._invitation, "heading", wrap=True, centred=True)
        self.verdict.setMinimumHeight(52)
        self.onward = Button(tr("Skip"), self.finished.emit)
        # At home it was asked with the name.
        first = first_language_choices(profile.first_language, lambda code: profile.prefer(first_language=code))
        asked = [captioned(first)] if profile.has_teacher else []
        card = Card(
            Label(self.windowTitle(), "title", centred=True),
            row(STRETCH, self.record, STRETCH),
            self.verdict,
            DeviceChoice(session),
            row(*asked, STRETCH, column(STRETCH, self.onward)),
            spacing=8,
            margin=22,
        )
        self.setLayout(centred(card, 600))
        self.record.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFocusProxy(self.record)
        self._limit = QTimer(self, singleShot=True, interval=_LONGEST_MS)
        self._limit.timeout.connect(session.recorder.stop)
        self.record.pressed.connect(self._press)
        self.record.released.connect(session.recorder.release)
        session.recorder.taken.connect(self._judge)
        session.recorder.changed.connect(self._follow_recorder)

    def _press(self) -> None:
        self._session.player.stop()
        self._session.recorder.press()

    def _follow_recorder(self) -> None:
        """A take can end with no clip, as when the microphone is pulled out or changed."""
        if not self._session.recorder.recording:
            self._limit.stop()
            if self.verdict.text() == tr("Listening…"):
                self.verdict.setText(self._invitation)
        elif not self._limit.isActive():
            self.verdict.setText(tr("Listening…"))
            self._limit.start()

    def _judge(self, clip: Clip) -> None:
        self.verdict.setText(tr("Checking…"))
        self._session.run_scorer(
            lambda scorer: scorer.score(clip, _WORD), lambda got: self._tell(clip, got), owner=self
        )

    def _tell(self, clip: Clip, assessment: Assessment) -> None:
        self.passed = assessment.status in (Status.SCORED, Status.CUT_OFF)
        reason = retry_reason(assessment, silent=not clip.samples.any())
        self.verdict.setText(tr("I can hear you well! This is how you sound.") if self.passed else reason)
        announce(self, self.verdict.text())
        if self.passed:
            self._session.player.play(clip)
            self.onward.set_caption(tr("Say my first word"))
            self.onward.set_kind("primary")
            self.onward.setFocus()
