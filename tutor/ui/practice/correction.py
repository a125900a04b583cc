"""Telling the tutor how a word that it had to guess is really said."""

from PySide6.QtWidgets import QLineEdit, QWidget

from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.lessons import correct_pronunciation
from tutor.classroom.teaching.review import skip_word
from tutor.language.notation import parse_pronunciation
from tutor.language.prompt import choosing, chosen_readings
from tutor.ui.practice.run import Run
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.dialogs import Dialog
from tutor.ui.widgets.labels import Label
from tutor.ui.widgets.layout import STRETCH, row


class CorrectionDialog(Dialog):
    def __init__(self, run: Run, parent: QWidget) -> None:
        assert run.cue is not None
        self._run, self._cue = run, run.cue
        guessed = [index for index, word in enumerate(run.cue.prompt.words) if word.guessed]
        self._index = run.opened if run.opened is not None else next(iter(guessed), 0)
        word = run.cue.words[self._index]
        self.typed = QLineEdit(f"/{word.ipa}/")
        self.typed.setAccessibleName(tr("Pronunciation"))
        self.typed.selectAll()
        self.typed.returnPressed.connect(self.save)
        self.problem = Label(kind="error", wrap=True)
        corrected = chosen_readings(run.cue.entry.phones)
        self._readings = corrected or [""] * len(run.cue.words)
        ways_out = [Button(tr("Undo my correction"), lambda: self._store(None), kind="quiet")] if corrected else []
        if run.cue.guessed and not run.cue.is_sentence:
            ways_out.append(Button(tr("Skip this word"), self._skip, kind="quiet"))
        super().__init__(
            parent,
            tr("How is “{word}” said?", word=word.text),
            Label(
                tr("Type words that sound like it, the stressed one in capitals: “she VAUGHN”. Or type its /IPA/."),
                "muted",
                wrap=True,
            ),
            self.typed,
            self.problem,
            row(
                *ways_out,
                STRETCH,
                Button(tr("Cancel"), self.reject),
                Button(tr("Save"), self.save, kind="primary"),
            ),
        )

    def save(self) -> None:
        self._store(self.typed.text())

    def _skip(self) -> None:
        text = self._cue.entry.text
        self._run.profile.run(lambda room, pupil: skip_word(room, pupil, text), owner=self._run)
        self.accept()
        self._run.advance()

    def _store(self, typed: str | None) -> None:
        """The other words of a sentence keep their variants, and a guess among them stays a guess."""
        text, readings, index = self._cue.entry.text, list(self._readings), self._index

        def store(room: ClassFile, pupil: str) -> str | None:
            phones = None
            if typed is not None:
                readings[index] = parse_pronunciation(typed)
                phones = choosing(readings)
            correct_pronunciation(room, pupil, text, phones)
            return phones

        self._run.profile.run(store, self._stored, owner=self, failed=self.problem.setText)

    def _stored(self, phones: str | None) -> None:
        self._run.correct(phones)
        self.accept()
