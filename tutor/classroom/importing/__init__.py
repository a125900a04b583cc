"""Rosters and word lists as teachers have them: first a preview of what was understood, then the import."""

from tutor.classroom.importing.layout import Skipped
from tutor.classroom.importing.rosters import RosterPreview, RosterRow, add_roster, preview_roster
from tutor.classroom.importing.word_lists import (
    AddedLessons,
    LessonPreview,
    WordListPreview,
    add_lessons,
    preview_lessons,
)

__all__ = [
    "AddedLessons",
    "LessonPreview",
    "RosterPreview",
    "RosterRow",
    "Skipped",
    "WordListPreview",
    "add_lessons",
    "add_roster",
    "preview_lessons",
    "preview_roster",
]
