"""The page for rating: who is rating, and either the queue or pairs to compare."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QTabBar

from tutor.classroom.records import TEACHER
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.ratings import raters
from tutor.ui.session import Session
from tutor.ui.teacher.comparing import PairQueue
from tutor.ui.teacher.fields import field, narrow, set_options
from tutor.ui.teacher.forms import Form
from tutor.ui.teacher.page import Page, heading
from tutor.ui.teacher.rating_queue import RatingQueue
from tutor.ui.teacher.wording import out_of, rater_name
from tutor.ui.theme import set_kind
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.choices import Choices, captioned
from tutor.ui.widgets.labels import Label
from tutor.ui.widgets.layout import STRETCH, row

_ANOTHER = ""
ENOUGH_RATINGS = 50


class ListeningPage(Page[dict[str, int]]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._rater = TEACHER
        self.queue, self.pairs = RatingQueue(session), PairQueue(session)
        self.modes = QTabBar(drawBase=False)
        self.modes.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.modes.setAccessibleName(tr("Listen and rate"))
        self._stack = QStackedWidget()
        for title, mode in ((tr("Rate one by one"), self.queue), (tr("Compare two"), self.pairs)):
            self.modes.addTab(title)
            self._stack.addWidget(mode)
        self.raters = narrow(Choices(tr("Who is rating"), {}, "", self._rater_chosen), 14)
        self._count = Label(kind="tag")
        self._match = Button(
            tr("Match my ratings"), lambda: self.page_wanted.emit("standard"), kind="quiet", icon="sliders-horizontal"
        )
        self.lay_out(
            heading(tr("Listen and rate"), Label(self.raters.accessibleName(), "muted"), self.raters),
            row(self.modes, STRETCH, self._count, self._match),
            (self._stack, 1),
            spacing=6,
        )
        self.lead = self.queue
        self.modes.currentChanged.connect(self._stack.setCurrentIndex)
        self.modes.currentChanged.connect(self._follow_mode)
        self.queue.panel.stored.connect(self.reload)

    def read(self, room: ClassFile) -> dict[str, int]:
        return raters(room)

    def draw(self, facts: dict[str, int]) -> None:
        names = {rater: rater_name(rater) for rater in (*facts, self._rater)}
        set_options(self.raters, names | {_ANOTHER: tr("Another rater…")}, self._rater)
        count = facts.get(self._rater, 0)
        enough = count >= ENOUGH_RATINGS
        self._count.setText(tr("Rated: {count}", count=count if enough else out_of(count, ENOUGH_RATINGS)))
        set_kind(self._count, "tag-good" if enough else "tag")

    def rate_as(self, rater: str) -> None:
        self._rater = rater
        self.queue.rate_as(rater)
        self.pairs.rate_as(rater)
        self.draw(self.facts or {})
        self.setFocus()

    def _follow_mode(self, index: int) -> None:
        self.lead = (self.queue, self.pairs)[index]
        if not self.modes.hasFocus():
            self.setFocus()

    def _rater_chosen(self, rater: str) -> None:
        if rater == _ANOTHER:
            self.draw(self.facts or {})
            NewRaterDialog(self).open()
        else:
            self.rate_as(rater)


class NewRaterDialog(Form):
    def __init__(self, page: ListeningPage) -> None:
        self._page = page
        self.name = field(tr("Name"))
        about = tr(
            "They first hear what you have rated, so that your agreement can be measured. Your own rating stays final."
        )
        super().__init__(
            page.session,
            page,
            tr("Another rater…"),
            tr("Start"),
            Label(about, "muted", wrap=True),
            captioned(self.name),
        )

    def submit(self) -> None:
        if name := " ".join(self.name.text().split()):
            self.accept()
            self._page.rate_as(name)
