"""Signing in with a few pictures, for children who cannot yet type a password."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.classroom.records import CODE_LENGTH, PICTURES, Pupil
from tutor.classroom.teaching.codes import sign_in
from tutor.ui.icons import picture
from tutor.ui.session import Session
from tutor.ui.translation import tr, translatable
from tutor.ui.widgets.banner import announce
from tutor.ui.widgets.buttons import Button, Tile
from tutor.ui.widgets.dialogs import Dialog
from tutor.ui.widgets.labels import Label, Picture
from tutor.ui.widgets.layout import grid, row

PICTURE_NAMES = {
    "cat": translatable("cat"),
    "dog": translatable("dog"),
    "fish": translatable("fish"),
    "frog": translatable("frog"),
    "apple": translatable("apple"),
    "banana": translatable("banana"),
    "cake": translatable("cake"),
    "carrot": translatable("carrot"),
    "car": translatable("car"),
    "rocket": translatable("rocket"),
    "ball": translatable("ball"),
    "house": translatable("house"),
    "sun": translatable("sun"),
    "flower": translatable("flower"),
    "tree": translatable("tree"),
    "heart": translatable("heart"),
}


class PictureCodeDialog(Dialog):
    """Accepted only on the right pictures in the right order, with the pupil signed in to the class."""

    def __init__(self, session: Session, pupil: Pupil, parent: QWidget) -> None:
        self._session, self._pupil = session, pupil
        self._pressed: list[str] = []
        self._dots = Label(kind="title", centred=True)
        self.problem = Label(kind="error", wrap=True)
        self.tiles = {
            name: Tile(tr(PICTURE_NAMES[name]), row(Picture(picture(name), 52)), partial(self._press, name), margin=6)
            for name in PICTURES
        }
        self._undo = Button(tr("Undo"), self._take_back, kind="quiet", icon="undo-2", icon_only=True)
        super().__init__(
            parent,
            tr("{name}, press your pictures", name=pupil.label),
            row((self._dots, 1), self._undo),
            grid(self.tiles.values(), 4, spacing=6),
            row((self.problem, 1), Button(tr("Cancel"), self.reject)),
        )
        self._show_dots()

    def reject(self) -> None:
        """Not while the pictures are being checked, or the pupil would be signed in unseen."""
        if len(self._pressed) < CODE_LENGTH:
            super().reject()

    def _press(self, name: str) -> None:
        if len(self._pressed) == CODE_LENGTH:
            return
        self._pressed.append(name)
        self.problem.clear()
        self._show_dots()
        if len(self._pressed) == CODE_LENGTH:
            pupil, pictures = self._pupil.id, tuple(self._pressed)
            self._session.run(
                lambda room: sign_in(room, pupil, pictures), self._checked, owner=self, failed=self._refuse
            )

    def _take_back(self) -> None:
        del self._pressed[-1:]
        self._show_dots()

    def _checked(self, right: bool) -> None:
        if right:
            self.accept()
        else:
            self._refuse(tr("Not those. Try again, or ask your teacher."))

    def _refuse(self, reason: str) -> None:
        self._pressed.clear()
        self._show_dots()
        self.problem.setText(reason)
        announce(self.problem, reason)

    def _show_dots(self) -> None:
        self._dots.setText(" ".join("●" if index < len(self._pressed) else "○" for index in range(CODE_LENGTH)))
        self._undo.setEnabled(0 < len(self._pressed) < CODE_LENGTH)
