"""One entry of a lesson: its text, its reading, a correction of that, and its model recording."""

from collections.abc import Callable
from dataclasses import replace

from tutor.audio.clip import Clip
from tutor.classroom.records import LONGEST_TEXT, Entry
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.lessons import has_model_recording, model_recording, save_model_recording
from tutor.errors import BadPromptError
from tutor.language.notation import parse_pronunciation
from tutor.language.prompt import chosen_readings, read_prompt
from tutor.ui.explanations import explain
from tutor.ui.session import Session
from tutor.ui.teacher.fields import Problem, field, narrow, set_options
from tutor.ui.teacher.readings import Line, WordReading
from tutor.ui.theme import ipa_font
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.choices import Choices, captioned
from tutor.ui.widgets.labels import Label
from tutor.ui.widgets.layout import STRETCH, Card, row

_ANY = ""


class EntryCard(Card):
    def __init__(self, session: Session, change: Callable[[Line, Entry], object], record: Callable[[], object]) -> None:
        self._session, self._change = session, change
        self._line: Line | None = None
        self.text = field(tr("To say"), longest=LONGEST_TEXT)
        self.meaning = field(tr("Meaning"), hint=tr("Shown, never scored"), longest=LONGEST_TEXT)
        self.word = narrow(Choices(tr("Word"), {}, "", lambda _: self._show_word()), 5)
        self.reading = narrow(Choices(tr("What counts as right"), {}, "", self._choose), 10)
        self.reading.view().setFont(ipa_font(17))
        self.correction = field(
            tr("Or type how it sounds, then press Enter"),
            hint=tr("For example: shiv AWN or /ʃəˈvɔn/"),
            longest=LONGEST_TEXT,
        )
        self._word = captioned(self.word)
        self._advice = Label(kind="small", wrap=True)
        self.problem = Problem()
        super().__init__(
            captioned(self.text),
            captioned(self.meaning),
            row((self._word, 2), (captioned(self.reading), 3)),
            captioned(self.correction),
            self.problem,
            self._advice,
            STRETCH,
            row(Button(tr("Play"), self.play, icon="play"), (Button(tr("Record the model"), record, icon="mic"), 1)),
            spacing=8,
        )
        self.setFixedWidth(350)
        self.text.editingFinished.connect(self.commit)
        self.meaning.editingFinished.connect(self.commit)
        self.correction.editingFinished.connect(self.commit)

    def show_line(self, line: Line) -> None:
        another = line is not self._line
        if another:
            self.commit()
            self._line = line
            self.text.setText(line.entry.text)
            self.meaning.setText(line.entry.meaning)
            self.correction.clear()
        reading = line.reading
        words = reading.words if reading else ()
        doubtful = next((at for at, word in enumerate(words) if word.guessed or word.heteronym), 0)
        fresh = another or not self.word.count()
        set_options(self.word, {str(at): word.text for at, word in enumerate(words)}, str(doubtful) if fresh else None)
        self._word.setVisible(len(words) > 1)
        self.problem.show_text(reading.fault if reading else None)
        self._show_word()

    def commit(self) -> None:
        """Keep whatever is typed. Other words do not keep the old ones' pronunciation."""
        if (line := self._line) is None:
            return
        self._correct()
        entry = replace(line.entry, meaning=self.meaning.text().strip())
        typed = Entry(" ".join(self.text.text().split()))
        if typed.key:
            entry = replace(entry if typed.key == entry.key else typed, text=typed.text, meaning=entry.meaning)
        if entry != line.entry:
            self._change(line, entry)

    def play(self) -> None:
        self.commit()
        if self._line is None:
            return
        room, entry, speech = self._session.room, self._line.entry, self._session.speech
        self._session.run_scorer(
            lambda _: model_recording(room, entry) or speech.recording(entry.text, entry.phones),
            self._heard,
            owner=self,
        )

    def _heard(self, clip: Clip | None) -> None:
        if clip is None:
            self.problem.tell(tr("It has no model yet. Record one, or add a voice in Settings."))
        else:
            self._session.player.play(clip)

    def _current(self) -> tuple[int, WordReading] | None:
        words = self._line.reading.words if self._line and self._line.reading else ()
        at = self.word.currentIndex()
        return (at, words[at]) if 0 <= at < len(words) else None

    def _show_word(self) -> None:
        options, chosen, advice = {_ANY: tr("Any accepted reading")}, _ANY, ""
        if self._line and (current := self._current()):
            word = current[1]
            options |= {" ".join(phones): f"/{word.ipa(phones)}/" for phones in (*word.choices, word.phones)}
            if word.chosen:
                chosen, advice = " ".join(word.phones), tr("Only this pronunciation passes.")
                if chosen_readings(self._line.entry.phones):
                    advice = tr("Only this reading passes, in an American or a British accent.")
            elif word.guessed:
                advice = tr(
                    "Not in the dictionary, so the tutor guessed. Choose its guess if that is right, or correct it."
                )
            elif word.heteronym:
                advice = tr("This word has several readings. All pass unless you choose one.")
        set_options(self.reading, options, chosen)
        self._advice.show_text(advice)

    def _choose(self, phones: str) -> None:
        if (line := self._line) and line.reading and (current := self._current()):
            entry = line.reading.with_word(line.entry, current[0], phones)
            if not current[1].chosen:
                self._carry_recording(line.entry, entry)
            self._change(line, entry)

    def _correct(self) -> None:
        line, typed, current = self._line, self.correction.text().strip(), self._current()
        if not (line and line.reading and typed and current):
            return
        try:
            entry = line.reading.with_word(line.entry, current[0], parse_pronunciation(typed))
            read_prompt(entry.text, entry.phones)
        except BadPromptError as error:
            self.problem.tell(explain(error))
            return
        self._carry_recording(line.entry, entry)
        self.correction.clear()
        self.problem.hide()
        self._change(line, entry)

    def _carry_recording(self, before: Entry, after: Entry) -> None:
        """The teacher's voice was right even while the phones were wrong or open."""

        def carry(room: ClassFile) -> None:
            if not has_model_recording(room, after) and (clip := model_recording(room, before)):
                save_model_recording(room, after, clip)

        self._session.run(carry, owner=self)
