"""One pupil: their trend, sounds, work and recordings, and erasing them."""

from functools import partial

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tutor.classroom.exchange.erasure import Unreached, erase_pupil
from tutor.classroom.records import Pupil
from tutor.classroom.reports.summaries import PupilReport, pupil_report
from tutor.classroom.store.classfile import ClassFile
from tutor.language.sounds import sound
from tutor.ui.session import Session
from tutor.ui.teacher.assigning import assign_work
from tutor.ui.teacher.exports import save_file
from tutor.ui.teacher.forms import make_room, wait_for
from tutor.ui.teacher.page import Body, Page, trend_card
from tutor.ui.teacher.pdf import write_reports
from tutor.ui.teacher.pupil_settings import PupilSettingsDialog
from tutor.ui.teacher.recordings import RecordingsDialog
from tutor.ui.teacher.strictness import strictness_name
from tutor.ui.teacher.wording import decimal, out_of, percent, shorten, slashed
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button, Tile
from tutor.ui.widgets.dialogs import Dialog, confirm
from tutor.ui.widgets.labels import ElidedLabel, Label
from tutor.ui.widgets.layout import STRETCH, Card, Part, row

_MOST_ROWS = 5


class PupilScreen(Page[PupilReport]):
    def __init__(self, session: Session, pupil: Pupil) -> None:
        super().__init__(session)
        self.pupil = pupil
        self._name = ElidedLabel(pupil.label, "title")
        self._body = Body()
        recordings = Button(tr("Recordings"), self._listen, kind="primary", icon="headphones")
        top = row(
            Button(tr("Back"), self.left.emit, kind="quiet", icon="arrow-left", icon_only=True),
            (self._name, 1),
            Button(tr("Erase…"), self._erase, kind="danger", icon="trash-2"),
            Button(tr("Settings"), lambda: PupilSettingsDialog(session, self, self.pupil).open(), icon="settings"),
            Button(tr("Assign work"), lambda: assign_work(session, self, chosen=[pupil.id]), icon="clipboard-list"),
            Button(tr("Report"), self._save_report, icon="file-text"),
            recordings,
        )
        self.lay_out(top, (self._body, 1))
        self.lead = recordings

    def read(self, room: ClassFile) -> PupilReport:
        return pupil_report(room, self.pupil.id)

    def draw(self, facts: PupilReport) -> None:
        summary = facts.summary
        self.pupil = pupil = summary.pupil
        self._name.setText(pupil.label)
        tags = [
            Label(tr("Tries: {count}", count=summary.attempts), "tag"),
            Label(tr("Stars: {mean}", mean=decimal(summary.mean_rank)), "tag"),
            Label(tr("Passed: {share}", share=percent(summary.pass_rate)), "tag"),
        ]
        if pupil.strictness is not None:
            tags.append(Label(strictness_name(pupil.strictness), "tag-close"))
        if pupil.excused:
            tags.append(Label(tr("Excused sounds: {count}", count=len(pupil.excused)), "tag-close"))
        trend = trend_card(summary.trend, *tags)
        sounds = [
            self._line(f"{slashed(phone)} {sound(phone).example}", percent(facts.mastery[phone].level), sound=phone)
            for phone in summary.weak_sounds
        ]
        words = [self._line(entry.text, "", text=entry.text) for entry in facts.hard_words[:_MOST_ROWS]]
        work = [
            self._line(one.lesson.title, out_of(one.done, len(one.items)), one.overdue, assignment=one.assignment.id)
            for one in facts.work[:_MOST_ROWS]
        ]
        cards = (_card(tr("Weak sounds"), sounds), _card(tr("Not passed yet"), words), _card(tr("Assignments"), work))
        self._body.redraw((trend, 1), row(*((card, 1) for card in cards), spacing=12))

    def _line(self, title: str, figure: str, alarming: bool = False, **which: str) -> QWidget:
        content = row((ElidedLabel(title, "strong"), 1), Label(figure, "error" if alarming else "muted"))
        tile = Tile(f"{title} {figure}".strip(), content, partial(self._listen, title, **which), margin=7)
        tile.set_kind("quiet")
        tile.setFixedHeight(36)
        return tile

    def _listen(self, subject: str = "", **which: str) -> None:
        title = " · ".join(filter(None, (self.pupil.label, subject)))
        RecordingsDialog(self.session, self, title, pupil=self.pupil.id, **which).open()

    def _save_report(self) -> None:
        pupil = self.pupil
        save_file(self.session, self, pupil.label, ".pdf", lambda room, path: write_reports(room, path, [pupil.id]))

    def _erase(self) -> None:
        pupil = self.pupil
        question = tr(
            "Erase {name} for good? Their recordings and marks go from the class, its backups and the class folder. "
            "This cannot be undone.",
            name=pupil.label,
        )
        if confirm(self, question, tr("Erase")):
            session, window = self.session, self.window()

            def erased(unreached: Unreached) -> None:
                session.class_changed.emit()
                ErasedDialog(window, pupil, unreached).open()

            self.left.emit()
            wait_for(session, window, tr("Erasing…"), lambda room: erase_pupil(room, pupil.id), erased)


class ErasedDialog(Dialog):
    """Names the copies that this computer cannot reach."""

    def __init__(self, parent: QWidget, pupil: Pupil, unreached: Unreached) -> None:
        lines = [tr("Other computers erase the pupil when they next read the class folder or a new file from you.")]
        if unreached.computers:
            lines.append(tr("They worked on: {computers}", computers=", ".join(unreached.computers)))
        if unreached.folder:
            lines.append(tr("The class folder will be cleaned when it is next there: {path}", path=unreached.folder))
        lines += [tr("In use or read-only, and will be tried again: {path}", path=path) for path in unreached.files]
        lines += [tr("Delete this yourself, and any copy of it: {path}", path=path) for path in unreached.bundles]
        self.copies = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.copies.setPlainText("\n\n".join(lines))
        self.copies.setAccessibleName(tr("Copies that this computer cannot reach"))
        super().__init__(
            parent,
            tr("{name} is erased", name=shorten(pupil.label)),
            Label(self.copies.accessibleName(), "muted"),
            self.copies,
            row(STRETCH, Button(tr("Close"), self.accept, kind="primary")),
        )
        make_room(self, 640, 360)


def _card(title: str, lines: list[QWidget]) -> QWidget:
    parts: list[Part] = [*lines] or [Label(tr("None"), "muted")]
    return Card(Label(title, "heading"), *parts, STRETCH, spacing=2)
