"""What can be set for one pupil: their name, strictness and excused sounds."""

from typing import cast

from PySide6.QtWidgets import QWidget

from tutor.classroom.records import Pupil
from tutor.classroom.teaching.roster import PupilChanges, edit_pupil
from tutor.language.display import Accent
from tutor.language.phones import PHONES, Phone, bare, is_vowel, to_ipa
from tutor.ui.learner.languages import first_language_choices
from tutor.ui.learner.tiles import sound_name
from tutor.ui.session import Session
from tutor.ui.teacher.fields import field, narrow
from tutor.ui.teacher.forms import Form
from tutor.ui.teacher.strictness import StrictnessChoices
from tutor.ui.theme import ipa_font
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.choices import captioned
from tutor.ui.widgets.labels import Label, as_tooltip
from tutor.ui.widgets.layout import column, grid

_COLUMNS = 13


class PupilSettingsDialog(Form):
    def __init__(self, session: Session, parent: QWidget, pupil: Pupil) -> None:
        self._pupil = pupil
        self.name = field(tr("Name"), pupil.name)
        self.number = field(tr("School number"), pupil.number)
        self.language = narrow(first_language_choices(pupil.first_language), 12)
        self.strictness = StrictnessChoices(for_pupil=True)
        self.strictness.show_strictness(pupil.strictness)
        excused = set(map(bare, pupil.excused))
        self.sounds = {phone: _sound_button(phone, phone in excused) for phone in sorted(PHONES, key=is_vowel)}
        fields = (self.name, self.number, self.language, self.strictness)
        why = tr("They never cost this pupil a star: for a lisp, a missing tooth, or a sound not yet taught.")
        super().__init__(
            session,
            parent,
            pupil.label,
            tr("Save"),
            grid(map(captioned, fields), 2),
            column(Label(tr("Excused sounds"), "strong"), Label(why, "small", wrap=True), spacing=0),
            grid(self.sounds.values(), _COLUMNS, spacing=4),
        )
        self.setMinimumWidth(720)
        self._shown = self._values()

    def submit(self) -> None:
        """Only what was touched, since a new strictness ranks all the pupil's practice again."""
        changes = cast(PupilChanges, {name: now for name, now in self._values().items() if now != self._shown[name]})
        if changes:
            self.store(lambda room: edit_pupil(room, self._pupil.id, **changes))
        else:
            self.accept()

    def _values(self) -> dict[str, object]:
        return {
            "name": self.name.text(),
            "number": self.number.text().strip(),
            "first_language": self.language.currentData(),
            "strictness": self.strictness.strictness,
            "excused": [phone for phone, button in self.sounds.items() if button.isChecked()],
        }


def _sound_button(phone: Phone, excused: bool) -> Button:
    button = Button(to_ipa(phone), kind="sound")
    button.setFont(ipa_font(19))
    button.setCheckable(True)
    button.setChecked(excused)
    button.setAccessibleName(sound_name(phone, Accent.AMERICAN))
    button.setToolTip(as_tooltip(button.accessibleName()))
    return button
