"""The learner who is signed in, and what they prefer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Self

from PySide6.QtCore import QObject, Signal

from tutor.classroom.records import Pupil
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.roster import set_preferences
from tutor.language.display import Accent
from tutor.language.first_languages import find_first_language
from tutor.ui.session import Session
from tutor.ui.settings import remembered
from tutor.ui.translation import nearest_language
from tutor.ui.worker import Result


@dataclass(frozen=True)
class Preferences:
    language: str = ""
    """The window's; empty leaves it as this computer has it, as does an empty `theme`."""
    theme: str = ""
    first_language: str = ""
    british: bool = False
    simple: bool = False
    model_first: bool = True
    spectrogram: bool = False
    welcomed: bool = False
    sounds_checked: bool = False

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        """They may come from any machine, so a value of the wrong type is left at its default."""
        return cls(**{one.name: stored[one.name] for one in fields(cls) if type(stored.get(one.name)) is one.type})

    @property
    def accent(self) -> Accent:
        return Accent.BRITISH if self.british else Accent.AMERICAN


class Profile(QObject):
    changed = Signal()

    def __init__(self, session: Session, pupil: Pupil, preferences: Preferences) -> None:
        super().__init__()
        self.session = session
        self.pupil = pupil
        self.preferences = preferences
        self.has_teacher = not session.room.settings.home

    @property
    def first_language(self) -> str:
        return self.preferences.first_language or self.pupil.first_language

    @property
    def language(self) -> str | None:
        """The window's: the learner's choice, or this computer's, or else their first language if it is shipped."""
        first = find_first_language(self.first_language)
        chosen = self.preferences.language or remembered("language") or (first.code if first else "")
        return nearest_language(chosen)

    @property
    def look(self) -> tuple[object, ...]:
        """What screens are built with, and must be built again to change."""
        return self.language, self.preferences.theme, self.preferences.british, self.preferences.simple

    def run(
        self,
        job: Callable[[ClassFile, str], Result],
        done: Callable[[Result], object] | None = None,
        *,
        owner: QObject,
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """As `Session.run`, for a job that takes the class and this pupil's id."""
        pupil = self.pupil.id
        self.session.run(lambda room: job(room, pupil), done, owner=owner, failed=failed)

    def prefer(self, **values: Any) -> None:
        self.preferences = replace(self.preferences, **values)
        self.run(lambda room, pupil: set_preferences(room, pupil, **values), owner=self)
        self.changed.emit()
