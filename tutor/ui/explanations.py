"""What to tell the user about an error from below the window, in the window's language."""

import logging

from tutor.errors import TutorError
from tutor.tables import TableError
from tutor.ui.translation import current_language, tr

_log = logging.getLogger(__name__)


def explain(error: BaseException) -> str:
    """An error that the user cannot have caused is logged too."""
    if not isinstance(error, TutorError):
        _log.error("Unexpected error", exc_info=error)
        return tr("Something went wrong: {reason}", reason=error)
    if isinstance(error, TableError) and current_language() != "en":
        # Its message is put together from the table's own rows and columns, and has no translation.
        return f"{tr('This list cannot be used. Put one item on each row, and save it as xlsx or CSV.')}\n{error}"
    return tr(error.template, **error.values)
