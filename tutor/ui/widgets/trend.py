"""A learner's mean rank by day."""

from collections.abc import Sequence
from datetime import date

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from tutor.classroom.records import Day
from tutor.ui.theme import colours, text_font
from tutor.ui.translation import tr
from tutor.ui.widgets.dates import short_date

_MOST_DATES = 6


def still_plot() -> pg.PlotWidget:
    """A plot in the theme's colours that the mouse cannot drag away."""
    plot = pg.PlotWidget(background=colours().card, enableMenu=False)
    plot.setMouseEnabled(x=False, y=False)
    plot.hideButtons()
    plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    plot.setStyleSheet("border: none")
    for side in ("left", "bottom"):
        axis = plot.getAxis(side)
        axis.setPen(colours().line)
        axis.setTextPen(colours().muted)
        axis.setTickFont(text_font(12))
    return plot


def trend_chart(days: Sequence[Day]) -> pg.PlotWidget:
    theme, plot = colours(), still_plot()
    plot.setAccessibleName(tr("Average stars by day"))
    plot.setAccessibleDescription(", ".join(f"{short_date(day.date)}: {day.mean_rank:.1f}" for day in days[-7:]))
    plot.setMinimumHeight(150)
    plot.showGrid(y=True, alpha=0.6)
    plot.setYRange(0.7, 5.3, padding=0)
    plot.getAxis("left").setTicks([[(rank, str(rank)) for rank in range(1, 6)]])
    plot.getAxis("left").setWidth(20)
    if days:
        numbers = [day.date.toordinal() for day in days]
        margin = max(0.5, (numbers[-1] - numbers[0]) / 14)
        plot.setXRange(numbers[0] - margin, numbers[-1] + margin, padding=0)
        ticks = range(numbers[0], numbers[-1] + 1, (numbers[-1] - numbers[0]) // _MOST_DATES + 1)
        plot.getAxis("bottom").setTicks([[(tick, short_date(date.fromordinal(tick))) for tick in ticks]])
        fill = QColor(theme.accent)
        fill.setAlphaF(0.12)
        plot.plot(
            numbers,
            [day.mean_rank for day in days],
            pen=pg.mkPen(theme.accent, width=3),
            fillLevel=0,
            brush=fill,
            antialias=True,
            symbol="o",
            symbolSize=9 if len(days) < 40 else 3,
            symbolBrush=theme.accent,
            symbolPen=None,
        )
    return plot
