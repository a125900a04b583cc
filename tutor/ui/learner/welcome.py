"""Who is practising: a name to pick, or at home one to type."""

from math import ceil

from PySide6.QtCore import QCollator, QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from tutor.classroom.errors import ClassFileError
from tutor.classroom.records import LONGEST_NAME, Pupil, name_key
from tutor.classroom.teaching.roster import add_pupil, pupils
from tutor.ui.about import AboutDialog
from tutor.ui.class_actions import open_class_button
from tutor.ui.explanations import explain
from tutor.ui.icons import application_icon
from tutor.ui.learner.languages import first_language_choices, window_language_choices
from tutor.ui.learner.picture_code import PictureCodeDialog
from tutor.ui.session import Session
from tutor.ui.theme import set_kind
from tutor.ui.translation import current_language, tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.choices import captioned
from tutor.ui.widgets.labels import ElidedLabel, Label, Picture
from tutor.ui.widgets.layout import STRETCH, Card, centred, column, panel, row

_SEARCH_FROM = 26
_LOOK_AGAIN_MS = 1000
_NAME_SIZE = QSize(168, 50)


class WelcomeScreen(QWidget):
    chosen = Signal(Pupil)
    teacher_wanted = Signal()
    language_chosen = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._home = session.room.settings.home
        self._pupils: list[Pupil] | None = None
        self._title = ElidedLabel(session.room.settings.name or tr("Pronunciation Tutor"), "title")
        self._lead = Label(kind="muted", wrap=True)
        heading = column(STRETCH, self._title, self._lead, STRETCH, spacing=0)
        self.search = QLineEdit(placeholderText=tr("Find your name"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Find your name"))
        self.search.textChanged.connect(self._filter)
        self.names = _NameList(columns=3, most_rows=2.5) if self._home else _NameList(columns=5, most_rows=5.5)
        self.names.itemClicked.connect(self._pick)
        self.names.itemActivated.connect(self._pick)
        self._newcomer = self._newcomer_form()
        top = row(Picture(application_icon(), 64), (heading, 1), spacing=16)
        card = Card(top, self.search, (self.names, 1), self._newcomer, spacing=14, margin=28)
        foot = row(
            window_language_choices(self.language_chosen.emit),
            STRETCH,
            open_class_button(session, tr("Open a class")),
            Button(tr("Teacher"), self.teacher_wanted.emit, kind="quiet", icon="graduation-cap"),
            Button(tr("About"), lambda: AboutDialog(self).open(), kind="quiet", icon="info"),
        )
        self.setLayout(column((centred(card, self.names.columns * _NAME_SIZE.width() + 76), 1), foot, margin=14))
        self._newcomer.setVisible(self._home)
        try:
            self._list(pupils(session.room))
        except ClassFileError as error:
            self._wait_for_file(explain(error))
        session.class_changed.connect(self._reload)

    def _newcomer_form(self) -> QWidget:
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.name.setAccessibleName(tr("Your name"))
        self.name.returnPressed.connect(self._add)
        likeliest = current_language().partition("_")[0]
        self.first_language = first_language_choices("" if likeliest == "en" else likeliest)
        self.problem = Label(kind="error", wrap=True)
        self.begin = Button(tr("Start"), self._add, kind="primary")
        self.begin.setMinimumHeight(46)
        fields = row((captioned(self.name), 1), (captioned(self.first_language), 1))
        form = panel(column(fields, self.problem, self.begin, spacing=14))
        self.problem.hide()
        return form

    def _reload(self) -> None:
        self._session.run(pupils, self._list, owner=self, failed=self._wait_for_file)

    def _wait_for_file(self, reason: str) -> None:
        self._pupils = None
        for part in (self.names, self.search):
            part.hide()
        self._lead.setText(reason)
        QTimer.singleShot(_LOOK_AGAIN_MS, self, self._reload)

    def _list(self, roster: list[Pupil]) -> None:
        if roster == self._pupils:
            return
        self._pupils = roster
        self.names.fill(roster)
        self.names.setVisible(bool(roster))
        self.search.setVisible(len(roster) >= _SEARCH_FROM)
        self._filter()
        if roster:
            self._lead.setText(tr("Pick your name, or type a new one.") if self._home else tr("Pick your name."))
        else:
            nobody = tr("There are no names yet. Ask your teacher to add yours.")
            self._lead.setText(tr("Hear it, say it, get it right. What is your name?") if self._home else nobody)
        self.setFocusProxy(self.names if roster else self.name)

    def _filter(self) -> None:
        wanted = name_key(self.search.text())
        for index in range(self.names.count()):
            self.names.setRowHidden(index, wanted not in name_key(self.names.item(index).text()))

    def _pick(self, item: QListWidgetItem) -> None:
        pupil = next(one for one in self._pupils or () if one.id == item.data(Qt.ItemDataRole.UserRole))
        if self._home:
            self.chosen.emit(pupil)
        elif not self.findChild(PictureCodeDialog):
            dialog = PictureCodeDialog(self._session, pupil, self)
            dialog.accepted.connect(lambda: self.chosen.emit(pupil))
            dialog.open()

    def _add(self) -> None:
        name, language = self.name.text().strip(), self.first_language.currentData() or ""
        known = next((pupil for pupil in self._pupils or () if name_key(pupil.name) == name_key(name)), None)
        if not name:
            self.problem.show_text(tr("Type your name first."))
        elif known is not None:
            self._pick(self.names.findItems(known.label, Qt.MatchFlag.MatchExactly)[0])
        elif self.begin.isEnabled():
            self.begin.setEnabled(False)
            self._session.run(
                lambda room: add_pupil(room, name, language), self.chosen.emit, owner=self, failed=self._refuse
            )

    def _refuse(self, reason: str) -> None:
        self.begin.setEnabled(True)
        self.problem.show_text(reason)


class _NameList(QListWidget):
    """A list rather than buttons: a class of hundreds opens at once, and typing jumps to a name."""

    def __init__(self, *, columns: int, most_rows: float) -> None:
        super().__init__()
        self.columns, self._most_rows = columns, most_rows
        set_kind(self, "names")
        self.setAccessibleName(tr("Pick your name."))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def fill(self, roster: list[Pupil]) -> None:
        self.clear()
        collator = QCollator()
        collator.setNumericMode(True)
        for pupil in sorted(roster, key=lambda pupil: collator.sortKey(pupil.label)):
            item = QListWidgetItem(pupil.label, self)
            item.setData(Qt.ItemDataRole.UserRole, pupil.id)
            item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            item.setSizeHint(_NAME_SIZE)
        self.setMaximumHeight(round(min(self._most_rows, ceil(len(roster) / self.columns)) * _NAME_SIZE.height()) + 4)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(self.columns * _NAME_SIZE.width(), self.maximumHeight())

    def minimumSizeHint(self) -> QSize:
        return _NAME_SIZE
