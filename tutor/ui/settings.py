"""What this computer remembers between runs. A pupil's own choices are in the class file."""

from typing import Literal, TypeAlias

from PySide6.QtCore import QSettings

from tutor.locations import data_folder

Setting: TypeAlias = Literal["class", "pupil", "microphone", "speaker", "language", "theme"]


def remembered(name: Setting) -> str | None:
    return str(_file().value(name, "")) or None


def remember(name: Setting, value: str | None) -> None:
    _file().setValue(name, value or "")


def _file() -> QSettings:
    return QSettings(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat)
