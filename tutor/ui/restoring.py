"""What a restore did, in the window's words."""

from PySide6.QtCore import QDateTime, QLocale

from tutor.classroom.events import Kind
from tutor.classroom.teaching.restoring import Restored
from tutor.ui.translation import tr

_MOST_NAMES = 8


def describe_restore(restored: Restored) -> str:
    lines = [tr("Restored.")]
    unnamed = {Kind.SETTINGS: tr("the class's settings"), Kind.CALIBRATION: tr("your standard")}
    if names := list(dict.fromkeys(name or unnamed.get(kind, "") for kind, name in restored.undone)):
        listed = ", ".join(names[:_MOST_NAMES]) + ("…" if len(names) > _MOST_NAMES else "")
        lines.append(tr("Put back as they were: {names}.", names=listed))
    if until := restored.complete_until:
        when = QLocale().toString(QDateTime.fromSecsSinceEpoch(int(until.timestamp())), QLocale.FormatType.ShortFormat)
        lines.append(
            tr("Anything after {time} is missing, until the class folder or pupils' files bring it back.", time=when)
        )
    return " ".join(lines)
