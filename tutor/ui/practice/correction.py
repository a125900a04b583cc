"""Telling the tutor how a word that it had to guess is really said."""

from PySide6.QtWidgets import QLineEdit, QWidget

from tutor.classroom.classfile import ClassFile
from tutor.classroom.lessons import correct_pronunciation
from tutor.classroom.review import skip_word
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
        self.typed = QLineEdit(f"/{word.ipa}/")
        self.typed.setAccessibleName(tr("Pronunciation"))
        self.typed.selectAll()
        self.typed.returnPressed.connect(self.save)
        self.problem = Label(kind="error", wrap=True)
        leave = Button(tr("Skip this word"), self._skip, kind="quiet")
        if not run.cue.guessed or run.cue.is_sentence:
            leave = Button(tr("Undo my correction"), self._forget, kind="quiet")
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
                leave,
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
