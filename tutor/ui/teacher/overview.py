"""The first page: what is left to set up, the class's weakest sounds, and who has not done the work."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.classroom.exchange.places import class_folder
from tutor.classroom.records import Day, Lesson
from tutor.classroom.reports.summaries import WeakSound, WorkReport, drill_lesson, weakest_sounds, work_reports
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.codes import not_handed_out
from tutor.classroom.teaching.lessons import lessons
from tutor.classroom.teaching.progress import trend
from tutor.classroom.teaching.ratings import open_disputes
from tutor.classroom.teaching.roster import pupils
from tutor.classroom.teaching.standards import needs_matching_again
from tutor.language.phones import to_ipa
from tutor.language.sounds import sound
from tutor.ui.session import Session
from tutor.ui.teacher.assigning import assign_work
from tutor.ui.teacher.exports import export_button, save_file
from tutor.ui.teacher.importing import RosterDialog, WordListDialog
from tutor.ui.teacher.page import Body, Page, heading, trend_card
from tutor.ui.teacher.pdf import write_picture_codes
from tutor.ui.teacher.recordings import RecordingsDialog
from tutor.ui.teacher.wording import day, shorten, slashed
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.labels import ElidedLabel, Label
from tutor.ui.widgets.layout import STRETCH, Card, Part, column, row

_MOST_WORK = 3
_MOST_NAMES = 6


@dataclass(frozen=True)
class Overview:
    pupils: int
    lessons: int
    has_folder: bool
    work: list[WorkReport]
    sounds: list[WeakSound]
    days: list[Day]
    disputes: int
    standard_lost: bool
    without_cards: list[str]


class OverviewPage(Page[Overview]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._body = Body()
        self._disputes = Button("", lambda: self.page_wanted.emit("rate"), kind="warning", icon="flag")
        self._export = export_button(session, self)
        updated = tr("The tutor has been updated, and marks by its own standard until you match your ratings again.")
        match = Button(tr("My standard"), lambda: self.page_wanted.emit("standard"), icon="sliders-horizontal")
        self._updated = Card(row((Label(updated, wrap=True), 1), match), kind="note-close", margin=10)
        self._cards_news = Label(wrap=True)
        cards = Button(tr("Print the cards (PDF)…"), self._print_cards, icon="key-round")
        self._cards = Card(row((self._cards_news, 1), cards), kind="note-close", margin=10)
        self.lay_out(heading(tr("Overview"), self._disputes, self._export), self._updated, self._cards, (self._body, 1))
        self._cards.hide()
        self._disputes.hide()
        self._updated.hide()

    def read(self, room: ClassFile) -> Overview:
        counts = len(pupils(room)), len(lessons(room)), class_folder(room) is not None
        results = [one for one in work_reports(room) if not one.assignment.removed], weakest_sounds(room), trend(room)
        without_cards = [pupil.id for pupil in not_handed_out(room)]
        return Overview(*counts, *results, open_disputes(room), needs_matching_again(room), without_cards)

    def draw(self, facts: Overview) -> None:
        self._disputes.set_caption(tr("Pupils ask you to listen: {count}", count=facts.disputes) + " ")
        self._disputes.setVisible(facts.disputes > 0)
        self._updated.setVisible(facts.standard_lost)
        waiting = len(facts.without_cards)
        self._cards_news.setText(tr("Pupils sign in with a picture code. Cards to hand out: {count}", count=waiting))
        self._cards.setVisible(waiting > 0)
        self._export.setVisible(facts.pupils > 0)
        if not facts.days:
            steps, lead = self._first_steps(facts)
            self._body.redraw(steps, STRETCH, lead=lead)
            return
        tries = Label(tr("Tries: {count}", count=f"{sum(one.attempts for one in facts.days):,}"), "tag")
        cards = row((self._weakest(facts.sounds), 6), (self._behind(facts.work), 5), spacing=12)
        self._body.redraw(cards, (trend_card(facts.days, tries), 1))

    def _print_cards(self) -> None:
        chosen = self.facts.without_cards if self.facts else None
        save_file(self.session, self, tr("codes"), ".pdf", lambda room, path: write_picture_codes(room, path, chosen))

    def _first_steps(self, facts: Overview) -> tuple[QWidget, Button | None]:
        """With the button of the first that is not done."""
        session = self.session
        steps: list[tuple[bool, str, str, Callable[[], object]]] = [
            (
                facts.pupils > 0,
                tr("Add pupils"),
                tr("Paste their names, or open the school's list."),
                lambda: RosterDialog(session, self).open(),
            ),
            (
                facts.lessons > 0,
                tr("Add a word list"),
                tr("Paste it from your textbook. Built-in lessons are under Lessons."),
                lambda: WordListDialog(session, self).open(),
            ),
            (
                bool(facts.work),
                tr("Assign work"),
                tr("As practice or as a test, for everyone or a few."),
                lambda: assign_work(session, self),
            ),
            (
                facts.has_folder,
                tr("Share the class"),
                tr("By a stick or a shared folder. Not needed if pupils use this computer."),
                lambda: self.page_wanted.emit("share"),
            ),
        ]
        following = next((step for step in steps if not step[0]), None)
        rows, lead = [], None
        for number, step in enumerate(steps, 1):
            done, title, how, action = step
            badge = Label("✓" if done else str(number), "tag-good" if done else "tag", centred=True)
            badge.setFixedSize(34, 30)
            button = Button(title, action, kind="primary" if step is following else "")
            button.setMinimumWidth(190)
            if step is following:
                lead = button
            rows.append(row(badge, button, (Label(how, "muted", wrap=True), 1), spacing=16))
        after = Label(tr("Results appear here as soon as pupils have spoken."), "muted")
        return Card(Label(tr("Four steps to start"), "heading"), *rows, after, spacing=20, margin=24), lead

    def _weakest(self, sounds: list[WeakSound]) -> QWidget:
        title = Label(tr("Weakest sounds"), "heading")
        title.setMinimumHeight(34)
        rows = [self._sound(one) for one in sounds] or [Label(tr("No sound stands out as weak."), "muted")]
        return Card(title, *rows, STRETCH, spacing=8, margin=14)

    def _sound(self, weak: WeakSound) -> Part:
        symbol = Label(to_ipa(weak.phone), "sound", centred=True)
        symbol.setFixedSize(40, 40)
        said, name = tr("as in “{word}”", word=sound(weak.phone).example), slashed(weak.phone)
        heard = [tr("heard as {sound}", sound=slashed(weak.heard))] if weak.heard else []
        who = ElidedLabel(" · ".join([tr("Pupils: {count}", count=len(weak.pupils)), *heard]), "small")
        listen = Button(
            tr("Listen to {sound}", sound=name),
            lambda: RecordingsDialog(self.session, self, name, sound=weak.phone).open(),
            kind="quiet",
            icon="volume-2",
            icon_only=True,
        )
        drill = Button(tr("Drill"), partial(self._drill, weak))
        drill.setAccessibleName(tr("Drill: {sound}", sound=name))
        return row(symbol, (column(ElidedLabel(said, "strong"), who, spacing=0), 1), listen, drill, spacing=10)

    def _drill(self, weak: WeakSound) -> None:
        def made(lesson: Lesson) -> None:
            assign_work(self.session, self, lesson.id, [pupil.id for pupil in weak.pupils])

        title = tr("Drill: {sound}", sound=slashed(weak.phone))
        self.session.run(lambda room: drill_lesson(room, weak, title), made, owner=self)

    def _behind(self, work: list[WorkReport]) -> QWidget:
        wanting = [one for one in reversed(work) if one.unfinished or any(its.extra_tries for its in one.standings)]
        calm = Label(tr("Everyone has done the work.") if work else tr("No work is set just now."), "muted")
        more = Button(tr("See all"), lambda: self.page_wanted.emit("work"), kind="quiet")
        rows = [_unfinished(report) for report in wanting[:_MOST_WORK]] or [calm]
        return Card(row(Label(tr("Not done yet"), "heading"), STRETCH, more), *rows, STRETCH, spacing=8, margin=14)


def _unfinished(report: WorkReport) -> Part:
    def listed(names: list[str]) -> str:
        shown, rest = ", ".join(shorten(name, 22) for name in names[:_MOST_NAMES]), len(names) - _MOST_NAMES
        return tr("{names} and {count} more", names=shown, count=rest) if rest > 0 else shown

    work = report.assignment
    title: list[Part] = [(ElidedLabel(report.lesson.title, "strong"), 1)]
    if work.due:
        overdue = work.is_past_due and report.unfinished
        title.append(
            Label(
                (tr("Overdue: {date}") if overdue else tr("Due {date}")).format(date=day(work.due)),
                "tag-wrong" if overdue else "tag",
            )
        )
    lines = []
    if report.unfinished:
        lines.append(Label(listed([one.pupil.label for one in report.unfinished]), "small", wrap=True))
    if extra := [one.pupil.label for one in report.standings if one.extra_tries]:
        lines.append(Label(tr("Extra tries: {names}", names=listed(extra)), "small-error", wrap=True))
    return column(row(*title), *lines, spacing=1)
