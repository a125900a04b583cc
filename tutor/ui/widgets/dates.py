"""Dates as the window's language writes them."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from tutor.ui.translation import tr


def short_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), tr("MMM d"))
