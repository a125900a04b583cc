"""A page that is drawn from one reading of the class, and drawn again when that reading changes."""

from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent

from tutor.classroom.store.classfile import ClassFile
from tutor.ui.practice.plans import Plan
from tutor.ui.profile import Profile
from tutor.ui.widgets.layout import ScrollPage

Facts = TypeVar("Facts")


class Page(ScrollPage, Generic[Facts]):
    started = Signal(Plan)

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self.profile = profile
        self.facts: Facts | None = None
        profile.session.class_changed.connect(self.reload)
        profile.session.courier.synced.connect(self.reload)

    def read(self, room: ClassFile, pupil: str) -> Facts:
        """Runs off the window's thread."""
        raise NotImplementedError

    def draw(self, facts: Facts) -> None:
        raise NotImplementedError

    def reload(self) -> None:
        if self.isVisible():
            self.profile.run(self.read, self._receive, owner=self)

    def showEvent(self, event: QShowEvent) -> None:
        self.reload()

    def _receive(self, facts: Facts) -> None:
        if facts != self.facts:
            self.facts = facts
            inside = self.isAncestorOf(self.window().focusWidget() or self)
            self.draw(facts)
            if inside and self.focusProxy():
                self.setFocus()
