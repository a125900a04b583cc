"""Getting the class to the pupils' computers and their work back: by the class folder, or by files."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLocale, QTime

from tutor.classroom.exchange.bundles import BUNDLE_SUFFIX
from tutor.classroom.exchange.carrying import collect, publish
from tutor.classroom.exchange.folder import Synced
from tutor.classroom.exchange.places import class_folder, use_folder
from tutor.classroom.store.classfile import ClassFile
from tutor.errors import TutorError
from tutor.ui.explanations import explain
from tutor.ui.session import Session
from tutor.ui.teacher.exports import save_file
from tutor.ui.teacher.forms import wait_for
from tutor.ui.teacher.page import Page, heading, section
from tutor.ui.teacher.tables import Column, RecordTable
from tutor.ui.theme import set_kind
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.dialogs import ask_files, ask_folder
from tutor.ui.widgets.labels import ElidedLabel, Label, as_tooltip
from tutor.ui.widgets.layout import STRETCH, ScrollPage, column, panel, row


class Receipt(NamedTuple):
    path: Path
    attempts: int = 0
    refusal: str = ""


class SharingPage(Page[str]):
    """Its one fact is where the class folder is."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._place, self.state = ElidedLabel(kind="strong"), Label(kind="muted", wrap=True)
        self._choose = Button(tr("Choose a folder…"), self._choose_folder, kind="primary", icon="folder-open")
        self._in_use = panel(
            row(
                Button(tr("Exchange now"), session.courier.sync, icon="folder-sync"),
                Button(tr("Stop using it"), lambda: self._use(None), kind="quiet"),
            )
        )
        folder = section(
            tr("Class folder"),
            tr(
                "The easy way: a USB stick or a shared folder. On each pupil's computer, press “Open a class” and "
                "choose it. Lessons and work then travel by themselves, even on computers that are wiped every night."
            ),
            column(self._place, self.state, spacing=0),
            row(self._choose, self._in_use, STRETCH),
        )
        self.receipts = RecordTable[Receipt](
            tr("Collected files"),
            [
                Column(tr("File"), lambda one: one.path.name, 240),
                Column(tr("Result"), _result, colour=lambda one: "wrong" if one.refusal else "good"),
            ],
        )
        self.receipts.setMinimumHeight(90)
        send = Button(
            tr("Save a file for pupils…"), lambda: save_file(session, self, "", BUNDLE_SUFFIX, publish), icon="send"
        )
        files = section(
            tr("By files"),
            tr(
                "In your file each pupil can read the lessons, and only their own marks and comments. "
                "Collecting twice is harmless."
            ),
            row(send, Button(tr("Collect pupils' files…"), self._browse, icon="download"), STRETCH),
        )
        self._body = ScrollPage(folder, files, (self.receipts, 9), STRETCH, margin=0)
        self.lay_out(heading(tr("Share and collect")), (self._body, 1))
        self.receipts.hide()
        self.lead = self._choose
        session.courier.synced.connect(self._synced)

    def read(self, room: ClassFile) -> str:
        return str(class_folder(room) or "")

    def draw(self, facts: str) -> None:
        self._place.show_text(facts)
        self._place.setToolTip(as_tooltip(facts))
        self.state.show_text(tr("Looking for it…") if facts else None)
        self._in_use.setVisible(bool(facts))
        self._choose.set_kind("" if facts else "primary")
        if facts:
            self.session.courier.sync()

    def collect_files(self, paths: Sequence[Path]) -> None:
        """One that is refused does not hold up the others."""
        wait_for(
            self.session, self, tr("Collecting…"), lambda room: [_collect(room, one) for one in paths], self._collected
        )

    def _choose_folder(self) -> None:
        if path := ask_folder(self, tr("Class folder")):
            self._use(path)

    def _use(self, path: Path | None) -> None:
        self.change(lambda room: use_folder(room, path))

    def _synced(self, synced: Synced) -> None:
        if not self.facts:
            return
        when = QLocale().toString(QTime.currentTime(), QLocale.FormatType.ShortFormat)
        news = tr("Up to date at {time}. New tries: {count}", time=when, count=synced.received)
        absent = tr("It is not there just now. Plug in the stick; nothing is lost meanwhile.")
        self.state.show_text("\n".join(map(explain, synced.problems[:3])) or (news if synced.present else absent))
        set_kind(self.state, "muted" if synced.present and not synced.problems else "error")

    def _browse(self) -> None:
        if paths := ask_files(self, tr("Collect pupils' files…"), f"*{BUNDLE_SUFFIX}"):
            self.collect_files(paths)

    def _collected(self, receipts: list[Receipt]) -> None:
        self.receipts.show()
        self.receipts.show_records(sorted(receipts, key=lambda one: not one.refusal))
        news = tr("New tries: {count}", count=sum(one.attempts for one in receipts))
        if refused := [one.refusal for one in receipts if one.refusal]:
            self.session.notify(f"{news} · {tr('Files refused: {count}', count=len(refused))}\n{refused[0]}", "close")
        else:
            self.session.notify(news)


def _collect(room: ClassFile, path: Path) -> Receipt:
    try:
        return Receipt(path, collect(room, path).attempts)
    except TutorError as error:
        return Receipt(path, refusal=explain(error))


def _result(receipt: Receipt) -> str:
    return receipt.refusal or tr("New tries: {count}", count=receipt.attempts)
