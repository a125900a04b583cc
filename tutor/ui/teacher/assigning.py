"""Setting a lesson as work, and changing when it is due."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta

from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtWidgets import QDateEdit, QListWidget, QListWidgetItem, QSpinBox, QWidget

from tutor.classroom.records import Assignment, Lesson, Pupil
from tutor.classroom.teaching.assignments import assign, assignments, change_due_date
from tutor.classroom.teaching.lessons import lessons
from tutor.classroom.teaching.roster import pupils
from tutor.engine.assessment import PASS_RANK
from tutor.ui.session import Session
from tutor.ui.teacher.fields import check_box, narrow
from tutor.ui.teacher.forms import Form, make_room
from tutor.ui.teacher.wording import out_of, rank_names
from tutor.ui.translation import tr
from tutor.ui.widgets.choices import Choices, captioned
from tutor.ui.widgets.labels import Label
from tutor.ui.widgets.layout import STRETCH, column, row

_USUAL_TIME = timedelta(days=7)
_TEST_TRIES = 2


def assign_work(session: Session, parent: QWidget, lesson: str = "", chosen: Collection[str] | None = None) -> None:
    """Open the dialog on that lesson or the first that is not yet set, for those pupils or the whole class."""

    def ask(found: tuple[list[Lesson], list[Pupil], list[Assignment]]) -> None:
        offered, roster, work = found
        if offered:
            already = {one.lesson for one in work}
            following = next((one for one in offered if one.id not in already), offered[-1])
            AssignDialog(session, parent, offered, roster, lesson or following.id, chosen).open()
        else:
            session.notify(tr("Add a lesson first."), "close")

    session.run(lambda room: (lessons(room), pupils(room), assignments(room)), ask, owner=parent)


class DueDate(QWidget):
    def __init__(self, due: date | None) -> None:
        super().__init__()
        self.wanted = check_box(tr("Due on"), due is not None)
        shown = due or date.today() + _USUAL_TIME
        self.day = QDateEdit(QDate(shown.year, shown.month, shown.day))
        self.day.setCalendarPopup(True)
        self.day.setDisplayFormat(QLocale().dateFormat(QLocale.FormatType.LongFormat))
        self.day.setAccessibleName(tr("Due on"))
        self.day.setEnabled(due is not None)
        self.wanted.toggled.connect(self.day.setEnabled)
        self.setLayout(row(self.wanted, (self.day, 1)))

    @property
    def due(self) -> date | None:
        chosen = self.day.date()
        return date(chosen.year(), chosen.month(), chosen.day()) if self.wanted.isChecked() else None


class AssignDialog(Form):
    def __init__(
        self,
        session: Session,
        parent: QWidget,
        offered: Sequence[Lesson],
        roster: Sequence[Pupil],
        lesson: str,
        chosen: Collection[str] | None,
    ) -> None:
        self._roster = roster
        self.lesson = narrow(Choices(tr("Lesson"), {one.id: one.title for one in offered}, lesson), 20)
        ranks = {str(rank): f"{rank} · {name}" for rank, name in rank_names().items() if rank > 1}
        self.pass_rank = Choices(tr("Stars needed to pass"), ranks, str(PASS_RANK))
        self.due = DueDate(date.today() + _USUAL_TIME)
        self.test = check_box(tr("A test. Tries for each word:"))
        self.tries = QSpinBox(minimum=1, maximum=20, value=_TEST_TRIES)
        self.tries.setAccessibleName(self.test.text())
        self.tries.setEnabled(False)
        self.shuffled = check_box(tr("Shuffle, so that neighbours say different words"), True)
        self.everyone = check_box(tr("The whole class"), chosen is None)
        self.names = QListWidget()
        self.names.setAccessibleName(tr("Pupils"))
        self.names.setUniformItemSizes(True)
        self.names.setSpacing(2)
        self.names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for pupil in roster:
            item = QListWidgetItem(pupil.label, self.names)
            item.setCheckState(
                Qt.CheckState.Checked if chosen is None or pupil.id in chosen else Qt.CheckState.Unchecked
            )
        self._count = Label(kind="small")
        how = column(
            captioned(self.lesson),
            captioned(self.pass_rank),
            self.due,
            row(self.test, STRETCH, self.tries),
            self.shuffled,
            STRETCH,
            spacing=12,
        )
        who = column(row(self.everyone, STRETCH, self._count), self.names, spacing=4)
        super().__init__(session, parent, tr("Assign work"), tr("Assign"), row((how, 3), (who, 2), spacing=24))
        make_room(self, 780, 440)
        self.test.toggled.connect(self.tries.setEnabled)
        self.everyone.clicked.connect(self._tick_all)
        self.names.itemChanged.connect(self._ticked)
        self._count.setText(out_of(len(self._chosen()), len(roster)))

    def submit(self) -> None:
        lesson, chosen = self.lesson.currentData(), None if self.everyone.isChecked() else self._chosen()
        due, rank, shuffled = self.due.due, int(self.pass_rank.currentData()), self.shuffled.isChecked()
        tries, news = (
            self.tries.value() if self.test.isChecked() else None,
            tr("Assigned: {title}", title=self.lesson.currentText()),
        )
        if chosen == []:
            self.refuse(tr("Choose at least one pupil."))
        else:
            self.store(
                lambda room: assign(room, lesson, chosen, due, rank, tries, shuffled),
                lambda _: self.session.notify(news),
            )

    def _chosen(self) -> list[str]:
        ticked = (self.names.item(at).checkState() is Qt.CheckState.Checked for at in range(self.names.count()))
        return [pupil.id for pupil, wanted in zip(self._roster, ticked, strict=True) if wanted]

    def _tick_all(self, everyone: bool) -> None:
        self.names.blockSignals(True)
        for at in range(self.names.count()):
            self.names.item(at).setCheckState(Qt.CheckState.Checked if everyone else Qt.CheckState.Unchecked)
        self.names.blockSignals(False)
        self._count.setText(out_of(len(self._chosen()), len(self._roster)))

    def _ticked(self) -> None:
        count = len(self._chosen())
        self.everyone.setChecked(count == len(self._roster))
        self._count.setText(out_of(count, len(self._roster)))


class DueDateDialog(Form):
    def __init__(self, session: Session, parent: QWidget, work: Assignment, title: str) -> None:
        self._work = work
        self.due = DueDate(work.due)
        super().__init__(session, parent, title, tr("Save"), self.due)

    def submit(self) -> None:
        due = self.due.due
        self.store(lambda room: change_due_date(room, self._work.id, due))
