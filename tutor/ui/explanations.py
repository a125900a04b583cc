"""What to tell the user about an error from below the window, in the window's language."""

import logging

from tutor.errors import TutorError
from tutor.ui.translation import tr

_log = logging.getLogger(__name__)


def explain(error: BaseException) -> str:
    """An error that the user cannot have caused is logged too."""
    if not isinstance(error, TutorError):
        _log.error("Unexpected error", exc_info=error)
        return tr("Something went wrong: {reason}", reason=error)
    return tr(error.template, **error.values)
