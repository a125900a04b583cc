"""What to tell the user about an error from below the window, whose own message is in English."""

import logging

from tutor.classroom.errors import BundleError, ClassError, ClassFileError
from tutor.engine.added_voice import VoiceError
from tutor.errors import BadPromptError, TooLongError, TutorError, UnreadableAudioError
from tutor.files import CannotWriteError
from tutor.tables import TableError
from tutor.ui.translation import current_language, tr, translatable

_GISTS: dict[type[TutorError], str] = {
    BadPromptError: translatable("The tutor cannot read this as English words or sounds."),
    UnreadableAudioError: translatable("This file cannot be opened as a recording."),
    TooLongError: translatable("This recording is too long."),
    BundleError: translatable("This file cannot be used for this class. Nothing was changed."),
    ClassFileError: translatable("The class file cannot be read or saved."),
    ClassError: translatable("That cannot be done in this class."),
    CannotWriteError: translatable("The file cannot be saved there. The disk may be full, locked or unplugged."),
    TableError: translatable("This list cannot be used. Put one item on each row, and save it as xlsx or CSV."),
    VoiceError: translatable("The voice cannot be added."),
}
_log = logging.getLogger(__name__)


def explain(error: BaseException) -> str:
    """In another language, the gist comes first. An error that the user cannot have caused is logged too."""
    if not isinstance(error, TutorError):
        _log.error("Unexpected error", exc_info=error)
        return tr("Something went wrong: {reason}", reason=error)
    gist = next((text for kind, text in _GISTS.items() if isinstance(error, kind)), None)
    return with_gist(tr(gist), str(error)) if gist else str(error)


def with_gist(gist: str, english: str) -> str:
    return english if current_language() == "en" else f"{gist}\n{english}"
