"""A recording's spectrogram, with its pitch drawn over it and its spans marked."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import QWidget

from tutor.audio.clip import Clip
from tutor.audio.pitch import PitchTrack, track_pitch
from tutor.audio.spectrogram import DYNAMIC_RANGE, Spectrogram, spectrogram
from tutor.ui.session import Session
from tutor.ui.theme import colours, ipa_font, text_font
from tutor.ui.translation import tr
from tutor.ui.widgets.layout import column
from tutor.ui.widgets.spans import Span, extent
from tutor.ui.widgets.trend import still_plot
from tutor.units import Seconds

_PITCH_AXIS = (60.0, 600.0)
_PITCH_TICKS = (100, 200, 400)
_AROUND_NOTHING: Seconds = 0.4


class SpectrumView(QWidget):
    """The picture spans 0 to 8 kHz; the labelled axis is the pitch's, in equal musical steps."""

    chosen = Signal(int)

    def __init__(self, session: Session, name: str) -> None:
        super().__init__()
        self._session = session
        self._clip: Clip | None = None
        self._spans: Sequence[Span] = ()
        self.labels: list[tuple[float, str]] = []
        self.setAccessibleName(f"{name}: {tr('Spectrogram and pitch')}")
        self._plot = still_plot()
        self._plot.setMinimumHeight(58)
        self._plot.setYRange(0, 1, padding=0)
        self._plot.getAxis("left").setTicks([[(float(_height(tick)), f"{tick} Hz") for tick in _PITCH_TICKS]])
        self._plot.getAxis("left").setWidth(48)
        self._plot.getAxis("left").setTextPen(colours().close)
        self._plot.getAxis("bottom").setStyle(tickLength=0, hideOverlappingLabels=False)
        self._plot.getAxis("bottom").setHeight(26)
        self._plot.scene().sigMouseClicked.connect(self._clicked)
        self._plot.getViewBox().sigResized.connect(self._label)
        self.image = pg.ImageItem(autoDownsample=True)
        self.image.setColorMap(
            pg.ColorMap(None, [colours().card, colours().accent_soft, colours().accent, colours().text])
        )
        self.pitch = pg.PlotCurveItem(pen=pg.mkPen(colours().close, width=3), connect="finite", antialias=True)
        self._edges = pg.PlotCurveItem(pen=pg.mkPen(colours().accent), connect="pairs")
        for item in (self.image, self._edges, self.pitch):
            self._plot.addItem(item)
        self.setLayout(column(self._plot))

    def show_clip(self, clip: Clip, spans: Sequence[Span]) -> None:
        if spans is not self._spans:
            self._spans = spans
            start, end = extent(spans)
            margin = 0.0 if end > start else _AROUND_NOTHING
            self._plot.setXRange(start - margin, end + margin, padding=0.02)
            edges = sorted({edge for span in spans for edge in (span.start, span.end)})
            self._edges.setData(np.repeat(edges, 2), np.tile([0, 1], len(edges)))
            self._label()
        if clip is not self._clip:
            self.clear()
            self._clip = clip
            # Not with the class's jobs, where it would wait for the take to be encoded and saved.
            self._session.run_scorer(lambda _: (clip, spectrogram(clip), track_pitch(clip)), self._draw, owner=self)

    def clear(self) -> None:
        self._clip = None
        self.image.clear()
        self.pitch.clear()

    def _label(self) -> None:
        """Name each span that was said, unless its name would run into the one before."""
        if not self._spans:
            return
        font = ipa_font(17) if any(span.is_phone for span in self._spans) else text_font(12)
        view, metrics = self._plot.getViewBox(), QFontMetricsF(font)
        per_pixel = view.viewRect().width() / max(view.width(), 1)
        self.labels, free_from = [], -np.inf
        for span in self._spans:
            middle, reach = (span.start + span.end) / 2, (metrics.horizontalAdvance(span.label) / 2 + 1) * per_pixel
            if span.end > span.start and middle - reach >= free_from:
                self.labels.append((middle, span.label))
                free_from = middle + reach
        self._plot.getAxis("bottom").setTickFont(font)
        self._plot.getAxis("bottom").setTicks([self.labels])

    def _draw(self, measured: tuple[Clip, Spectrogram, PitchTrack]) -> None:
        clip, picture, pitch = measured
        if clip is self._clip:
            self.image.setImage(picture.decibels, levels=(-DYNAMIC_RANGE, 0), rect=QRectF(0, 0, picture.duration, 1))
            self.pitch.setData(pitch.times, _height(pitch.hertz))

    def _clicked(self, click: Any) -> None:
        time = self._plot.getViewBox().mapSceneToView(click.scenePos()).x()
        for index, span in enumerate(self._spans):
            if span.start <= time < span.end:
                self.chosen.emit(index)
                return


def _height(hertz: Any) -> Any:
    return np.log(hertz / _PITCH_AXIS[0]) / np.log(_PITCH_AXIS[1] / _PITCH_AXIS[0])
