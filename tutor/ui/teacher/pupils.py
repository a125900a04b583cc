"""The roster, with how each pupil is getting on."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QHideEvent, QPainter

from tutor.classroom.records import CODE_LENGTH, Pupil
from tutor.classroom.reports.summaries import PupilSummary, class_summary
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.codes import note_handed_out, picture_code, replace_code
from tutor.language.phones import to_ipa
from tutor.ui.icons import picture
from tutor.ui.learner.picture_code import PICTURE_NAMES
from tutor.ui.session import Session
from tutor.ui.teacher.exports import save_file
from tutor.ui.teacher.fields import field, menu_button
from tutor.ui.teacher.importing import RosterDialog
from tutor.ui.teacher.page import Page, heading
from tutor.ui.teacher.painting import paint_trend, pooled, write
from tutor.ui.teacher.pdf import write_picture_codes
from tutor.ui.teacher.pupil import PupilScreen
from tutor.ui.teacher.tables import Column, RecordTable
from tutor.ui.teacher.wording import day, decimal
from tutor.ui.theme import colours, text_font
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.dialogs import confirm
from tutor.ui.widgets.layout import STRETCH, row

_PICTURE = 22
_TREND_POINTS = 6


class PupilsPage(Page[list[PupilSummary]]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shown: set[str] = set()
        """The pupils whose codes are in sight."""
        self.table = RecordTable[PupilSummary](
            tr("Pupils"),
            [
                Column(tr("Name"), lambda one: one.pupil.label, strong=True),
                Column(tr("Code"), self._code, 140, paint=self._paint_code),
                Column(tr("Tries"), lambda one: str(one.attempts), 76, lambda one: one.attempts),
                Column(tr("Stars"), lambda one: decimal(one.mean_rank), 76, lambda one: one.mean_rank or 0),
                Column(tr("Trend"), _trend, 110, _gain, paint=_paint_trend),
                Column(tr("Weak sounds"), lambda one: " ".join(map(to_ipa, one.weak_sounds)), 130, ipa=True),
                Column(tr("Last seen"), lambda one: day(_last(one)), 100, lambda one: _last(one) or date.min),
            ],
            key=lambda one: one.pupil.id,
            empty=tr("No pupils here. Press “Add pupils” and paste their names."),
            sortable=True,
        )
        self.search = field(tr("Find a pupil"), hint=tr("Find a pupil"))
        codes = menu_button(
            tr("Picture codes"),
            "key-round",
            {
                tr("Print the cards (PDF)…"): lambda: save_file(
                    session, self, tr("codes"), ".pdf", write_picture_codes
                ),
                tr("Show this pupil's code"): lambda: self._show_codes(self._chosen()),
                tr("Show every code"): lambda: self._show_codes([one.pupil for one in self.facts or ()]),
                tr("Hide the codes"): lambda: self._show_codes([]),
                tr("Give this pupil a new code…"): self._replace_code,
            },
        )
        add = Button(tr("Add pupils"), lambda: RosterDialog(session, self).open(), kind="primary", icon="plus")
        self._open = Button(tr("Open"), self._open_pupil, icon="user")
        self.lay_out(heading(tr("Pupils"), codes, add), (self.table, 1), row(self.search, STRETCH, self._open))
        self.lead = self.table
        self.table.opened.connect(self._open_pupil)
        self.search.returnPressed.connect(self._open_pupil)
        self.search.textChanged.connect(self._filter)

    def read(self, room: ClassFile) -> list[PupilSummary]:
        return class_summary(room)

    def draw(self, facts: list[PupilSummary]) -> None:
        self._filter()

    def hideEvent(self, event: QHideEvent) -> None:
        self._show_codes([])

    def _filter(self) -> None:
        wanted = self.search.text().strip().casefold()
        self.table.show_records([one for one in self.facts or () if wanted in one.pupil.label.casefold()])
        self._open.setEnabled(self.table.current is not None)

    def _open_pupil(self) -> None:
        if chosen := self.table.current:
            self.screen_wanted.emit(PupilScreen(self.session, chosen.pupil))

    def _chosen(self) -> list[Pupil]:
        return [self.table.current.pupil] if self.table.current else []

    def _show_codes(self, pupils: Sequence[Pupil]) -> None:
        self._shown = {pupil.id for pupil in pupils}
        self.table.viewport().update()
        if pupils:
            self.session.run(lambda room: note_handed_out(room, pupils), owner=self)

    def _replace_code(self) -> None:
        def replaced(pupil: Pupil) -> None:
            def print_card() -> None:
                save_file(
                    session, window, pupil.label, ".pdf", lambda room, path: write_picture_codes(room, path, [pupil.id])
                )

            self._show_codes([pupil])
            self.reload()
            session.courier.sync()
            news = tr(
                "{name} has a new code. Other computers know it once you have shared the class again.", name=pupil.label
            )
            session.notify(news, "good", (tr("Print the card"), print_card))

        session, window = self.session, self.window()
        for pupil in self._chosen():
            question = tr("Give {name} a new code? The old one stops working, and no work is lost.", name=pupil.label)
            if confirm(self, question, tr("New code")):
                session.run(partial(replace_code, pupil_id=pupil.id), replaced, owner=self)

    def _pictures(self, one: PupilSummary) -> tuple[str, ...]:
        return picture_code(self.session.room, one.pupil) if one.pupil.id in self._shown else ()

    def _code(self, one: PupilSummary) -> str:
        return ", ".join(tr(PICTURE_NAMES[name]) for name in self._pictures(one)) or tr("Hidden")

    def _paint_code(self, painter: QPainter, area: QRectF, one: PupilSummary) -> None:
        for at, name in enumerate(self._pictures(one) or [""] * CODE_LENGTH):
            box = QRectF(area.left() + at * (_PICTURE + 3), area.center().y() - _PICTURE / 2, _PICTURE, _PICTURE)
            if name:
                picture(name).paint(painter, box.toRect())
            else:
                write(painter, box, "•", text_font(16), colours().muted, centred=True)


def _last(one: PupilSummary) -> date | None:
    return one.trend[-1].date if one.trend else None


def _gain(one: PupilSummary) -> float:
    days = pooled(one.trend, _TREND_POINTS)
    return days[-1].mean_rank - days[0].mean_rank if days else 0


def _trend(one: PupilSummary) -> str:
    return " → ".join(decimal(day.mean_rank) for day in pooled(one.trend, _TREND_POINTS))


def _paint_trend(painter: QPainter, area: QRectF, one: PupilSummary) -> None:
    paint_trend(painter, area.adjusted(2, 4, -6, -2), pooled(one.trend, _TREND_POINTS), colours(), 1.6)
