"""A take's prompt with its findings marked, each of which plays when it is clicked."""

from PySide6.QtCore import QSize

from tutor.audio.clip import Clip
from tutor.engine.assessment import Assessment, Finding
from tutor.ui.player import Player
from tutor.ui.theme import text_font
from tutor.ui.widgets.marked_text import MarkedText
from tutor.ui.widgets.marking import finding_marks

_LONG_TEXT = 40


class TakeText(MarkedText):
    def __init__(self, player: Player) -> None:
        super().__init__(lambda pixels: text_font(pixels, bold=True), 26, centred=False)
        self._player = player
        self._clip: Clip | None = None
        self.sign_clicked.connect(self._play)

    def show_take(self, text: str, clip: Clip | None, assessment: Assessment | None) -> None:
        self._clip = clip
        marks = finding_marks(text, [word.text for word in assessment.words], assessment) if assessment else []
        self.show_text(text, marks, largest=26 if len(text) < _LONG_TEXT else 18)

    def minimumSizeHint(self) -> QSize:
        return QSize(80, self.sizeHint().height())

    def _play(self, finding: Finding) -> None:
        if self._clip is not None:
            self._player.play_part(self._clip, finding.start, finding.end)
