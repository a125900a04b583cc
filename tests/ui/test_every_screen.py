from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QScrollArea, QWidget

from scripts.learner_screenshots import FOR_DOCS, visit
from tutor import Scorer
from tutor.ui import theme
from tutor.ui.widgets.buttons import Button


def faults_of(screen):
    if screen.minimumSizeHint().width() > 1024 or screen.minimumSizeHint().height() > 600:
        yield f"needs {screen.minimumSizeHint()}"
    for widget in filter(QWidget.isVisible, screen.findChildren(QWidget)):
        tabbed_to = bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)
        name = widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text())
        if tabbed_to and not name and widget.focusProxy() is None and widget.parent().focusProxy() is not widget:
            yield f"{widget} has no accessible name"
        if isinstance(widget, Button | QComboBox | QLineEdit) and not tabbed_to:
            yield f"{name} cannot be reached by keyboard"
        if isinstance(widget, Button) and widget.text() and widget.width() < widget.sizeHint().width() - 8:
            yield f"{name} is cut short"
        if isinstance(widget, QScrollArea) and widget.widget().width() > widget.viewport().width():
            yield f"{widget} is too wide"


def test_every_screen_fits_the_smallest_window_in_the_wordiest_language_and_works_by_keyboard_and_name(open_window):
    faults = {name: list(faults_of(screen)) for name, screen in visit("light", "es", Scorer(), (940, 470))}
    assert {name: found for name, found in faults.items() if found} == {}
    assert {name.rpartition("-")[0] + "-light" for name in FOR_DOCS} <= faults.keys()


def contrast(*pair):
    def luminance(colour):
        channels = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
        linear = [value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(map(luminance, pair)) / min(map(luminance, pair))


def test_all_text_has_the_contrast_that_wcag_aa_asks():
    for colours in map(vars, (theme.LIGHT, theme.DARK)):
        tones = ("accent", "good", "close", "wrong")
        grounds = ("window", "card", *(f"{tone}_soft" for tone in tones))
        pairs = [(text, ground) for text in ("text", "muted") for ground in grounds] + [("on_accent", "accent")]
        pairs += [(tone, ground) for tone in tones for ground in ("card", f"{tone}_soft")]
        assert [pair for pair in pairs if contrast(*map(colours.get, pair)) < 4.5] == []
