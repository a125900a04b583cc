"""The class's name and PIN, how long voices are kept, backups, and this computer's own settings."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Signal

from tutor.classroom.exchange.erasure import expire_recordings
from tutor.classroom.records import Settings
from tutor.classroom.store.backups import Backup, back_up, own_backups
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.restoring import Restored, restore
from tutor.classroom.teaching.roster import change_settings
from tutor.ui.learner.languages import window_language_choices
from tutor.ui.learner.voice_card import VoiceCard
from tutor.ui.microphone_choice import MicrophoneDialog
from tutor.ui.restoring import describe_restore
from tutor.ui.session import Session
from tutor.ui.settings import remember, remembered
from tutor.ui.teacher.exports import show_folder
from tutor.ui.teacher.fields import field, narrow, set_options
from tutor.ui.teacher.forms import wait_for
from tutor.ui.teacher.page import Page, heading, section
from tutor.ui.teacher.pin_dialogs import NewPinDialog
from tutor.ui.teacher.rescoring import RescoringCard
from tutor.ui.teacher.wording import day
from tutor.ui.theme import apply_theme
from tutor.ui.translation import tr, use_language
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.choices import Choices, captioned
from tutor.ui.widgets.dialogs import confirm
from tutor.ui.widgets.labels import Label, as_tooltip
from tutor.ui.widgets.layout import STRETCH, Card, ScrollPage, grid, row

_KEEP_DAYS = (7, 30, 90, 180, 365)


@dataclass(frozen=True)
class Kept:
    settings: Settings
    backups: list[Backup]


class SettingsPage(Page[Kept]):
    restyled = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.name = field(tr("Name of the class"))
        self.name.editingFinished.connect(self._rename)
        pin = Button(tr("Change the PIN"), lambda: NewPinDialog(session, self).open(), icon="lock")
        place = Button(tr("Show the folder"), lambda: show_folder(session.room.path.parent), kind="quiet")
        place.setToolTip(as_tooltip(str(session.room.path)))
        own = Card(Label(tr("Class"), "heading"), captioned(self.name), row(pin, place, STRETCH), STRETCH)
        self.keep = Choices(tr("Keep recordings"), {}, "", self._keep)
        voices = section(
            tr("Keep recordings"),
            tr("Older recordings are deleted on every computer, in the backups and in the class folder. Marks stay."),
            self.keep,
        )
        self.backups = narrow(Choices(tr("Backups"), {}, ""), 10)
        self._restore = Button(tr("Restore"), self._go_back)
        now = Button(tr("Back up now"), self._back_up)
        backups = section(
            tr("Backups"),
            tr("One is made each day beside the class file, and the last five are kept."),
            self.backups,
            row(now, self._restore, STRETCH),
        )
        themes = {"system": tr("Like this computer"), "light": tr("Light"), "dark": tr("Dark")}
        theme = narrow(Choices(tr("Colours"), themes, remembered("theme") or "system", self._set_theme), 6)
        sound = Button(tr("Microphone and speaker"), lambda: MicrophoneDialog(session, self).open(), icon="mic")
        self.language = narrow(window_language_choices(self._set_language), 6)
        computer = Card(
            Label(tr("This computer"), "heading"),
            grid(map(captioned, (self.language, theme)), 2),
            row(sound, STRETCH),
            STRETCH,
        )
        self.rescoring = RescoringCard(session)
        body = ScrollPage(
            grid((own, voices, backups, computer), 2), self.rescoring, VoiceCard(session), STRETCH, margin=0
        )
        self.lay_out(heading(tr("Settings")), (body, 1))
        self.lead = self.name

    def read(self, room: ClassFile) -> Kept:
        return Kept(room.settings, own_backups(room))

    def draw(self, facts: Kept) -> None:
        if not self.name.isModified():
            self.name.setText(facts.settings.name)
        kept = facts.settings.keep_days
        days = {str(count): tr("For {count} days", count=count) for count in sorted({*_KEEP_DAYS, kept or 7})}
        set_options(self.keep, {"": tr("For ever"), **days}, str(kept or ""))
        listed = {str(one.number): f"{day(one.day)} · #{one.number}" for one in facts.backups}
        set_options(self.backups, listed or {"": tr("None")}, "")
        self._restore.setEnabled(bool(listed))

    def _rename(self) -> None:
        name = self.name.text().strip()
        if self.name.isModified() and name:
            self.name.setModified(False)
            self.change(partial(change_settings, name=name))

    def _keep(self, chosen: str) -> None:
        days = int(chosen) if chosen else None

        def keep(room: ClassFile) -> int:
            change_settings(room, keep_days=days)
            return expire_recordings(room, days) if days else 0

        def kept(deleted: int) -> None:
            self.session.notify(tr("Saved. Recordings deleted: {count}", count=deleted))
            self.reload()

        question = tr(
            "Delete recordings older than {count} days, now and from now on? This cannot be undone.", count=days
        )
        if days is None or confirm(self, question, tr("Delete")):
            wait_for(self.session, self, tr("Saving…"), keep, kept)
        elif self.facts:
            self.draw(self.facts)

    def _back_up(self) -> None:
        def made(backup: Backup) -> None:
            self.session.notify(tr("Saved {name}.", name=backup.path.name))
            self.reload()

        wait_for(self.session, self, tr("Saving…"), back_up, made)

    def _go_back(self) -> None:
        def restored(outcome: Restored) -> None:
            self.session.notify(describe_restore(outcome))
            self.reload()

        if not self.facts:
            return
        backup = self.facts.backups[self.backups.currentIndex()]
        question = tr(
            "Put the names, lessons, assignments and standard back as they were on {date}? "
            "Everything added since stays, and erased pupils do not return.",
            date=day(backup.day),
        )
        if confirm(self, question, tr("Restore")):
            wait_for(self.session, self, tr("Restoring…"), lambda room: restore(room.path, backup.path), restored)

    def _set_language(self, code: str) -> None:
        remember("language", code)
        use_language(code)
        self.restyled.emit()

    def _set_theme(self, name: str) -> None:
        remember("theme", name)
        apply_theme(name)
        self.restyled.emit()
