"""Practising and keeping whatever the learner types or pastes."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from tutor.classroom.records import LONGEST_NAME, Lesson
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.lessons import remove_word_list, save_word_list, word_lists
from tutor.ui.learner.page import Page
from tutor.ui.practice.plans import plan_kept, plan_typed
from tutor.ui.profile import Profile
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button, Tile
from tutor.ui.widgets.dialogs import confirm
from tutor.ui.widgets.labels import ElidedLabel, Label
from tutor.ui.widgets.layout import STRETCH, Card, column, panel, refill, row

_LONGEST_TEXT = 100_000


class OwnWordsPage(Page[list[Lesson]]):
    def __init__(self, profile: Profile) -> None:
        super().__init__(profile)
        self._editing: str | None = None
        self.typed = QPlainTextEdit(tabChangesFocus=True)
        self.typed.setAccessibleName(tr("Words to practise"))
        self.typed.setPlaceholderText(tr("Type or paste a word, a list of words, or a passage to rehearse."))
        self.typed.setFixedHeight(130)
        self.title = QLineEdit(maxLength=LONGEST_NAME, placeholderText=tr("Name of the list (optional)"))
        self.title.setAccessibleName(self.title.placeholderText())
        self.problem = Label(kind="error", wrap=True)
        self.practise = Button(tr("Practise"), self._practise, kind="primary", icon="mic")
        self.keep = Button(tr("Keep"), self._keep, icon="plus")
        self._lists = column()
        editor = Card(self.typed, self.problem, row((self.title, 1), self.keep, self.practise))
        self.fill(Label(tr("My words"), "title"), editor, self._lists, STRETCH)
        self.setFocusProxy(self.typed)
        QShortcut("Ctrl+Return", self, self.practise.click, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.typed.textChanged.connect(self._edited)
        self._edited()

    def read(self, room: ClassFile, pupil: str) -> list[Lesson]:
        return word_lists(room, pupil)

    def draw(self, facts: list[Lesson]) -> None:
        heading = [Label(tr("Kept lists"), "heading")] if facts else []
        refill(self._lists, *heading, *map(self._row, reversed(facts)))

    def _row(self, kept: Lesson) -> QWidget:
        sample = ElidedLabel(", ".join(entry.text for entry in kept.entries[:20]), "small")
        count = Label(str(len(kept.entries)), "tag")
        content = row((column(ElidedLabel(kept.title, "strong"), sample, spacing=0), 1), count)
        edit, remove = tr("Edit {list}", list=kept.title), tr("Delete {list}", list=kept.title)
        return panel(
            row(
                (Tile(kept.title, content, lambda: self.started.emit(plan_kept(kept))), 1),
                Button(edit, partial(self._edit, kept), kind="quiet", icon="pencil", icon_only=True),
                Button(remove, partial(self._remove, kept), kind="quiet", icon="trash-2", icon_only=True),
                spacing=4,
            )
        )

    def _edited(self) -> None:
        length = self.typed.document().characterCount() - 1  # Qt counts the last paragraph's end
        empty, excess = length == 0, length > _LONGEST_TEXT
        self.problem.show_text(
            tr("That is too long. Use at most {count} letters.", count=_LONGEST_TEXT) if excess else ""
        )
        for button in (self.practise, self.keep):
            button.setEnabled(not empty and not excess)
        if empty:
            self._editing = None

    def _practise(self) -> None:
        text, title = self.typed.toPlainText(), self.title.text().strip() or tr("My words")
        self.profile.session.run(
            lambda _: plan_typed(title, text), self.started.emit, owner=self, failed=self.problem.show_text
        )

    def _keep(self) -> None:
        text, title, editing = self.typed.toPlainText(), self.title.text().strip(), self._editing

        def keep(room: ClassFile, pupil: str) -> None:
            entries = [step.entry for step in plan_typed(title, text).steps]
            save_word_list(room, pupil, title or entries[0].text[:60], entries, editing)

        self.profile.run(keep, self._kept, owner=self, failed=self.problem.show_text)

    def _kept(self, _: None) -> None:
        self.typed.clear()
        self.title.clear()
        self.reload()

    def _edit(self, kept: Lesson) -> None:
        self.typed.setPlainText("\n".join(f"{entry.text} {entry.meaning}".strip() for entry in kept.entries))
        self.title.setText(kept.title)
        self._editing = kept.id
        self.typed.setFocus()
        self.ensureWidgetVisible(self.typed)

    def _remove(self, kept: Lesson) -> None:
        if confirm(self, tr("Delete the list “{list}”? Your recordings stay.", list=kept.title), tr("Delete")):
            if self._editing == kept.id:
                self._editing = None
            self.profile.run(lambda room, pupil: remove_word_list(room, pupil, kept.id), owner=self)
            self.reload()
