"""Telling the tutor how a word that it had to guess is really said."""

from PySide6.QtWidgets import QLineEdit, QWidget

from tutor.classroom.classfile import ClassFile
from tutor.classroom.lessons import correct_pronunciation
from tutor.language.notation import parse_pronunciation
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
        self.typed = QLineEdit(word.ipa)
        self.typed.setAccessibleName(tr("Pronunciation"))
        self.typed.selectAll()
        self.typed.returnPressed.connect(self.save)
        self.problem = Label(kind="error", wrap=True)
        super().__init__(
            parent,
            tr("How is “{word}” said?", word=word.text),
            Label(tr("Type English words that sound like it, such as “shiv awn”, or its IPA."), "muted", wrap=True),
            self.typed,
            self.problem,
            row(
                Button(tr("Use the tutor's"), self._forget, kind="quiet"),
                STRETCH,
                Button(tr("Cancel"), self.reject),
                Button(tr("Save"), self.save, kind="primary"),
            ),
        )

    def save(self) -> None:
        self._store(self.typed.text())

    def _forget(self) -> None:
        self._store(None)

    def _store(self, typed: str | None) -> None:
        prompt, index = self._cue.prompt, self._index

        def store(room: ClassFile, pupil: str) -> None:
            phones = [" ".join(word.pronunciations[0]) for word in prompt.words]
            if typed is not None:
                phones[index] = parse_pronunciation(typed)
            correct_pronunciation(room, pupil, prompt.text, None if typed is None else " | ".join(phones))

        self._run.profile.run(store, self._stored, owner=self, failed=self.problem.setText)

    def _stored(self, _: None) -> None:
        self._run.prepare()
        self.accept()
