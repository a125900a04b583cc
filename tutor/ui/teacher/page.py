"""A page of the teacher's side: drawn from one reading of the class, and again whenever that changes."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tutor.classroom.records import Day
from tutor.classroom.store.classfile import ClassFile
from tutor.ui.session import Session
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.labels import ElidedLabel, Label
from tutor.ui.widgets.layout import STRETCH, Card, Part, ScrollPage, column, row

Facts = TypeVar("Facts")
MARGIN = 20


class Leading(QWidget):
    """Passes the keyboard on to its `lead`. With a focus proxy it would be a Tab stop, and trap the keyboard."""

    lead: QWidget | None = None

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.lead is not None:
            self.lead.setFocus()


class Screen(Leading):
    page_wanted = Signal(str)
    screen_wanted = Signal(QWidget)
    """Put this in front of the pages until it is `left`."""
    left = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    def lay_out(self, *parts: Part, spacing: int = 12) -> None:
        self.setLayout(column(*parts, spacing=spacing, margin=MARGIN))


class Page(Screen, Generic[Facts]):
    """Its widgets stay as the facts change, so that the keyboard keeps its place while pupils' work comes in."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.facts: Facts | None = None
        self._reading = self._stale = False
        session.class_changed.connect(self.reload)

    def read(self, room: ClassFile) -> Facts:
        """Runs off the window's thread."""
        raise NotImplementedError

    def draw(self, facts: Facts) -> None:
        raise NotImplementedError

    def reload(self) -> None:
        self._stale = self._reading
        if self.isVisible() and not self._reading:
            self._reading = True
            self.session.run(self.read, self._receive, owner=self, failed=self._unreadable)

    def change(self, action: Callable[[ClassFile], object]) -> None:
        """Do something to the class, and show the result at once."""
        self.session.run(action, owner=self)
        self.reload()

    def showEvent(self, event: QShowEvent) -> None:
        self.reload()

    def _receive(self, facts: Facts) -> None:
        self._reading = False
        if facts != self.facts:
            self.facts = facts
            self.draw(facts)
        if self._stale:
            self.reload()

    def _unreadable(self, reason: str) -> None:
        self._reading = False
        if self._stale:
            self.reload()
        else:
            self.session.notify(reason, "wrong")


def heading(title: str, *actions: Part) -> Part:
    return row((ElidedLabel(title, "title"), 1), *actions)


def section(title: str, explanation: str, *parts: Part) -> Card:
    return Card(column(Label(title, "heading"), Label(explanation, "muted", wrap=True), spacing=2), *parts, STRETCH)


def trend_card(days: Sequence[Day], *tags: Part) -> Card:
    """Takes whatever height is left."""
    from tutor.ui.widgets.trend import trend_chart

    chart = trend_chart(days)
    chart.setMinimumHeight(110)
    chart.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    return Card(row(Label(tr("Average stars by day"), "heading"), STRETCH, *tags), (chart, 1), spacing=4, margin=14)


class Body(ScrollPage):
    """The part of a page that is redrawn whole. It keeps how far it is scrolled, and which button has the keyboard."""

    def __init__(self) -> None:
        super().__init__(margin=0)

    def redraw(self, *parts: Part, lead: Button | None = None) -> None:
        """`lead` takes the keyboard, unless that is elsewhere than on this page."""
        scrolled, focused = self.verticalScrollBar().value(), self.window().focusWidget()
        inside = focused is not None and self.isAncestorOf(focused)
        name = focused.accessibleName() if focused and inside else None
        self.fill(*parts)
        self.verticalScrollBar().setValue(scrolled)
        buttons = content.findChildren(Button) if (content := self.widget()) else []
        same = next((button for button in buttons if button.accessibleName() == name), None)
        if (inside or focused is None or focused.isAncestorOf(self)) and (wanted := lead or same):
            wanted.setFocus()
