"""The one way that a learner's screens play a stored take, which gives them only their own."""

from tutor.audio.clip import Clip
from tutor.classroom.records import Attempt
from tutor.classroom.teaching.attempts import own_recording
from tutor.ui.profile import Profile
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button


def play_button(profile: Profile, take: Attempt, caption: str) -> Button:
    def play(clip: Clip | None) -> None:
        if clip is None:
            profile.session.notify(tr("This recording is not on this computer."), "close")
        else:
            profile.session.player.play(clip)

    def fetch() -> None:
        profile.run(lambda room, pupil: own_recording(room, pupil, take.id), play, owner=button)

    button = Button(caption, fetch, kind="quiet", icon="play")
    button.setAccessibleName(f"{take.entry.text}, {caption}")
    return button
