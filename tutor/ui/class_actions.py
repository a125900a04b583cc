"""Opening a class and handing in work, as the pupil does both from several screens."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from tutor.classroom.exchange.bundles import BUNDLE_SUFFIX
from tutor.classroom.exchange.carrying import export_work
from tutor.classroom.exchange.opening import open_class
from tutor.classroom.store.classfile import CLASS_SUFFIX, ClassFile, open_home_class
from tutor.ui.session import Session
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.dialogs import Dialog, ask_file, ask_folder, ask_new_file
from tutor.ui.widgets.labels import Label
from tutor.ui.widgets.layout import STRETCH, row


def open_class_button(session: Session, caption: str) -> Button:
    button = Button(caption, kind="quiet", icon="folder-open")
    patterns = f"{tr('Classes')} (*{BUNDLE_SUFFIX} *{CLASS_SUFFIX})"
    menu = QMenu(button)
    menu.addAction(tr("A file from my teacher…"), lambda: enter_class(session, ask_file(button, caption, patterns)))
    menu.addAction(tr("The class folder…"), lambda: enter_class(session, ask_folder(button, caption)))
    if not session.room.settings.home:
        menu.addAction(tr("Practise on my own"), lambda: session.run(_home, session.use_class, owner=session))
    button.setMenu(menu)
    return button


def enter_class(session: Session, path: Path | None) -> None:
    """Open a class file, a teacher's bundle or a class folder. News for the open class keeps its pupil signed in."""

    def opened(room: ClassFile) -> None:
        if room.path == session.room.path:
            room.close()
            session.notify(tr("Your class is up to date."))
        else:
            session.use_class(room)

    if path is not None:
        session.run(lambda _: open_class(path), opened, owner=session)


def save_work(session: Session, parent: QWidget, then: Callable[[], object] | None = None) -> None:
    def saved(_: int) -> None:
        session.notify(tr("Saved. Give the file to your teacher."))
        if then is not None:
            then()

    # The machine's own id, so that files from a room of computers can share one stick.
    name = f"work-{date.today()}-{str(session.room.glance('device'))[:4]}{BUNDLE_SUFFIX}"
    if chosen := ask_new_file(parent, tr("Hand in as a file…"), name):
        path = chosen.with_name(chosen.name.removesuffix(BUNDLE_SUFFIX) + BUNDLE_SUFFIX)
        session.run(lambda room: export_work(room, path), saved, owner=parent)


class NotHandedInDialog(Dialog):
    def __init__(self, session: Session, waiting: int, close: Callable[[], object], parent: QWidget) -> None:
        advice = tr("They are only on this computer. Plug in the class stick, or save a file for your teacher.")
        self.anyway = Button(tr("Close anyway"), self.accept, kind="danger")
        self.save = Button(tr("Hand in as a file…"), lambda: save_work(session, self, self.accept), kind="primary")
        super().__init__(
            parent,
            tr("Tries not handed in yet: {count}", count=waiting),
            Label(advice, wrap=True),
            row(self.anyway, STRETCH, Button(tr("Cancel"), self.reject), self.save),
        )
        self.save.setFocus()
        self.accepted.connect(close)


def _home(_: ClassFile) -> ClassFile:
    return open_home_class()
