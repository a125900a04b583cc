"""Buttons that follow the theme, answer to Enter and show their focus to keyboard users."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFocusEvent, QIcon, QKeyEvent
from PySide6.QtWidgets import QLayout, QPushButton, QSizePolicy

from tutor.ui.icons import symbol
from tutor.ui.theme import colours, set_kind
from tutor.ui.widgets.labels import as_caption, as_tooltip


class Button(QPushButton):
    """Kinds: primary, danger, quiet, nav. With `icon_only`, the text becomes the tooltip and the accessible name."""

    def __init__(
        self,
        text: str,
        action: Callable[[], object] | None = None,
        *,
        kind: str = "",
        icon: str | None = None,
        icon_only: bool = False,
    ) -> None:
        super().__init__()
        self._symbol = icon
        self._icon_only = icon_only
        self._action = action
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAutoDefault(False)
        # A click must not take the focus, or Space would press this button again instead of recording.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setIconSize(QSize(20, 20))
        self.set_caption(text)
        self.set_kind(kind)
        self.clicked.connect(self._act)

    def set_caption(self, text: str) -> None:
        self.setAccessibleName(text)
        if self._icon_only:
            self.setToolTip(as_tooltip(text))
        else:
            gap, caption = " " if self._symbol else "", as_caption(text)
            self.setText(caption + gap if self.isRightToLeft() else gap + caption)

    def set_kind(self, kind: str) -> None:
        set_kind(self, kind)
        self._tint()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._tint()
        super().changeEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        reasons = Qt.FocusReason
        by_keyboard = event.reason() in (reasons.TabFocusReason, reasons.BacktabFocusReason)
        if bool(self.property("keyboard")) != by_keyboard:
            self.setProperty("keyboard", by_keyboard)
            self.style().polish(self)
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():  # or a key held a little long would press on through the screens that follow
            self.click()

    def _act(self) -> None:
        if self._action is not None:
            self._action()

    def _tint(self) -> None:
        if self._symbol is None:
            return
        theme = colours()
        by_kind = {"primary": theme.on_accent, "danger": theme.wrong, "quiet": theme.muted, "nav": theme.muted}
        icon = QIcon(symbol(self._symbol, by_kind.get(self.property("kind"), theme.accent)))
        icon.addPixmap(symbol(self._symbol, theme.accent), QIcon.Mode.Normal, QIcon.State.On)
        icon.addPixmap(symbol(self._symbol, theme.disabled), QIcon.Mode.Disabled)
        self.setIcon(icon)


class Tile(Button):
    """A card that is pressed as a whole; `name` is what a screen reader calls it."""

    def __init__(self, name: str, content: QLayout, action: Callable[[], object], *, margin: int = 14) -> None:
        super().__init__("", action, kind="tile")
        self.setAccessibleName(name)
        self._content = content
        content.setContentsMargins(margin, margin, margin, margin)
        self.setLayout(content)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._content.minimumSize()
