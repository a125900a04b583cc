"""Dialogs that store what is typed in them, and waiting for a slow job."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from tutor.classroom.store.classfile import ClassFile
from tutor.ui.session import Session
from tutor.ui.teacher.fields import Problem, key
from tutor.ui.teacher.wording import shorten
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.dialogs import Dialog
from tutor.ui.widgets.layout import STRETCH, Part, row

Result = TypeVar("Result")
_UNNOTICED_MS = 300


def make_room(dialog: Dialog, width: int, height: int) -> None:
    """That size, or as much of it as a small window has."""
    parent = dialog.parentWidget()
    dialog.resize(QSize(width, height).boundedTo((parent or dialog).window().size()))


class Form(Dialog):
    """Closes only once what it holds is stored; a refusal is shown in it, and nothing typed is lost."""

    def __init__(self, session: Session, parent: QWidget, title: str, action: str, *parts: Part) -> None:
        self.session = session
        self._storing = False
        self.problem = Problem()
        self.go_on = Button(action, self.submit, kind="primary")
        self.cancel = Button(tr("Cancel"), self.reject)
        self._working = _endless_bar()
        self._working.hide()
        super().__init__(
            parent, shorten(title), *parts, self.problem, row(self._working, STRETCH, self.cancel, self.go_on)
        )
        self.go_on.setDefault(True)
        key(self, "Ctrl+Return", self.go_on.click)
        self.accepted.connect(session.class_changed)
        # At once, since the stick may be on its way to the pupils before the next regular exchange.
        self.accepted.connect(session.courier.sync)

    def submit(self) -> None:
        raise NotImplementedError

    def store(self, job: Callable[[ClassFile], Result], done: Callable[[Result], object] | None = None) -> None:
        def stored(result: Result) -> None:
            self._storing = False
            self.accept()
            if done is not None:
                done(result)

        self._set_storing(True)
        self.session.run(job, stored, owner=self, failed=self.refuse)

    def refuse(self, reason: str) -> None:
        self._set_storing(False)
        self.problem.tell(reason)

    def reject(self) -> None:
        """Not while storing: it could no longer be cancelled, and its outcome would go unsaid."""
        if not self._storing:
            super().reject()

    def _set_storing(self, storing: bool) -> None:
        self._storing = storing
        self._working.setVisible(storing)
        self.go_on.setEnabled(not storing)
        self.cancel.setEnabled(not storing)


def _endless_bar() -> QProgressBar:
    bar = QProgressBar(minimum=0, maximum=0, textVisible=False)
    bar.setAccessibleName(tr("Progress"))
    return bar


def wait_for(
    session: Session, parent: QWidget, title: str, job: Callable[[ClassFile], Result], done: Callable[[Result], object]
) -> None:
    """Run a job that can take a while in a big class, and say so if it does."""
    waiting = Dialog(parent, title, _endless_bar())
    waiting.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
    timer = QTimer(waiting, singleShot=True, interval=_UNNOTICED_MS)
    timer.timeout.connect(waiting.open)
    timer.start()

    def finish(then: Callable[[], object]) -> None:
        timer.stop()
        waiting.hide()
        waiting.deleteLater()
        then()

    session.run(
        job,
        lambda result: finish(lambda: done(result)),
        owner=parent,
        failed=lambda reason: finish(lambda: session.notify(reason, "wrong")),
    )
