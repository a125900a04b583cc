"""What to say: the word with its letters marked, its IPA and syllables, and the model to copy."""

from PySide6.QtCore import Qt

from tutor.language.prompt import split_note
from tutor.ui.practice.correction import CorrectionDialog
from tutor.ui.practice.run import Run
from tutor.ui.practice.syllables import Syllables
from tutor.ui.theme import ipa_font, text_font
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.labels import ElidedLabel, Label
from tutor.ui.widgets.layout import STRETCH, Card, column, row
from tutor.ui.widgets.marked_text import MarkedText
from tutor.ui.widgets.marking import letter_marks, locate, symbol_marks
from tutor.ui.widgets.stars import Stars

_MOST_WORDS_IN_IPA = 30


class PromptCard(Card):
    def __init__(self, run: Run) -> None:
        super().__init__(spacing=4)
        self._run = run
        self._simple = run.profile.preferences.simple
        self.text = MarkedText(lambda pixels: text_font(pixels, bold=True), 72)
        self.ipa = MarkedText(ipa_font, 28, muted=True)
        self.syllables = Syllables()
        self.stars = Stars(size=52)
        self.meaning = ElidedLabel(kind="muted", centred=True)
        self.hint = Label(kind="tag")
        self.tries = Label(kind="tag")
        self.guess = Button(tr("Guessed pronunciation: correct it"), self.correct, kind="quiet", icon="pencil")
        self.listen = Button(tr("Listen"), run.play_model, icon="volume-2")
        self.slowly = Button(tr("Slowly"), lambda: run.play_model(slow=True), icon="snail")
        self.body.addLayout(row(STRETCH, self.hint, self.tries, STRETCH))
        self.body.addLayout(column(STRETCH, self.text, self.ipa, self.syllables, self.meaning, STRETCH, spacing=2), 1)
        for widget in (self.stars, self.guess):
            self.body.addWidget(widget, alignment=Qt.AlignmentFlag.AlignHCenter)
        self.body.addSpacing(8)
        self.body.addLayout(row(STRETCH, self.listen, self.slowly, STRETCH))
        self.stars.setVisible(self._simple)
        self.text.letter_clicked.connect(self._open_word_at)
        self.text.sign_clicked.connect(run.play_part)

    def refresh(self) -> None:
        run, cue = self._run, self._run.cue
        step = run.outcome.step
        text, hint = split_note(cue.text if cue else step.entry.text)
        largest = (38 if len(text.split()) > 2 else 72) * (1.35 if self._simple else 1)
        marks = letter_marks(text, run.words, run.take.assessment, run.opened) if run.take else ()
        self.text.show_text(text, marks, largest=int(largest))
        self.stars.set_rank(run.take.assessment.rank if run.take else None)
        self.meaning.show_text(step.entry.meaning)
        self.hint.show_text(hint and tr(hint))
        limited = run.plan.assignment is not None and run.tries_left is not None
        self.tries.show_text(tr("Tries left: {count}", count=run.tries_left) if limited else "")
        self.guess.setVisible(bool(cue and cue.guessed) and run.plan.assignment is None and not self._simple)
        for button in (self.listen, self.slowly):
            button.setEnabled(cue is None or cue.model is not None)
        self._show_sounds()

    def correct(self) -> None:
        if self._run.cue:
            CorrectionDialog(self._run, self).open()

    def _show_sounds(self) -> None:
        run = self._run
        index = 0 if len(run.words) == 1 else run.opened
        self.ipa.setVisible(not self._simple and (index is not None or len(run.words) <= _MOST_WORDS_IN_IPA))
        if self._simple or index is None:
            self.ipa.show_text(f"/{' '.join(word.ipa for word in run.words)}/" if run.words else "", largest=19)
            self.syllables.show_word(None)
            return
        shown, word = run.words[index], run.take.assessment.words[index] if run.take else None
        ipa = f"/{shown.ipa}/"
        self.ipa.show_text(ipa, symbol_marks(ipa, shown, word) if word else (), largest=28)
        self.syllables.show_word(shown, misplaced=word is not None and word.stress_ok is False)

    def _open_word_at(self, letter: int) -> None:
        for index, place in enumerate(locate((word.text for word in self._run.words), self.text.text())):
            if letter in place:
                self._run.open_word(index)
