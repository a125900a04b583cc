"""Two takes of one word, one after the other: which is better?"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QHideEvent

from tutor.classroom.records import Rating
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.ratings import compare, pair_queue
from tutor.ui.session import Session
from tutor.ui.teacher.fields import key
from tutor.ui.teacher.queues import Queue
from tutor.ui.teacher.takes import Take
from tutor.ui.translation import tr
from tutor.ui.widgets.banner import announce
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.labels import ElidedLabel, Label
from tutor.ui.widgets.layout import STRETCH, column, panel, row
from tutor.ui.widgets.waveform import Waveform

Pair = tuple[str, str]


class PairQueue(Queue[Pair]):
    def __init__(self, session: Session) -> None:
        self.takes: list[Take] = []
        self._wanted: Pair | None = None
        self._better: dict[tuple[str, Pair], int] = {}
        self.text = ElidedLabel(kind="title")
        names = tr("First"), tr("Second")
        self.waveforms = [Waveform(session.player, name) for name in names]
        self.answers = [
            Button(caption, partial(self.prefer, side), kind="answer")
            for side, caption in enumerate((tr("1  The first is better"), tr("2  The second is better")))
        ]
        sides = [
            column(
                row(Label(name, "heading"), STRETCH, self._play_button(name, side)),
                (self.waveforms[side], 1),
                self.answers[side],
            )
            for side, name in enumerate(names)
        ]
        body = panel(column(self.text, (row(*((side, 1) for side in sides), spacing=28), 1)))
        keys = tr("1 or 2 chooses · Space plays both again · Backspace goes back · → skips two that are alike")
        super().__init__(session, body, keys, tr("There are no more pairs to compare."))
        for side, answer in enumerate(self.answers):
            answer.setCheckable(True)
            key(body, str(side + 1), partial(self.prefer, side))

    def read(self, room: ClassFile, rater: str) -> list[Pair]:
        """In the order of their ids, which says nothing of which the tutor prefers."""
        return [(min(a.id, b.id), max(a.id, b.id)) for a, b in pair_queue(room, rater=rater)]

    def present(self, item: Pair | None) -> None:
        self.session.player.stop()
        self.takes, self._wanted = [], item
        if item is not None:
            self.session.run(
                lambda room: [Take.read(room, one) for one in item], partial(self._loaded, item), owner=self
            )

    def replay(self) -> None:
        self._play(0, then=partial(self._play, 1))

    def prefer(self, side: int) -> None:
        if not self.takes or self._wanted is None:
            return
        better, worse, rater = self.takes[side], self.takes[1 - side], self.rater
        self._better[rater, self._wanted] = side
        self.session.run(lambda room: compare(room, better.attempt.id, worse.attempt.id, rater=rater), owner=self)
        said = tr("{better} was better than {worse}", better=better.name, worse=worse.name)
        self.last.setText(f"{said} · {better.attempt.entry.text}")
        self.go_on()

    def hideEvent(self, event: QHideEvent) -> None:
        self.session.player.stop()

    def _play_button(self, name: str, side: int) -> Button:
        button = Button(tr("Play"), partial(self._play, side), kind="quiet", icon="play")
        button.setAccessibleName(f"{tr('Play')}: {name}")
        return button

    def _play(self, side: int, then: Callable[[], object] | None = None) -> None:
        if self.takes and (clip := self.takes[side].clip):
            self.session.player.play(clip, self.takes[side].speech, then=then)

    def _loaded(self, pair: Pair, takes: list[Take]) -> None:
        if pair != self._wanted or not self.isVisible():
            return
        self.takes = takes
        self.text.setText(takes[0].attempt.entry.text)
        for side, take in enumerate(takes):
            self.waveforms[side].show_clip(take.clip, replace(take, rating=Rating()).spans(blind=True))
            self.answers[side].setChecked(self._better.get((self.rater, pair)) == side)
        announce(self, self.text.text())
        self.replay()
