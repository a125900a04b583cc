"""The learner's choices, and this computer's sound."""

from PySide6.QtWidgets import QCheckBox, QWidget

from tutor.ui.about import AboutDialog
from tutor.ui.class_actions import open_class_button
from tutor.ui.learner.languages import first_language_choices, window_language_choices
from tutor.ui.learner.voice_card import VoiceCard
from tutor.ui.microphone_choice import MicrophoneDialog
from tutor.ui.profile import Profile
from tutor.ui.settings import remembered
from tutor.ui.translation import current_language, tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.choices import Choices, captioned
from tutor.ui.widgets.labels import Label
from tutor.ui.widgets.layout import STRETCH, Card, ScrollPage, grid, row


class SettingsPage(ScrollPage):
    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self._profile = profile
        session, prefer, preferences = profile.session, profile.prefer, profile.preferences
        themes = {"system": tr("Same as the computer"), "light": tr("Light"), "dark": tr("Dark")}
        accents = {"american": tr("American: color"), "british": tr("British: colour")}
        choices = (
            window_language_choices(lambda code: prefer(language=code)),
            first_language_choices(profile.first_language, lambda code: prefer(first_language=code)),
            Choices(tr("Colours"), themes, remembered("theme") or "system", lambda name: prefer(theme=name)),
            Choices(
                tr("Spelling and IPA"), accents, preferences.accent, lambda name: prefer(british=name == "british")
            ),
        )
        note = tr("This translation was made by a language model, and may have mistakes.")
        self.fill(
            Label(tr("Settings"), "title"),
            Card(
                grid(map(captioned, choices), 2),
                *([Label(note, "small", wrap=True)] if current_language() != "en" else []),
                self._switch(tr("Simple view for young children"), "simple"),
                self._switch(tr("Play each word before I say it"), "model_first"),
                spacing=8,
            ),
            VoiceCard(session),
            row(
                Button(tr("Microphone and speaker"), lambda: MicrophoneDialog(session, self).open(), icon="mic"),
                STRETCH,
                open_class_button(session, tr("Open a class")),
                Button(tr("About"), lambda: AboutDialog(self).open(), kind="quiet", icon="info"),
            ),
            STRETCH,
        )

    def _switch(self, caption: str, name: str) -> QWidget:
        box = QCheckBox(caption)
        box.setChecked(getattr(self._profile.preferences, name))
        box.toggled.connect(lambda on: self._profile.prefer(**{name: on}))
        return box
