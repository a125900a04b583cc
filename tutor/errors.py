"""The errors that a user can cause. Each message is fit to show as it is."""


class TutorError(Exception):
    """The root of every error whose message is meant for the user."""


class UnreadableAudioError(TutorError):
    """The file is missing, empty, truncated or not audio."""


class TooLongError(TutorError):
    """The recording is longer than the tutor scores."""


class BadPromptError(TutorError):
    """The text or phones cannot be said."""
