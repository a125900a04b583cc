"""All that a signed-in learner sees: the pages beside their rail, or a sitting in front of them."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QStackedWidget, QWidget

from tutor.classroom.errors import ClassFileError
from tutor.classroom.exchange.carrying import not_handed_in
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.roster import require_pupil
from tutor.ui.icons import application_icon
from tutor.ui.learner.class_page import ClassPage
from tutor.ui.learner.lessons import LessonsPage
from tutor.ui.learner.microphone_check import MicrophoneCheck
from tutor.ui.learner.own_words import OwnWordsPage
from tutor.ui.learner.page import Page
from tutor.ui.learner.progress import ProgressPage
from tutor.ui.learner.settings_page import SettingsPage
from tutor.ui.learner.summary import SummaryScreen
from tutor.ui.learner.today import TodayPage
from tutor.ui.practice.plans import Plan, plan_first_words
from tutor.ui.practice.run import Run
from tutor.ui.practice.screen import PracticeScreen
from tutor.ui.profile import Profile
from tutor.ui.translation import tr, translatable
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.labels import ElidedLabel, Picture
from tutor.ui.widgets.layout import Stage, column, panel, row
from tutor.ui.widgets.rail import Rail
from tutor.ui.worker import collect_soon

_PAGES: dict[str, tuple[str, str, Callable[[Profile], QWidget]]] = {
    "today": (translatable("Today"), "sun", TodayPage),
    "class": (translatable("My class"), "clipboard-list", ClassPage),
    "lessons": (translatable("Lessons"), "book-open", LessonsPage),
    "own": (translatable("My words"), "pencil", OwnWordsPage),
    "progress": (translatable("Progress"), "trending-up", ProgressPage),
    "settings": (translatable("Settings"), "settings", SettingsPage),
}


class LearnerArea(QWidget):
    signed_out = Signal()
    teacher_wanted = Signal()

    def __init__(self, profile: Profile, page: str = "today") -> None:
        super().__init__()
        self.profile = profile
        self.pages: dict[str, QWidget] = {}
        self._run: Run | None = None
        self._stack = QStackedWidget()
        self.rail = self._rail()
        self._home = panel(row(self.rail, (self._stack, 1), spacing=0))
        self.stage = Stage()
        self.setLayout(column(self._home, self.stage, spacing=0))
        for number, name in enumerate(self.rail.buttons, 1):
            QShortcut(f"Ctrl+{number}", self._home, self.rail.buttons[name].click)
        profile.session.class_changed.connect(self._check_standing)
        profile.session.courier.synced.connect(self._check_standing)
        self._check_standing()
        self.page = page
        if profile.preferences.welcomed:
            self.go(page)
        else:
            check = MicrophoneCheck(profile)
            check.finished.connect(self._first_words)
            self._bring(check)

    def go(self, name: str | None = None) -> None:
        """Leave any sitting, for that page or the last one."""
        self.stop()
        self.page = name = name or self.page
        if name not in self.pages:
            made = self.pages[name] = _PAGES[name][2](self.profile)
            self._stack.addWidget(made)
            if isinstance(made, Page):
                made.started.connect(self.practise)
        self._stack.setCurrentWidget(self.pages[name])
        self.rail.mark(name)
        self.setWindowTitle(tr(_PAGES[name][0]))
        self._bring(None)
        self.setFocusProxy(self.pages[name])
        self.setFocus()

    def practise(self, plan: Plan) -> None:
        self.stop()
        run = self._run = Run(self.profile, plan)
        screen = PracticeScreen(run)
        screen.left.connect(self.go)
        screen.own_words_wanted.connect(self._go_to_own_words)
        screen.destroyed.connect(collect_soon)  # its widgets hold the last take
        run.finished.connect(self._sum_up)
        self._bring(screen)
        run.start()

    def stop(self) -> None:
        if self._run is not None:
            self._run.stop()
            self._run = None

    def _rail(self) -> Rail:
        rail = Rail(self.go)
        for name, (title, icon, _) in _PAGES.items():
            if name != "class" or self.profile.has_teacher:
                rail.add_page(name, tr(title), icon)
        rail.head.addLayout(row(Picture(application_icon(), 36), (ElidedLabel(self.profile.pupil.label, "heading"), 1)))
        rail.head.setContentsMargins(6, 6, 0, 0)
        self.waiting = Button("", lambda: self.go("class"), kind="warning")
        rail.foot.addWidget(self.waiting)
        self.waiting.hide()
        rail.foot.addWidget(Button(tr("Change learner"), self.signed_out.emit, kind="nav", icon="users"))
        rail.foot.addWidget(Button(tr("Teacher"), self.teacher_wanted.emit, kind="nav", icon="graduation-cap"))
        return rail

    def _bring(self, screen: QWidget | None) -> None:
        """Put a screen in front of the pages, or with None go back to them."""
        self._home.setVisible(screen is None)
        self.stage.setVisible(screen is not None)
        self.stage.present(screen)
        if screen is not None:
            self.setFocusProxy(screen)
            self.setWindowTitle(screen.windowTitle())

    def _go_to_own_words(self) -> None:
        self.go("own")

    def _sum_up(self) -> None:
        run = self._run
        if run is None or len(run.outcomes) == 1 or not any(outcome.results for outcome in run.outcomes):
            self.go()
            return
        summary = SummaryScreen(run)
        summary.started.connect(self.practise)
        summary.left.connect(self.go)
        self._bring(summary)

    def _first_words(self) -> None:
        self.profile.prefer(welcomed=True)
        self.practise(plan_first_words())

    def _check_standing(self) -> None:
        def read(room: ClassFile, pupil: str) -> int | None:
            try:
                require_pupil(room, pupil)
                return not_handed_in(room)
            except ClassFileError:  # a stick that is out signs nobody out, and the session tells of it
                return None

        self.profile.run(read, self._show_waiting, owner=self, failed=self._removed)

    def _show_waiting(self, count: int | None) -> None:
        if count is None:
            return
        self.waiting.set_caption(tr("Not handed in: {count}", count=count))
        self.waiting.setVisible(count > 0)

    def _removed(self, reason: str) -> None:
        self.signed_out.emit()
        self.profile.session.notify(reason, "close")
