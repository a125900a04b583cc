"""Working through a queue by keyboard: forward by answering or skipping, and back to correct a slip."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from tutor.classroom.records import TEACHER
from tutor.classroom.store.classfile import ClassFile
from tutor.ui.session import Session
from tutor.ui.teacher.fields import key
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.labels import ElidedLabel, Label
from tutor.ui.widgets.layout import Card, column, row

Item = TypeVar("Item", bound=Hashable)


class Queue(QWidget, Generic[Item]):
    """Work that arrives meanwhile never reorders it: it is read afresh when shown, and added to when it runs out."""

    def __init__(self, session: Session, body: QWidget, keys: str, finished: str) -> None:
        super().__init__()
        self.session = session
        self.rater = TEACHER
        self.items: list[Item] = []
        self.place = 0
        self._round = 0
        self._body, self._finished = body, finished
        self._message = Label(kind="muted", wrap=True, centred=True)
        self.last = ElidedLabel(kind="strong", centred=True)
        self._back = Button(tr("Back"), self.go_back, kind="quiet", icon="arrow-left")
        self._skip = Button(tr("Skip"), self.go_on, kind="quiet", icon="skip-forward")
        self.setLayout(
            column(
                (Card((body, 1), (self._message, 1), margin=12), 1),
                row(self._back, (self.last, 1), self._skip),
                ElidedLabel(keys, "small", centred=True),
                spacing=4,
            )
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        key(self, "Backspace", self.go_back)

    def read(self, room: ClassFile, rater: str) -> list[Item]:
        """Runs off the window's thread."""
        raise NotImplementedError

    def present(self, item: Item | None) -> None:
        raise NotImplementedError

    def replay(self) -> None:
        raise NotImplementedError

    def rate_as(self, rater: str) -> None:
        self.present(None)
        self.rater = rater
        if self.isVisible():
            self._start()

    def go_on(self) -> None:
        if self.place < len(self.items):
            self.place += 1
            if self.place < len(self.items):
                self._show()
            else:
                self._fetch()

    def go_back(self) -> None:
        if self.place > 0:
            self.place -= 1
            self._show()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        actions = {Qt.Key.Key_Left: self.go_back, Qt.Key.Key_Right: self.go_on, Qt.Key.Key_Space: self.replay}
        if action := actions.get(Qt.Key(event.key())):
            action()
        else:
            super().keyPressEvent(event)

    def _start(self) -> None:
        self.items, self.place = [], 0
        self.last.clear()
        self._fetch()

    def _fetch(self) -> None:
        self._round += 1
        asked, rater = self._round, self.rater

        def add(found: list[Item]) -> None:
            if asked == self._round:
                waiting, met = self.place == len(self.items), set(self.items)
                self.items += [item for item in found if item not in met]
                if waiting and self.isVisible():
                    self._show()

        self._show(tr("Choosing recordings…"))
        self.session.run(lambda room: self.read(room, rater), add, owner=self)

    def _show(self, message: str = "") -> None:
        item = self.items[self.place] if self.place < len(self.items) else None
        if self.isAncestorOf(self.window().focusWidget() or self):
            self.setFocus()
        self._body.setVisible(item is not None)
        self._message.show_text(None if item is not None else message or self._finished)
        self._back.setEnabled(self.place > 0)
        self._skip.setEnabled(item is not None)
        self.present(item)
