"""Signing in with a few pictures, for children who cannot yet type a password."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.classroom.records import Pupil
from tutor.classroom.teaching.roster import PICTURES, check_picture_code
from tutor.ui.icons import picture
from tutor.ui.translation import tr, translatable
from tutor.ui.widgets.banner import announce
from tutor.ui.widgets.buttons import Button, Tile
from tutor.ui.widgets.dialogs import Dialog
from tutor.ui.widgets.labels import Label, Picture
from tutor.ui.widgets.layout import STRETCH, grid, row

PICTURE_NAMES = {
    "cat": translatable("cat"),
    "dog": translatable("dog"),
    "fish": translatable("fish"),
    "apple": translatable("apple"),
    "banana": translatable("banana"),
    "car": translatable("car"),
    "rocket": translatable("rocket"),
    "sun": translatable("sun"),
    "flower": translatable("flower"),
}


class PictureCodeDialog(Dialog):
    """Accepted only on the right pictures in the right order."""

    def __init__(self, pupil: Pupil, parent: QWidget) -> None:
        self._pupil = pupil
        self._pressed: list[str] = []
        self._dots = Label(kind="title", centred=True)
        self.problem = Label(kind="error")
        self.tiles = {
            name: Tile(tr(PICTURE_NAMES[name]), row(Picture(picture(name), 60)), partial(self._press, name))
            for name in PICTURES
        }
        super().__init__(
            parent,
            tr("{name}, press your pictures", name=pupil.label),
            self._dots,
            grid(self.tiles.values(), 3),
            row(self.problem, STRETCH, Button(tr("Cancel"), self.reject)),
        )
        self._show_dots()

    def _press(self, name: str) -> None:
        self._pressed.append(name)
        self.problem.clear()
        if check_picture_code(self._pupil, self._pressed):
            self.accept()
        elif len(self._pressed) == len(self._pupil.picture_code):
            self._pressed.clear()
            self.problem.setText(tr("Not those. Try again, or ask your teacher."))
            announce(self.problem, self.problem.text())
        self._show_dots()

    def _show_dots(self) -> None:
        self._dots.setText(
            " ".join("●" if index < len(self._pressed) else "○" for index in range(len(self._pupil.picture_code)))
        )
