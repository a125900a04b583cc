"""The first half of a minimal-pair drill: hearing which word it was."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.ui.icons import picture
from tutor.ui.practice.cues import Cue
from tutor.ui.practice.run import Run
from tutor.ui.theme import text_font
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button, Tile
from tutor.ui.widgets.labels import Label, Picture
from tutor.ui.widgets.layout import STRETCH, column, refill, row


class Choice(QWidget):
    def __init__(self, run: Run) -> None:
        super().__init__()
        self._run = run
        self._cue: Cue | None = None
        self.words: list[str] = []
        self._options = row(spacing=20)
        self.setLayout(
            column(
                STRETCH,
                row(STRETCH, Picture(picture("ear"), 44), Label(tr("Which word do you hear?"), "title"), STRETCH),
                row(STRETCH, Button(tr("Play it again"), run.play_model, kind="primary", icon="volume-2"), STRETCH),
                self._options,
                STRETCH,
                spacing=24,
            )
        )

    def refresh(self) -> None:
        cue = self._run.cue
        if cue is None or cue.model is None or cue is self._cue:
            return
        self._cue = cue
        recordings = {**cue.rivals, cue.text: cue.model.clip}
        self.words = sorted(recordings)
        options = []
        for number, word in enumerate(self.words, 1):
            large = Label(word, centred=True)
            large.setFont(text_font(52, bold=True))
            tile = Tile(
                word, column((large, 1), Label(str(number), "small", centred=True)), partial(self._run.choose, word)
            )
            tile.setMinimumSize(260, 150)
            play = partial(self._run.session.player.play, recordings[word])
            options.append(column(tile, Button(tr("Hear “{word}”", word=word), play, kind="quiet", icon="volume-2")))
        refill(self._options, STRETCH, *options, STRETCH)
