"""Scoring earlier practice again after the tutor's model has changed."""

from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QProgressBar

from tutor.classroom.teaching.scoring import outdated_attempts, rescore
from tutor.ui.session import Session
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.labels import Label
from tutor.ui.widgets.layout import Card, row

if TYPE_CHECKING:
    from tutor.engine.scorer import Scorer

_TURN_SECONDS = 0.5


class RescoringCard(Card):
    """Works in short turns, so that it can be stopped and never keeps the scorer from anything else."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._waiting: list[str] = []
        self._running = self._in_turn = False
        self._rescored = 0
        self.state = Label(kind="muted", wrap=True)
        self.button = Button(tr("Score them again"), self._toggle, icon="rotate-ccw")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        super().__init__(Label(tr("After an update"), "heading"), row((self.state, 1), self.button), self._bar)
        self.button.hide()
        self._bar.hide()

    def showEvent(self, event: QShowEvent) -> None:
        self._look()

    def _look(self) -> None:
        room = self._session.room
        if not self._in_turn:
            self._session.run_scorer(lambda scorer: outdated_attempts(room, scorer.model_name), self._found, owner=self)

    def _found(self, waiting: list[str]) -> None:
        if not self._in_turn:
            self._waiting = waiting
            self._show_state()

    def _show_state(self) -> None:
        outdated = tr(
            "Practice tries scored by an older model: {count}. They keep their stars unless you score them again.",
            count=len(self._waiting),
        )
        self.state.setText(outdated if self._waiting else tr("There is nothing to score again."))
        self.button.set_caption(tr("Stop") if self._running else tr("Score them again"))
        self.button.setVisible(bool(self._waiting))
        self._bar.setVisible(self._running)
        self._bar.setValue(self._bar.maximum() - len(self._waiting))

    def _toggle(self) -> None:
        self._running = not self._running
        self._bar.setMaximum(len(self._waiting))
        self._show_state()
        if self._running and not self._in_turn:
            self._take_turn()

    def _take_turn(self) -> None:
        room, waiting = self._session.room, self._waiting

        def turn(scorer: "Scorer") -> list[bool]:
            results, deadline = list[bool](), monotonic() + _TURN_SECONDS
            while len(results) < len(waiting) and monotonic() < deadline:
                results.append(rescore(room, scorer, waiting[len(results)]))
            return results

        self._in_turn = True
        self._session.run_scorer(turn, self._turned, owner=self, failed=self._failed)

    def _turned(self, results: list[bool]) -> None:
        self._in_turn = False
        self._waiting = self._waiting[len(results) :]
        self._rescored += sum(results)
        self._running = self._running and bool(self._waiting)
        self._show_state()
        if self._running:
            self._take_turn()
        else:
            self._session.notify(tr("Scored again: {count}", count=self._rescored))
            self._rescored = 0

    def _failed(self, reason: str) -> None:
        self._running = self._in_turn = False
        self._session.notify(reason, "wrong")
        self._look()
