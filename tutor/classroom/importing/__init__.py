"""Rosters and word lists as teachers have them: first a preview of what was understood, then the import."""

from tutor.classroom.importing.columns import ListColumn
from tutor.classroom.importing.layout import Skipped
from tutor.classroom.importing.roster_sheets import RosterRow
from tutor.classroom.importing.rosters import RosterChoices, RosterPreview, add_roster, preview_roster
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
    "ListColumn",
    "RosterChoices",
    "RosterPreview",
    "RosterRow",
    "Skipped",
    "WordListPreview",
    "add_lessons",
    "add_roster",
    "preview_lessons",
    "preview_roster",
]
