"""What this computer remembers between runs. A pupil's own choices are in the class file."""

from pathlib import Path
from typing import Literal, TypeAlias

from PySide6.QtCore import QSettings

from tutor.classroom.store.classfile import ClassFile, kept_class
from tutor.locations import data_folder, private_folder

Setting: TypeAlias = Literal["class", "pupil", "microphone", "speaker", "language", "theme", "opened_in", "saved_in"]


def remembered(name: Setting) -> str | None:
    return str(_file().value(name, "")) or None


def remember(name: Setting, value: str | None) -> None:
    _file().setValue(name, value or "")


def remembered_class() -> Path | None:
    stored = remembered("class")
    return kept_class(stored) if stored else None


def remember_class(room: ClassFile) -> None:
    """Relative to the data folder where it lies inside: a stick has another drive letter every day."""
    inside = filter(room.path.is_relative_to, (data_folder(), private_folder()))
    path = next(map(room.path.relative_to, inside), room.path)
    remember("class", None if room.settings.home else path.as_posix())


def _file() -> QSettings:
    return QSettings(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat)
