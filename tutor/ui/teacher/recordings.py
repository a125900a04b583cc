"""The recordings behind a cell, a sound or a pupil: to hear, to rate, or to move to the right name."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tutor.classroom.records import Attempt, Pupil
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.assignments import set_void
from tutor.classroom.teaching.attempts import attempts
from tutor.classroom.teaching.moving import move_attempt
from tutor.classroom.teaching.roster import pupils
from tutor.ui.session import Session
from tutor.ui.teacher.fields import key, narrow
from tutor.ui.teacher.forms import Form, make_room
from tutor.ui.teacher.painting import write
from tutor.ui.teacher.rating_panel import RatingPanel
from tutor.ui.teacher.tables import Column, RecordTable
from tutor.ui.teacher.wording import day, shorten
from tutor.ui.theme import colours, text_font
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.choices import Choices, captioned
from tutor.ui.widgets.dialogs import Dialog
from tutor.ui.widgets.labels import ElidedLabel, Label
from tutor.ui.widgets.layout import row
from tutor.ui.widgets.stars import paint_stars

_PAGE = 300


class RecordingsDialog(Dialog):
    """`which` are the filters of `attempts`: pupil, text, sound, assignment."""

    def __init__(self, session: Session, parent: QWidget, title: str, **which: Any) -> None:
        self.session, self._which = session, which
        self._roster: list[Pupil] = []
        self._limit = _PAGE
        self._heard: str | None = None
        self.table = RecordTable[Attempt](
            tr("Recordings"),
            [
                Column(
                    tr("To say"),
                    lambda one: one.entry.text,
                    strong=True,
                    colour=lambda one: "muted" if one.void else None,
                ),
                Column(tr("Date"), lambda one: day(one.made_at), 84, colour=lambda _: "muted"),
                Column(tr("Stars"), _rank, 96, paint=_paint_rank),
            ],
            key=lambda one: one.id,
            empty=tr("No recordings yet."),
        )
        self.panel = RatingPanel(session, blind=False)
        self._move = Button(tr("Wrong name? Move…"), self._move_take, kind="quiet", icon="users")
        self._void = Button("", self._toggle_void, kind="quiet", icon="undo-2")
        self._older = Button(tr("Show older"), self._show_older, kind="quiet")
        keys = ElidedLabel(tr("↑ ↓ choose · Space plays · 1 to 5 rates · 0 clears"), "small")
        super().__init__(
            parent,
            shorten(title),
            (row((self.table, 2), (self.panel, 3), spacing=18), 1),
            row(self._older, (keys, 1), self._void, self._move, Button(tr("Close"), self.accept)),
        )
        make_room(self, 940, 500)
        self._older.hide()
        self._void.hide()
        self.table.setFixedWidth(320)
        self.table.setFocus()
        self.table.moved.connect(self._listen)
        self.table.opened.connect(lambda: self.panel.play())
        self.panel.stored.connect(self.reload)
        self.finished.connect(session.class_changed)
        key(self.table, "Space", self.panel.play, only_in_focus=True)
        self.reload()

    def reload(self) -> None:
        which, limit = self._which, self._limit

        def read(room: ClassFile) -> tuple[list[Pupil], list[Attempt]]:
            return pupils(room), attempts(room, limit=limit, **which)

        self.session.run(read, self._show, owner=self)

    def _show(self, found: tuple[list[Pupil], list[Attempt]]) -> None:
        self._roster, takes = found
        self._older.setVisible(len(takes) == self._limit)
        self.panel.setVisible(bool(takes))
        self._move.setVisible(bool(takes) and len(self._roster) > 1)
        self.table.show_records(takes)

    def _show_older(self) -> None:
        self._limit *= 4
        self.reload()

    def _listen(self) -> None:
        take = self.table.current
        self._void.set_caption(tr("Count it again") if take and take.void else tr("Do not count it"))
        self._void.setVisible(bool(take and take.assignment))
        wanted = take.id if take else None
        if wanted != self._heard:
            self._heard = wanted
            self.panel.load(wanted)

    def _toggle_void(self) -> None:
        if take := self.table.current:
            self.session.run(lambda room: set_void(room, take.id, not take.void), owner=self)
            self.reload()

    def _move_take(self) -> None:
        if take := self.table.current:
            self.panel.keep_notes()
            dialog = MoveDialog(self.session, self, take, self._roster)
            dialog.accepted.connect(self.reload)
            dialog.open()


class MoveDialog(Form):
    def __init__(self, session: Session, parent: QWidget, take: Attempt, roster: Sequence[Pupil]) -> None:
        self._take = take
        others = {pupil.id: pupil.label for pupil in roster if pupil.id != take.pupil}
        self.pupil = narrow(Choices(tr("Who really said it?"), others, ""), 20)
        about = Label(tr("The recording, its stars and your comment go to that pupil."), "muted", wrap=True)
        super().__init__(session, parent, tr("Move this try"), tr("Move"), about, captioned(self.pupil))

    def submit(self) -> None:
        pupil = self.pupil.currentData()
        self.store(lambda room: move_attempt(room, self._take.id, pupil))


def _rank(take: Attempt) -> str:
    return tr("Not counted") if take.void else tr("{rank} of 5 stars", rank=take.rank)


def _paint_rank(painter: QPainter, area: QRectF, take: Attempt) -> None:
    if take.void:
        write(painter, area, _rank(take), text_font(13), colours().muted)
        return
    paint_stars(painter, QRectF(area.left(), area.center().y() - 7, area.width(), 14), take.rank, colours())
