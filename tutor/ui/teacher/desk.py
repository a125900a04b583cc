"""The teacher's pages beside their rail, or one pupil or lesson in front of them."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QShortcut
from PySide6.QtWidgets import QStackedWidget, QWidget

from tutor.ui.session import Session
from tutor.ui.teacher.lessons import LessonsPage
from tutor.ui.teacher.listening import ListeningPage
from tutor.ui.teacher.overview import OverviewPage
from tutor.ui.teacher.page import Leading, Screen
from tutor.ui.teacher.pupils import PupilsPage
from tutor.ui.teacher.results import ResultsPage
from tutor.ui.teacher.settings import SettingsPage
from tutor.ui.teacher.sharing import SharingPage
from tutor.ui.teacher.standard import StandardPage
from tutor.ui.teacher.wording import shorten
from tutor.ui.teacher.work import WorkPage
from tutor.ui.translation import tr, translatable
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.labels import Label
from tutor.ui.widgets.layout import Stage, column, panel, row
from tutor.ui.widgets.rail import Rail

PAGES: dict[str, tuple[str, str, Callable[[Session], Screen]]] = {
    "overview": (translatable("Overview"), "house", OverviewPage),
    "pupils": (translatable("Pupils"), "users", PupilsPage),
    "lessons": (translatable("Lessons"), "book-open", LessonsPage),
    "work": (translatable("Assignments"), "clipboard-list", WorkPage),
    "results": (translatable("Heat maps"), "grid-3x3", ResultsPage),
    "rate": (translatable("Listen and rate"), "headphones", ListeningPage),
    "standard": (translatable("My standard"), "sliders-horizontal", StandardPage),
    "share": (translatable("Share and collect"), "folder-sync", SharingPage),
    "settings": (translatable("Settings"), "settings", SettingsPage),
}
_LONGEST_NAME = 32
_LOWEST_BUTTON = 28


class Desk(Leading):
    closed = Signal()
    classes_wanted = Signal()
    restyled = Signal(str)
    """The language or the theme has changed, on this page."""

    def __init__(self, session: Session, page: str) -> None:
        super().__init__()
        self._session = session
        self.pages: dict[str, Screen] = {}
        self.page = page
        self._name = Label(kind="strong", wrap=True)
        self.rail = Rail(self.go)
        self._stack = QStackedWidget()
        self._home = panel(row(self.rail, (self._stack, 1), spacing=0))
        self.stage = Stage()
        self.setLayout(column(self._home, self.stage, spacing=0))
        for number, (name, (title, icon, _)) in enumerate(PAGES.items(), 1):
            self.rail.add_page(name, tr(title), icon)
            self.rail.buttons[name].setMinimumHeight(_LOWEST_BUTTON)
            QShortcut(f"Ctrl+{number}", self._home, self.rail.buttons[name].click)
        classes = Button(tr("Classes…"), self.classes_wanted.emit, kind="quiet", icon="chevron-down", icon_only=True)
        self.rail.head.addLayout(row((self._name, 1), classes, spacing=0))
        self.rail.head.setContentsMargins(10, 6, 0, 0)
        self.rail.foot.addWidget(Button(tr("Lock and leave"), self.closed.emit, kind="nav", icon="lock"))
        session.class_changed.connect(self._show_name)
        self._show_name()
        self.go(page)

    @property
    def screen_in_sight(self) -> QWidget:
        return self.stage.current or self.pages[self.page]

    def go(self, name: str | None = None) -> None:
        """Leave whatever is in front, for that page or the last one."""
        self.page = name = name or self.page
        if name not in self.pages:
            made = self.pages[name] = self._wired(PAGES[name][2](self._session))
            self._stack.addWidget(made)
            if isinstance(made, SettingsPage):
                made.restyled.connect(lambda: self.restyled.emit("settings"))
        self._session.player.stop()
        self._stack.setCurrentWidget(self.pages[name])
        self.rail.mark(name)
        self._bring(None)

    def hideEvent(self, event: QHideEvent) -> None:
        """The last ratings and edits go to the class folder as the teacher leaves."""
        self._session.courier.sync()

    def _wired(self, screen: Screen) -> Screen:
        screen.page_wanted.connect(self.go)
        screen.screen_wanted.connect(self._open)
        screen.left.connect(self.go)
        return screen

    def _open(self, screen: Screen) -> None:
        QShortcut("Esc", screen, screen.left.emit)
        self._bring(self._wired(screen))

    def _bring(self, screen: Screen | None) -> None:
        # The screen goes first: it stores its changes as it is hidden, and the page reads them as it is shown.
        self._home.setVisible(screen is None and self.stage.current is None)
        self.stage.setVisible(screen is not None)
        self.stage.present(screen)
        self._home.setVisible(screen is None)
        self.lead = self.screen_in_sight
        self.lead.setFocus()

    def _show_name(self) -> None:
        self._name.setText(shorten(self._session.room.settings.name, _LONGEST_NAME))
