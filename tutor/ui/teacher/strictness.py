"""Choosing how strictly the tutor marks, for the class or for one pupil."""

from collections.abc import Callable

from tutor.ui.translation import tr
from tutor.ui.widgets.choices import Choices


def _steps() -> dict[float, str]:
    return {
        -1.0: tr("Much kinder"),
        -0.5: tr("Kinder"),
        0.0: tr("Normal"),
        0.5: tr("Stricter"),
        1.0: tr("Much stricter"),
    }


def strictness_name(strictness: float) -> str:
    return _steps().get(strictness, f"{strictness:+g}")


class StrictnessChoices(Choices):
    """For a pupil, None follows the class."""

    def __init__(self, *, for_pupil: bool, chosen: Callable[[], object] | None = None) -> None:
        options = {"": tr("The same as the class")} if for_pupil else {}
        options |= {str(step): name for step, name in _steps().items()}
        super().__init__(tr("Strictness"), options, "", chosen and (lambda _: chosen()))

    @property
    def strictness(self) -> float | None:
        return float(self.currentData()) if self.currentData() else None

    def show_strictness(self, strictness: float | None) -> None:
        """The command line can set one between the steps."""
        value = "" if strictness is None else str(float(strictness))
        if strictness is not None and self.findData(value) < 0:
            self.addItem(strictness_name(strictness), value)
        self.setCurrentIndex(self.findData(value))
