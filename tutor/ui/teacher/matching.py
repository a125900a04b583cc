"""What matching the teacher's ratings would do, for them to accept or leave."""

from collections.abc import Callable

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTabWidget, QWidget

from tutor.classroom.teaching.standards import accept_calibration
from tutor.engine.calibration.agreement import Agreement
from tutor.engine.calibration.retuning import FEWEST_RATINGS, Distribution, Outcome, Retuning
from tutor.ui.session import Session
from tutor.ui.teacher.forms import Form, make_room
from tutor.ui.teacher.wording import decimal, percent
from tutor.ui.theme import colours
from tutor.ui.translation import tr
from tutor.ui.widgets.labels import Label
from tutor.ui.widgets.layout import STRETCH, Card, Part, row
from tutor.ui.widgets.trend import still_plot

_SPREAD = 0.22
"""How far the dots of one rank are scattered up and down, so that they do not hide each other."""


class MatchDialog(Form):
    def __init__(self, session: Session, parent: QWidget, retuning: Retuning) -> None:
        self._retuning = retuning
        tone = "note-good" if retuning.recommended else "note-close"
        parts: list[Part] = [Card(Label(_verdict(retuning.outcome), "strong", wrap=True), kind=tone, margin=12)]
        if measured := retuning.outcome in (Outcome.IMPROVED, Outcome.NO_GAIN):
            parts.append((row(_figures(retuning), *_plots(retuning), spacing=12), 1))
        if retuning.ignored:
            left_out = tr("Left out, because another model scored them: {count}", count=retuning.ignored)
            parts.append(Label(left_out, "small", wrap=True))
        action = tr("Use my standard") if retuning.recommended else tr("Close")
        super().__init__(session, parent, tr("Match my ratings"), action, *parts)
        self.cancel.setVisible(retuning.recommended)
        if measured:
            make_room(self, 920, 520)

    def submit(self) -> None:
        def accepted(changed: int) -> None:
            self.session.notify(
                tr("The tutor now marks as you do. Earlier tries whose stars changed: {count}", count=changed)
            )

        if self._retuning.recommended:
            self.store(lambda room: accept_calibration(room, self._retuning.calibration), accepted)
        else:
            self.reject()


def _verdict(outcome: Outcome) -> str:
    return {
        Outcome.IMPROVED: tr(
            "The tutor can agree with you better. If you accept, earlier practice is marked again and tests keep their "
            "marks. You can undo it."
        ),
        Outcome.NO_GAIN: tr(
            "The tutor already agrees with these ratings as well as it could learn to. Nothing changes."
        ),
        Outcome.TOO_FEW: tr(
            "There are too few ratings to learn from. Rate at least {count} recordings; 50 are better.",
            count=FEWEST_RATINGS,
        ),
        Outcome.ALL_ALIKE: tr(
            "All your ratings are the same, so there is nothing to learn. Rate better and worse recordings."
        ),
        Outcome.UNRELATED: tr(
            "These ratings contradict each other or do not follow how the recordings sound, so nothing changes. "
            "Check that 5 is the best and 1 the worst, or rate more."
        ),
    }[outcome]


def _figures(retuning: Retuning) -> QWidget:
    lines = []
    if (before := retuning.before) and (after := retuning.after):
        measures: dict[str, Callable[[Agreement], str]] = {
            tr("Same stars as you"): lambda one: percent(one.exact),
            tr("Within one star"): lambda one: percent(one.within_one),
            tr("Average gap, in stars"): lambda one: decimal(one.error, 2),
            tr("Gap, counting ranks equally"): lambda one: decimal(one.balanced_error, 2),
            tr("Correlation"): lambda one: decimal(one.correlation, 2),
        }
        lines += [_line(name, show(before), show(after)) for name, show in measures.items()]
    if retuning.comparisons_before is not None:
        shares = percent(retuning.comparisons_before), percent(retuning.comparisons_after)
        lines.append(_line(tr("Pairs in your order"), *shares))
    how = Label(tr("Each rating is checked against a tutor that did not learn from it."), "small", wrap=True)
    card = Card(_line("", tr("Before"), tr("After"), "small"), *lines, STRETCH, how)
    card.setMinimumWidth(350)
    return card


def _line(name: str, before: str, after: str, kind: str = "") -> Part:
    figures = Label(before, kind or "muted", centred=True), Label(after, kind or "strong", centred=True)
    for figure in figures:
        figure.setFixedWidth(60)
    return row((Label(name, wrap=True), 1), *figures, spacing=2)


def _plots(retuning: Retuning) -> list[Part]:
    tabs = QTabWidget()
    tabs.setAccessibleName(tr("Your ratings against the tutor's score"))
    tabs.setTabBarAutoHide(True)
    for title, distribution in ((tr("Words"), retuning.words), (tr("Sentences"), retuning.sentences)):
        if distribution is not None:
            tabs.addTab(score_plot(distribution), title)
    legend = tr("Each dot is one of your ratings. The steps are the tutor's stars: dashed before, solid after.")
    return [(Card((tabs, 1), Label(legend, "small", wrap=True), margin=12, spacing=4), 1)] if tabs.count() else []


def score_plot(distribution: Distribution) -> pg.PlotWidget:
    """The scores of each of the teacher's ranks in a row of its own, under the boundaries before and after."""
    theme, plot, scores = colours(), still_plot(), distribution.scores
    plot.setAccessibleName(tr("Your ratings against the tutor's score"))
    margin = 0.06 * (float(np.ptp(scores)) or 1.0)
    left, right = float(scores.min()) - margin, float(scores.max()) + margin
    plot.setRange(xRange=(left, right), yRange=(0.5, 5.5), padding=0)
    plot.getAxis("left").setTicks([[(rank, str(rank)) for rank in range(1, 6)]])
    plot.getAxis("bottom").setTicks([[(left + 2 * margin, tr("worse")), (right - 2 * margin, tr("better"))]])
    plot.setLabel("left", tr("Your stars"), color=theme.muted)
    plot.setLabel("bottom", tr("How it sounds to the tutor"), color=theme.muted)
    for boundaries, pen in (
        (distribution.boundaries_before, pg.mkPen(theme.muted, width=2, style=Qt.PenStyle.DashLine)),
        (distribution.boundaries_after, pg.mkPen(theme.accent, width=3)),
    ):
        # As stairs: the tutor's rank at each score, so a dot on its tread is one that the tutor agrees with.
        edges = np.clip([left, *boundaries, right], left, right)
        plot.plot(np.repeat(edges, 2)[1:-1], np.repeat(np.arange(1, 6), 2), pen=pen, antialias=True)
    brushes = {rank: QColor(theme.of_rank(rank)[0]) for rank in range(1, 6)}
    for rank, brush in brushes.items():
        brush.setAlphaF(0.6)
        own = scores[distribution.ranks == rank]
        heights = rank + np.random.default_rng(rank).uniform(-_SPREAD, _SPREAD, len(own))
        plot.addItem(pg.ScatterPlotItem(own, heights, pen=None, brush=brush, size=9 if len(scores) < 300 else 5))
    return plot
