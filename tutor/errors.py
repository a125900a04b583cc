"""The errors that a user can cause. Each message is fit to show as it is."""


class TutorError(Exception):
    """The root of every error whose message is meant for the user.

    The window translates `template`, so it is a whole sentence written out where it is raised, with `{blanks}` that
    `values` fill. With no values it is shown as it is.
    """

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template.format(**values) if values else template)
        self.template, self.values = template, values


class UnreadableAudioError(TutorError):
    """The file is missing, empty, truncated or not audio."""


class TooLongError(TutorError):
    """The recording is longer than the tutor scores."""


class BadPromptError(TutorError):
    """The text or phones cannot be said."""
