"""Choosing the window's language and the learner's first language."""

from collections.abc import Callable

from PySide6.QtGui import QFontDatabase

from tutor.language.first_languages import FIRST_LANGUAGES, FirstLanguage, find_first_language
from tutor.ui.translation import LANGUAGES, current_language, tr
from tutor.ui.widgets.choices import Choices

_SCRIPTS = {
    "ar": QFontDatabase.WritingSystem.Arabic,
    "hi": QFontDatabase.WritingSystem.Devanagari,
    "ja": QFontDatabase.WritingSystem.Japanese,
    "ko": QFontDatabase.WritingSystem.Korean,
    "th": QFontDatabase.WritingSystem.Thai,
    "zh": QFontDatabase.WritingSystem.SimplifiedChinese,
}


def window_language_choices(chosen: Callable[[str], object]) -> Choices:
    return Choices(tr("Language of the tutor"), LANGUAGES, current_language(), chosen)


def first_language_choices(current: str, chosen: Callable[[str], object] | None = None) -> Choices:
    names = {one.code: _caption(one) for one in FIRST_LANGUAGES}
    found = find_first_language(current)
    choices = Choices(tr("First language"), {**names, "": tr("Another language")}, found.code if found else "", chosen)
    if not current:
        choices.setPlaceholderText(tr("Choose…"))
        choices.setCurrentIndex(-1)
    return choices


def _caption(language: FirstLanguage) -> str:
    """With its own name only where a font has the script: Qt would load every font in vain, and then draw boxes."""
    name, script = tr(language.name), _SCRIPTS.get(language.code)
    if script is not None and not QFontDatabase.families(script):
        return name
    return language.own_name if name.casefold() == language.own_name.casefold() else f"{language.own_name} · {name}"
