"""Choosing the window's language and the learner's first language."""

from collections.abc import Callable

from tutor.language.first_languages import FIRST_LANGUAGES, find_first_language
from tutor.ui.translation import LANGUAGES, current_language, tr
from tutor.ui.widgets.choices import Choices


def window_language_choices(chosen: Callable[[str], object]) -> Choices:
    return Choices(tr("Language of the tutor"), LANGUAGES, current_language(), chosen)


def first_language_choices(current: str, chosen: Callable[[str], object] | None = None) -> Choices:
    names = {
        one.code: one.own_name
        if tr(one.name).casefold() == one.own_name.casefold()
        else f"{one.own_name} · {tr(one.name)}"
        for one in FIRST_LANGUAGES
    }
    found = find_first_language(current)
    return Choices(tr("First language"), {"": tr("Another language"), **names}, found.code if found else "", chosen)
