"""The work that is set, and how far each pupil has got with it."""

from datetime import date

from tutor.classroom.reports.summaries import Standing, WorkReport, work_reports
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.assignments import withdraw
from tutor.ui.session import Session
from tutor.ui.teacher.assigning import DueDateDialog, assign_work
from tutor.ui.teacher.page import Page, heading
from tutor.ui.teacher.painting import paint_progress
from tutor.ui.teacher.recordings import RecordingsDialog
from tutor.ui.teacher.tables import Column, RecordTable
from tutor.ui.teacher.wording import day, decimal, kind_of, out_of
from tutor.ui.theme import colours
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.dialogs import confirm
from tutor.ui.widgets.labels import ElidedLabel
from tutor.ui.widgets.layout import panel, row


class WorkPage(Page[list[WorkReport]]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.work = RecordTable[WorkReport](
            tr("Assignments"),
            [
                Column(tr("Lesson"), lambda one: one.lesson.title, strong=True),
                Column(tr("Kind"), lambda one: kind_of(one.assignment), 150),
                Column(
                    tr("Due"),
                    lambda one: day(one.assignment.due),
                    100,
                    lambda one: one.assignment.due or date.max,
                    lambda one: (
                        "wrong"
                        if one.assignment.is_past_due and one.unfinished and not one.assignment.removed
                        else None
                    ),
                ),
                Column(
                    tr("Pupils finished"),
                    lambda one: out_of(*_finished(one)),
                    210,
                    lambda one: -len(one.unfinished),
                    paint=lambda painter, area, one: paint_progress(painter, area, *_finished(one), colours()),
                ),
            ],
            key=lambda one: one.assignment.id,
            empty=tr("No work is set just now."),
            sortable=True,
        )
        self.pupils = RecordTable[Standing](
            tr("Pupils"),
            [
                Column(tr("Name"), lambda one: one.pupil.label, strong=True),
                Column(
                    tr("Words done"),
                    lambda one: out_of(one.done, one.total),
                    210,
                    lambda one: one.done,
                    paint=lambda painter, area, one: paint_progress(painter, area, one.done, one.total, colours()),
                ),
                Column(tr("Passed"), lambda one: str(one.passed), 90, lambda one: one.passed),
                Column(tr("Stars"), lambda one: decimal(one.mean_rank), 80, lambda one: one.mean_rank or 0),
                Column("", _note, 160, colour=lambda one: "wrong" if one.extra_tries else "muted"),
            ],
            key=lambda one: one.pupil.id,
            sortable=True,
        )
        self._title = ElidedLabel(kind="heading")
        self._changes = (
            Button(tr("Withdraw"), self._withdraw, kind="quiet", icon="trash-2"),
            Button(tr("Due date"), self._change_due_date, kind="quiet", icon="calendar"),
        )
        self._actions = panel(
            row(
                (self._title, 1),
                *self._changes,
                Button(tr("Recordings"), self._listen, kind="quiet", icon="headphones"),
                spacing=2,
            )
        )
        new = Button(tr("Assign work"), lambda: assign_work(session, self), kind="primary", icon="plus")
        self.lay_out(heading(tr("Assignments"), new), (self.work, 2), self._actions, (self.pupils, 3))
        self.lead = self.work
        self.work.moved.connect(self._show_pupils)
        self.work.opened.connect(lambda: self.pupils.setFocus())
        self.pupils.opened.connect(self._listen)

    def read(self, room: ClassFile) -> list[WorkReport]:
        return work_reports(room)[::-1]

    def draw(self, facts: list[WorkReport]) -> None:
        self.work.show_records(facts)

    def _show_pupils(self) -> None:
        report = self.work.current
        self._actions.setVisible(report is not None)
        self.pupils.setVisible(report is not None)
        if report is not None:
            self._title.setText(report.lesson.title)
            for button in self._changes:
                button.setEnabled(not report.assignment.removed)
            self.pupils.show_records(sorted(report.standings, key=lambda one: (not one.extra_tries, one.done)))

    def _listen(self) -> None:
        if (report := self.work.current) and (one := self.pupils.current):
            title = f"{one.pupil.label} · {report.lesson.title}"
            RecordingsDialog(self.session, self, title, pupil=one.pupil.id, assignment=report.assignment.id).open()

    def _change_due_date(self) -> None:
        if report := self.work.current:
            DueDateDialog(self.session, self, report.assignment, report.lesson.title).open()

    def _withdraw(self) -> None:
        if report := self.work.current:
            question = (
                tr("Withdraw “{title}”? It leaves the pupils' list. Marks already given stay in the gradebook.")
                if report.assignment.is_test
                else tr("Withdraw “{title}”? Pupils keep their recordings, but it leaves their list and the gradebook.")
            ).format(title=report.lesson.title)
            if confirm(self, question, tr("Withdraw")):
                self.change(lambda room: withdraw(room, report.assignment.id))


def _finished(report: WorkReport) -> tuple[int, int]:
    return sum(one.finished for one in report.standings), len(report.standings)


def _note(one: Standing) -> str:
    if one.extra_tries:
        return tr("Extra tries: {count}", count=one.extra_tries)
    return tr("Not started") if one.mean_rank is None else ""
