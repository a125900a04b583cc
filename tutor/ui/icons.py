"""The line symbols on buttons, the coloured pictures, and the tutor's own icon."""

from functools import lru_cache

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from tutor.locations import shipped

_SHARPEST_SCALE = 3


@lru_cache(maxsize=256)
def symbol(name: str, colour: str, size: int = 20) -> QPixmap:
    """A line symbol from `resources/icons/symbols` in one colour."""
    drawing = shipped("resources", "icons", "symbols", f"{name}.svg").read_text(encoding="utf-8")
    pixmap = QPixmap(size * _SHARPEST_SCALE, size * _SHARPEST_SCALE)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(drawing.replace("currentColor", colour).encode())).render(painter)
    pixmap.setDevicePixelRatio(_SHARPEST_SCALE)
    return pixmap


def picture(name: str) -> QIcon:
    """A coloured picture from `resources/icons/pictures`."""
    return QIcon(str(shipped("resources", "icons", "pictures", f"{name}.svg")))


def application_icon() -> QIcon:
    return QIcon(str(shipped("resources", "icons", "tutor.svg")))
