"""Painting to a file from the command line, where there may be no screen."""

import sys

from PySide6.QtWidgets import QApplication


def ensure_application() -> None:
    """Fonts need one. On Windows, Qt's offscreen platform sees none of the system's, and would draw names as boxes."""
    if QApplication.instance() is None:
        QApplication(["tutor"] if sys.platform == "win32" else ["tutor", "-platform", "offscreen"])
