"""One take to listen to and rate, with a comment and a marked sound."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.classroom.records import LONGEST_TEXT, TEACHER, Rating
from tutor.classroom.teaching.ratings import rate
from tutor.ui.session import Session
from tutor.ui.teacher.fields import field, key, narrow, set_options
from tutor.ui.teacher.takes import Take
from tutor.ui.teacher.wording import day, rank_names, slashed
from tutor.ui.theme import ipa_font
from tutor.ui.translation import tr
from tutor.ui.widgets.banner import announce
from tutor.ui.widgets.buttons import Button, Tile
from tutor.ui.widgets.choices import Choices
from tutor.ui.widgets.labels import ElidedLabel, Label
from tutor.ui.widgets.layout import column, grid, row
from tutor.ui.widgets.take_text import TakeText
from tutor.ui.widgets.waveform import Waveform


class RatingPanel(QWidget):
    """With `blind`, nothing shows who spoke or what the tutor thought until this rater has given a rank."""

    ranked = Signal(Take)
    """A rank was just given."""
    stored = Signal()

    def __init__(self, session: Session, *, blind: bool) -> None:
        super().__init__()
        self._session, self._blind = session, blind
        self._rater = TEACHER
        self.take: Take | None = None
        self._wanted: str | None = None
        self.text = TakeText(session.player)
        self.about = ElidedLabel(kind="muted")
        self.disputed = Label(tr("The pupil asks you to listen"), "tag-close")
        self.waveform = Waveform(session.player, tr("The pupil's recording"))
        self._gone = Label(tr("This recording has expired, or has not reached this computer."), "muted", centred=True)
        self.ranks = {rank: self._rank_button(rank, name) for rank, name in rank_names().items()}
        self.comment = field(tr("Comment"), hint=tr("Comment for the pupil (C)"), longest=LONGEST_TEXT)
        self.marked = narrow(Choices(tr("Mark a sound"), {}, "", lambda _: self._settled()), 16)
        self.marked.view().setFont(ipa_font(17))
        play = Button(tr("Play"), self.play, icon="play")
        slow = Button(tr("Play slowly"), lambda: self.play(slow=True), icon="snail", icon_only=True)
        self.setLayout(
            column(
                column(row((self.text, 1), self.disputed, play, slow), self.about, spacing=0),
                (self.waveform, 1),
                (self._gone, 1),
                grid(self.ranks.values(), len(self.ranks), spacing=6),
                row((self.comment, 1), self.marked),
                spacing=8,
            )
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.disputed.hide()
        self._gone.hide()
        self.comment.editingFinished.connect(self.keep_notes)
        self.comment.returnPressed.connect(self._settled)
        for rank in self.ranks:
            key(self, str(rank), partial(self.give, rank))
        key(self, "0", partial(self.give, None))
        key(self, "C", self.comment.setFocus)
        key(self, "M", self.marked.showPopup)

    def load(self, attempt_id: str | None, rater: str = TEACHER) -> None:
        """Show a take and play it. Until it has come, no key can rate it, or the one before by mistake."""
        self.keep_notes()
        self._session.player.stop()
        self.take, self._wanted, self._rater = None, attempt_id, rater
        if attempt_id is not None:
            self._session.run(lambda room: Take.read(room, attempt_id, rater), self._loaded, owner=self)

    def play(self, *, slow: bool = False) -> None:
        if self.take and self.take.clip:
            self._session.player.play(self.take.clip, None if slow else self.take.speech, slow=slow)

    def give(self, rank: int | None) -> None:
        """None takes the rank back."""
        if self.take is not None:
            take = self._store(self.take, rank)
            if rank is not None:
                self.ranked.emit(take)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.play()
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.keep_notes()
        self._session.player.stop()

    def _rank_button(self, rank: int, name: str) -> Tile:
        content = column(
            Label(str(rank), "title", centred=True), Label(name, "small", wrap=True, centred=True), spacing=0
        )
        button = Tile(f"{rank}: {name}", content, partial(self.give, rank), margin=3)
        button.set_kind("rank")
        button.setCheckable(True)
        return button

    def _loaded(self, take: Take) -> None:
        if take.attempt.id != self._wanted or not self.isVisible():
            return
        self.take, text = take, take.attempt.entry.text
        self.comment.setText(take.rating.comment)
        words = take.assessment.words if take.assessment else ()
        sounds = {
            f"{at} {index}": slashed(phone.phone) + f" {word.text}" * (len(words) > 1)
            for at, word in enumerate(words)
            for index, phone in enumerate(word.phones)
        }
        set_options(self.marked, {"": tr("Mark a sound (M)"), **sounds}, " ".join(map(str, take.rating.phone or ())))
        self.waveform.setVisible(take.clip is not None)
        self._gone.setVisible(take.clip is None)
        self._show(take)
        announce(self, text)
        self.play()

    def _show(self, take: Take) -> None:
        blind, made = self._blind and take.rating.rank is None, take.attempt
        told = f"{take.name} · {day(made.made_at)} · {tr('The tutor gave {rank}', rank=made.machine_rank)}"
        self.about.setText(tr("The name and the tutor's stars appear once you have rated.") if blind else told)
        self.disputed.setVisible(made.disputed)
        self.text.show_take(made.entry.text, take.clip, None if blind else take.assessment)
        self.waveform.show_clip(take.clip, take.spans(blind=blind))
        for rank, button in self.ranks.items():
            button.setChecked(rank == take.rating.rank)

    def _settled(self) -> None:
        self.keep_notes()
        self.setFocus()

    def keep_notes(self) -> None:
        if self.take is not None:
            self._store(self.take, self.take.rating.rank)

    def _store(self, take: Take, rank: int | None) -> Take:
        place = [int(number) for number in self.marked.currentData().split()]
        rating, rater = Rating(rank, self.comment.text().strip(), (place[0], place[1]) if place else None), self._rater
        if rating != take.rating:
            self._session.run(
                lambda room: rate(room, take.attempt.id, rank, comment=rating.comment, phone=rating.phone, rater=rater),
                lambda _: self.stored.emit(),
                owner=self,
            )
        self.take = replace(take, rating=rating)
        self._show(self.take)
        return self.take
