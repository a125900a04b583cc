"""Every English text of this package that a learner reads, for the translation tools."""

from tutor.language.advice import Text, advice_templates
from tutor.language.first_languages import FIRST_LANGUAGES
from tutor.language.lessons import LEVELS, LessonKind, built_in_lessons

__all__ = ["Text", "translatable_texts"]


def translatable_texts() -> set[str]:
    texts = {*advice_templates(), *LEVELS.values(), *(language.name for language in FIRST_LANGUAGES)}
    for lesson in built_in_lessons():
        texts |= {lesson.topic, *(item.hint for item in lesson.items if item.hint)}
        if lesson.kind is not LessonKind.PAIRS:  # whose title is its first pair
            texts.add(lesson.title)
    return texts
