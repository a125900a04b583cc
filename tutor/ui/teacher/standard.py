"""The teacher's standard: matching the tutor to their ratings, strictness, and several raters."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.rating_tables import export_ratings, import_ratings
from tutor.classroom.teaching.ratings import comparisons, rater_agreement, raters
from tutor.classroom.teaching.roster import change_settings
from tutor.classroom.teaching.standards import can_undo_calibration, current_model, undo_calibration
from tutor.engine.calibration.agreement import RaterPair
from tutor.tables import read_table
from tutor.ui.session import Session
from tutor.ui.teacher.exports import TABLE_PATTERNS, save_file
from tutor.ui.teacher.fields import check_box, menu_button
from tutor.ui.teacher.forms import wait_for
from tutor.ui.teacher.page import Page, heading, section
from tutor.ui.teacher.strictness import StrictnessChoices
from tutor.ui.teacher.tables import Column, RecordTable
from tutor.ui.teacher.wording import decimal, percent, rater_name
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.dialogs import ask_file
from tutor.ui.widgets.labels import Label
from tutor.ui.widgets.layout import STRETCH, row

if TYPE_CHECKING:
    from tutor.engine.calibration.retuning import Retuning


@dataclass(frozen=True)
class Standard:
    raters: dict[str, int]
    comparisons: int
    matched_model: str | None
    """The model whose calibration has been matched to the ratings, if it has."""
    strictness: float
    agreement: tuple[RaterPair, ...]


class StandardPage(Page[Standard]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._state, self._counts = Label(kind="tag"), Label(kind="muted")
        self.match = Button(tr("Match my ratings"), self._match, kind="primary")
        self.undo = Button(tr("Undo"), self._undo, icon="undo-2")
        self.equal = check_box(tr("Count rare ranks as much as common ones"))
        matching = section(
            tr("Match my ratings"),
            tr(
                "Rate about 50 recordings and the tutor learns to mark as you do. You see the result before it applies."
            ),
            row(self._state, self._counts, STRETCH),
            self.equal,
            row(self.match, self.undo, STRETCH),
        )
        self.strictness = StrictnessChoices(for_pupil=False, chosen=self._set_strictness)
        strictness = section(
            tr("Strictness"),
            tr("No time to rate? Make the tutor kinder or stricter for the whole class. Tests keep their marks."),
            self.strictness,
        )
        self.agreement = RecordTable[RaterPair](
            tr("Agreement between raters"),
            [
                Column(tr("Raters"), _pair_name, strong=True),
                Column(tr("Recordings"), lambda pair: str(pair.by_word.count), 104),
                Column(tr("Same stars"), lambda pair: percent(pair.by_word.exact), 104),
                Column(tr("By word (r)"), lambda pair: decimal(pair.by_word.correlation, 2), 110),
                Column(tr("By pupil (r)"), lambda pair: decimal(pair.by_speaker, 2), 110),
            ],
            empty=tr("Ask a colleague to rate too, under “Listen and rate”, to see how well you agree."),
        )
        subject = tr("ratings")
        tables = menu_button(
            tr("Table of ratings"),
            "table",
            {
                tr("Import…"): self._import,
                tr("Export (Excel)…"): lambda: save_file(session, self, subject, ".xlsx", export_ratings),
                tr("Export (CSV)…"): lambda: save_file(session, self, subject, ".csv", export_ratings),
                tr("Export with the recordings…"): lambda: save_file(
                    session, self, subject, ".csv", partial(export_ratings, with_recordings=True)
                ),
            },
        )
        self.lay_out(
            heading(tr("My standard"), tables),
            row((matching, 2), (strictness, 1), spacing=12),
            Label(self.agreement.accessibleName(), "heading"),
            (self.agreement, 1),
        )
        self.undo.hide()
        self.lead = self.match

    def read(self, room: ClassFile) -> Standard:
        model, counts = current_model(room), raters(room)
        matched = model if can_undo_calibration(room, model) else None
        agreement = rater_agreement(room)
        pairs = agreement.pairs + (agreement.with_panel if len(agreement.with_panel) > 2 else ())
        return Standard(counts, len(comparisons(room)), matched, room.settings.strictness, pairs)

    def draw(self, facts: Standard) -> None:
        self._state.setText(tr("Matched to your ratings") if facts.matched_model else tr("The tutor's own standard"))
        counts = {"ratings": sum(facts.raters.values()), "comparisons": facts.comparisons}
        self._counts.setText(tr("Ratings: {ratings} · Pairs: {comparisons}", **counts))
        self.undo.setVisible(facts.matched_model is not None)
        self.strictness.show_strictness(facts.strictness)
        self.agreement.show_records(facts.agreement)

    def _match(self) -> None:
        equal = self.equal.isChecked()

        def match(room: ClassFile) -> "Retuning":
            from tutor.classroom.teaching.matching import match_ratings

            return match_ratings(room, equal_priors=equal)

        wait_for(self.session, self, tr("Learning from your ratings…"), match, self._propose)

    def _propose(self, retuning: "Retuning") -> None:
        from tutor.ui.teacher.matching import MatchDialog

        MatchDialog(self.session, self, retuning).open()

    def _undo(self) -> None:
        def undone(changed: int) -> None:
            self.session.notify(tr("Undone. Earlier tries whose stars changed: {count}", count=changed))
            self.reload()

        if self.facts and (model := self.facts.matched_model):
            self.undo.hide()
            self.facts = None
            wait_for(
                self.session,
                self,
                tr("Marking earlier practice again…"),
                lambda room: undo_calibration(room, model),
                undone,
            )

    def _set_strictness(self) -> None:
        strictness = self.strictness.strictness or 0.0
        job = partial(change_settings, strictness=strictness)
        wait_for(self.session, self, tr("Marking earlier practice again…"), job, lambda _: self.reload())

    def _import(self) -> None:
        def imported(count: int) -> None:
            self.session.notify(tr("New or changed ratings: {count}", count=count))
            self.reload()

        if path := ask_file(self, tr("Table of ratings"), f"{tr('Tables and lists')} ({TABLE_PATTERNS})"):
            wait_for(self.session, self, tr("Reading…"), lambda room: import_ratings(room, read_table(path)), imported)


def _pair_name(pair: RaterPair) -> str:
    return f"{rater_name(pair.first)} · {tr('all raters') if pair.second is None else rater_name(pair.second)}"
