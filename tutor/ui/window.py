"""The window: the welcome, a learner's area or the teacher's, under one banner."""

from PySide6.QtCore import QDeadlineTimer, QTimer
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tutor.audio.devices import NoPortAudioError, SoundError
from tutor.classroom.errors import ClassFileError
from tutor.classroom.exchange.carrying import not_handed_in
from tutor.classroom.exchange.folder import Synced
from tutor.classroom.records import Pupil
from tutor.classroom.teaching.roster import preferences, pupils
from tutor.ui.class_actions import NotHandedInDialog
from tutor.ui.explanations import explain
from tutor.ui.icons import application_icon
from tutor.ui.learner.area import LearnerArea
from tutor.ui.learner.welcome import WelcomeScreen
from tutor.ui.microphone_choice import DeviceChoice, MicrophoneDialog
from tutor.ui.practice.run import Phase
from tutor.ui.practice.screen import PracticeScreen
from tutor.ui.profile import Preferences, Profile
from tutor.ui.session import Session
from tutor.ui.settings import remember, remembered
from tutor.ui.theme import apply_theme
from tutor.ui.translation import tr, use_language
from tutor.ui.widgets.banner import Banner, Tone, WayOn
from tutor.ui.widgets.layout import Stage

_CLOSING_PATIENCE_MS = 3000


class Window(Stage):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._dress()
        self.setWindowIcon(application_icon())
        self.setMinimumSize(940, 470)  # a full HD screen at 200%, less its task bar and the title
        self.banner = Banner(self)
        self._look: tuple[object, ...] = ()
        self._in_teachers_area = False
        self._folder_problems: list[str] = []
        self._sound_trouble = ""
        self._closing: QDeadlineTimer | None = None
        self._may_close = False
        session.notified.connect(self.banner.tell)
        session.troubled.connect(self._tell_trouble)
        session.class_opened.connect(self._class_opened)
        session.recorder.failed.connect(self._sound_failed)
        session.recorder.changed.connect(self._forget_sound_trouble)
        session.player.failed.connect(self._sound_failed)
        session.courier.synced.connect(self._synced)
        last = remembered("pupil") if session.room.settings.home else None
        if returning := next((one for one in pupils(session.room) if one.id == last), None):
            self.sign_in(returning)
        else:
            self.welcome()

    def present(self, screen: QWidget | None) -> None:
        if isinstance(self.current, LearnerArea):
            self.current.stop()
        self.session.player.stop()
        self.banner.hide()
        self._in_teachers_area = False
        super().present(screen)
        if screen is not None:
            screen.windowTitleChanged.connect(self._retitle)
            self._retitle(screen.windowTitle())

    def welcome(self) -> None:
        remember("pupil", None)
        self._dress()
        screen = WelcomeScreen(self.session)
        screen.chosen.connect(self.sign_in)
        screen.teacher_wanted.connect(self.open_teachers_area)
        screen.language_chosen.connect(self._change_language)
        self.present(screen)
        self.session.sign_out()

    def sign_in(self, pupil: Pupil) -> None:
        """In a class, once their picture code has been given."""
        profile = Profile(self.session, pupil, Preferences.from_stored(preferences(self.session.room, pupil.id)))
        remember("pupil", None if profile.has_teacher else pupil.id)
        self.session.courier.sync()
        profile.changed.connect(self._follow_preferences)
        self._show_area(profile, "today")

    def open_teachers_area(self) -> None:
        from tutor.ui.teacher.area import TeacherArea

        self._dress()
        area = TeacherArea(self.session)
        area.closed.connect(self.welcome)
        self.present(area)
        self._in_teachers_area = True
        self.session.sign_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.banner.place()

    def closeEvent(self, event: QCloseEvent) -> None:
        """Work that exists only on this pupil's computer is spoken of first: it may be wiped tonight."""
        if not self._may_close and (practice := self.findChild(PracticeScreen)):
            practice.pacer.hold()
            if practice.run.phase is Phase.SCORING:  # and so not saved yet
                event.ignore()
                QTimer.singleShot(50, self, self.close)
                return
        if not self._may_close and not self.session.room.is_teachers:
            if self._closing is None:
                self._closing = QDeadlineTimer(_CLOSING_PATIENCE_MS)
                self.session.courier.hand_in()
            if not self.session.idle and not self._closing.hasExpired():
                event.ignore()
                QTimer.singleShot(50, self, self.close)
                return
            self._closing = None
            if waiting := self._not_handed_in():
                event.ignore()
                if not self.findChild(NotHandedInDialog):
                    NotHandedInDialog(self.session, waiting, self.close_anyway, self).open()
                return
        self.present(None)
        self.hide()  # the last errand to a slow class folder may take a while
        self.session.close()

    def close_anyway(self) -> None:
        self._may_close = True
        self.close()

    def _not_handed_in(self) -> int:
        """A class on a stick that is gone must not keep the window from closing."""
        try:
            return not_handed_in(self.session.room)
        except ClassFileError:
            return 0

    def _dress(self, language: str | None = None) -> None:
        use_language(language)
        apply_theme(remembered("theme") or "system")

    def _retitle(self, screen: str) -> None:
        """A screen reader speaks the new title, and so says where the user is."""
        self.setWindowTitle(" - ".join(filter(None, (screen, tr("Pronunciation Tutor")))))

    def _change_language(self, code: str) -> None:
        remember("language", code)
        self.welcome()

    def _show_area(self, profile: Profile, page: str) -> None:
        self._look = profile.look
        if profile.preferences.theme:
            remember("theme", profile.preferences.theme)
        self._dress(profile.language)
        area = LearnerArea(profile, page)
        area.signed_out.connect(self.welcome)
        area.teacher_wanted.connect(self.open_teachers_area)
        self.present(area)

    def _follow_preferences(self) -> None:
        area = self.current
        if isinstance(area, LearnerArea) and area.profile.look != self._look:
            self._show_area(area.profile, area.page)

    def _class_opened(self) -> None:
        if not self._in_teachers_area:
            self.welcome()

    def _sound_failed(self, error: SoundError) -> None:
        if self.sender() is self.session.recorder and any(one.isVisible() for one in self.findChildren(DeviceChoice)):
            return
        way_on: WayOn | None = (tr("Microphone and speaker"), lambda: MicrophoneDialog(self.session, self).open())
        if isinstance(error, NoPortAudioError):
            practice = self.findChild(PracticeScreen)
            way_on = (tr("Open a recording…"), practice.open_recording) if practice and practice.takes_files else None
        self._sound_trouble = explain(error)
        self.banner.tell(self._sound_trouble, "wrong", way_on)

    def _forget_sound_trouble(self) -> None:
        """The microphone works again, or its lesson has been left. Trouble that lasts is told again."""
        if self.banner.message.text() == self._sound_trouble:
            self.banner.hide()

    def _tell_trouble(self, message: str, tone: Tone = "wrong") -> bool:
        """Never over a banner with a button, which may be the only way to save a try."""
        if free := not self.banner.way_on.isVisible() or self.banner.message.text() == self._sound_trouble:
            self.banner.tell(message, tone)
        return free

    def _synced(self, synced: Synced) -> None:
        """Each problem is told once, not at every try."""
        if new := [problem for problem in synced.problems if str(problem) not in self._folder_problems]:
            comfort = tr("There is a problem with the class folder. Your work is safe. Tell your teacher.")
            plain = self.session.room.is_teachers or isinstance(new[0], ClassFileError)
            if self._tell_trouble(explain(new[0]) if plain else f"{comfort}\n{explain(new[0])}", "close"):
                self._folder_problems += map(str, new)
