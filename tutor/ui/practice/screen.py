"""The practice screen: its parts, its menu and its keys."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QMenu, QProgressBar, QWidget

from tutor.audio.decoding import AUDIO_SUFFIXES
from tutor.ui.microphone_choice import MicrophoneDialog
from tutor.ui.practice.choice import Choice
from tutor.ui.practice.comparison import Comparison
from tutor.ui.practice.controls import Controls
from tutor.ui.practice.pacer import Pacer
from tutor.ui.practice.prompt_card import PromptCard
from tutor.ui.practice.run import Phase, Run
from tutor.ui.practice.verdict_card import VerdictCard
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.dialogs import ask_file
from tutor.ui.widgets.labels import ElidedLabel, Label
from tutor.ui.widgets.layout import STRETCH, column, panel, row

_WIDEST = 1400


class PracticeScreen(QWidget):
    left = Signal()
    own_words_wanted = Signal()

    def __init__(self, run: Run) -> None:
        super().__init__()
        self.run, self.pacer = run, Pacer(run)
        self.pacer.setParent(self)
        self._simple = run.profile.preferences.simple
        self.prompt, self.controls, self.choice = PromptCard(run), Controls(run, self.pacer), Choice(run)
        self.verdict, self.comparison = VerdictCard(run), Comparison(run)
        feedback = panel(column((self.verdict, 1), (self.comparison, 1), spacing=12))
        saying = panel(column((self.prompt, 1), self.controls))
        self._stage = panel(row((saying, 41), (feedback, 59), spacing=16))
        self._stage.setMaximumSize(760 if self._simple else _WIDEST, 760)
        feedback.setVisible(not self._simple)
        layout = column(self._top_bar(), (row((self._stage, 1), (self.choice, 1), spacing=0), 1))
        layout.setContentsMargins(16, 8, 16, 14)
        self.setLayout(layout)
        self.setWindowTitle(run.plan.title)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Practice. Press the space bar to record."))
        run.changed.connect(self.refresh)
        run.profile.changed.connect(self.refresh)
        self.pacer.changed.connect(self.refresh)
        self.prompt.guess.pressed.connect(self.pacer.hold)

    @property
    def takes_files(self) -> bool:
        """Set work is to be said here and now, as the teacher wrote it."""
        return self.run.plan.assignment is None

    def refresh(self) -> None:
        run = self.run
        if run.phase is Phase.FINISHED:
            return
        self._count.setText(f"{run.position + 1} / {len(run.queue)}")
        self.hands_free.setChecked(self.pacer.hands_free)
        self.spectrogram.setChecked(run.profile.preferences.spectrogram)
        # Until its cue is here, the word of a drill would give the answer away.
        choosing = run.phase is Phase.CHOOSING
        self._stage.setVisible(not choosing and not (run.phase is Phase.PREPARING and run.outcome.step.entry.contrast))
        self.choice.setVisible(self._stage.isHidden())
        for part in (self.choice,) if choosing else (self.prompt, self.controls, self.verdict, self.comparison):
            part.refresh()
        # Or the bar would paint the whole window at once, before its parts have been laid out, and then again.
        self._progress.setUpdatesEnabled(False)
        self._progress.setRange(0, len(run.queue))
        self._progress.setValue(run.position + run.passed)
        self._progress.setUpdatesEnabled(True)

    def open_recording(self) -> None:
        self.pacer.hold()
        if not self.run.can_speak:
            return
        patterns = " ".join(f"*{suffix}" for suffix in AUDIO_SUFFIXES)
        if path := ask_file(self, tr("Open a recording"), f"{tr('Recordings')} ({patterns})"):
            self.run.submit(path)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        action = self._keys().get(event.key())
        if action is None:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            action()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self.run.session.recorder.release()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """The key's release will go elsewhere."""
        self.run.session.recorder.release()

    def _keys(self) -> dict[int, Callable[[], object]]:
        run, recorder, key = self.run, self.run.session.recorder, Qt.Key
        keys: dict[int, Callable[[], object]] = {
            key.Key_L: run.play_model,
            key.Key_S: lambda: run.play_model(slow=True),
            key.Key_H: self._toggle_hands_free,
            key.Key_Escape: recorder.cancel if recorder.recording else self.left.emit,
        }
        if run.phase is Phase.CHOOSING:
            answers = {key.Key_1 + at: lambda word=word: run.choose(word) for at, word in enumerate(self.choice.words)}
            return {**keys, **answers, key.Key_Space: run.play_model}
        # Whoever presses Enter while speaking means "I have said it", and not "throw it away".
        enter = recorder.stop if recorder.recording and not self.pacer.hands_free else run.advance
        return {**keys, key.Key_Return: enter, key.Key_Enter: enter, key.Key_Space: run.press, key.Key_M: run.play_take}

    def _top_bar(self) -> QWidget:
        run = self.run
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName(tr("Progress"))
        self._progress.setMinimumWidth(120)
        self._count = Label(kind="muted")
        self.hands_free = Button(tr("Hands-free"), self._toggle_hands_free, kind="quiet", icon="headphones")
        self.spectrogram = Button(
            tr("Spectrogram and pitch"), self._toggle_spectrogram, kind="quiet", icon="audio-lines", icon_only=True
        )
        self.more = Button(tr("More"), kind="quiet", icon="ellipsis", icon_only=True)
        self.more.setMenu(self._menu())
        close = Button(tr("Leave the lesson"), self.left.emit, kind="quiet", icon="x", icon_only=True)
        title = ElidedLabel(run.plan.title, "heading")
        title.setMaximumWidth(340)
        bar = panel(
            row(close, title, (self._progress, 3), self._count, STRETCH, self.hands_free, self.spectrogram, self.more)
        )
        for toggle in (self.hands_free, self.spectrogram):
            toggle.setCheckable(True)
        self.spectrogram.setVisible(not self._simple)
        return bar

    def _menu(self) -> QMenu:
        menu = QMenu(self)
        menu.aboutToShow.connect(self.pacer.hold)
        menu.addAction(tr("Choose a microphone…"), lambda: MicrophoneDialog(self.run.session, self).open())
        if self.takes_files:
            menu.addAction(tr("Open a recording…"), "Ctrl+O", self.open_recording)
            menu.addAction(tr("Type your own…"), self.own_words_wanted.emit)
            menu.addAction(tr("Correct the pronunciation…"), self.prompt.correct)
        return menu

    def _toggle_hands_free(self) -> None:
        self.pacer.set_hands_free(not self.pacer.hands_free)

    def _toggle_spectrogram(self) -> None:
        self.run.profile.prefer(spectrogram=not self.run.profile.preferences.spectrogram)
