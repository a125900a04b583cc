"""Creating a class, and turning to another of those on this computer."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tutor.classroom.errors import ClassFileError, DamagedClassFileError
from tutor.classroom.exchange.opening import KnownClass, create_class, known_classes, open_class
from tutor.classroom.store.backups import backups
from tutor.classroom.store.classfile import CLASS_SUFFIX, ClassFile
from tutor.classroom.teaching.pin import set_pin
from tutor.classroom.teaching.restoring import Restored, restore
from tutor.ui.restoring import describe_restore
from tutor.ui.session import Session
from tutor.ui.teacher.fields import field
from tutor.ui.teacher.forms import Form, make_room
from tutor.ui.teacher.pin_dialogs import PinForm
from tutor.ui.teacher.tables import Column, RecordTable
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.choices import captioned
from tutor.ui.widgets.dates import short_date
from tutor.ui.widgets.dialogs import ask_file, confirm
from tutor.ui.widgets.layout import STRETCH, row


class NewClassDialog(PinForm):
    def __init__(self, session: Session, parent: QWidget, created: Callable[[ClassFile, str], object]) -> None:
        """`created` is given the class and its recovery code."""
        self._created = created
        self.name = field(tr("Name of the class"), hint=tr("For example: Year 5 English"))
        super().__init__(session, parent, tr("Create a class"), tr("Create"), captioned(self.name))

    def use(self, pin: str) -> None:
        name = self.name.text().strip()

        def create(_: ClassFile) -> tuple[ClassFile, str]:
            room = create_class(name)
            return room, set_pin(room, pin)

        if name:
            self.store(create, lambda made: self._created(*made))
        else:
            self.refuse(tr("Give the class a name."))


class ClassesDialog(Form):
    def __init__(self, session: Session, parent: QWidget, create: Callable[[], object]) -> None:
        self._create_class = create
        self.table = RecordTable[KnownClass](
            tr("Classes"),
            [
                Column(tr("Class"), lambda one: one.name or one.path.name, strong=True),
                Column("", _standing, 220, colour=lambda one: "muted" if one.name is not None else "wrong"),
            ],
            empty=tr("There is no class on this computer yet."),
        )
        new = Button(tr("Create a class"), self._create, icon="plus")
        elsewhere = Button(tr("Open a class file…"), self._browse, icon="folder-open")
        super().__init__(session, parent, tr("Classes"), tr("Open"), self.table, row(new, elsewhere, STRETCH))
        make_room(self, 560, 400)
        self.table.opened.connect(self.submit)
        session.run(lambda _: known_classes(), self.table.show_records, owner=self)

    def submit(self) -> None:
        if chosen := self.table.current:
            self._open(chosen.path)

    def _create(self) -> None:
        self.accept()
        self._create_class()

    def _browse(self) -> None:
        if path := ask_file(self, tr("Open a class file…"), f"{tr('Classes')} (*{CLASS_SUFFIX})"):
            self._open(path)

    def _open(self, path: Path) -> None:
        def opened(room: ClassFile | None) -> None:
            if room is None:
                self._offer_backup(path)
            else:
                self.accept()
                self.session.use_class(room)

        self.session.run(lambda _: _sound_class(path), opened, owner=self, failed=self.refuse)

    def _offer_backup(self, path: Path) -> None:
        def restored(outcome: tuple[Restored, ClassFile]) -> None:
            self.session.use_class(outcome[1])
            self.session.notify(describe_restore(outcome[0]), "close")

        question = tr(
            "This class file is damaged or gone. Restore it from the backup of {date}? "
            "Later work comes back from the class folder and from pupils' files.",
            date=short_date(backups(path)[0].day),
        )
        if confirm(self, question, tr("Restore")):
            self.store(lambda _: (restore(path), open_class(path)), restored)


def _sound_class(path: Path) -> ClassFile | None:
    """None where only a backup can help."""
    try:
        return open_class(path)
    except ClassFileError as error:
        if (isinstance(error, DamagedClassFileError) or not path.exists()) and backups(path):
            return None
        raise


def _standing(known: KnownClass) -> str:
    if known.name is None:
        return tr("Damaged")
    return tr("Teacher's copy") if known.is_teachers else tr("Pupil's copy")
