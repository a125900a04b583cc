"""The papers' figures, as SVG."""

import io
from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure

from tutor.engine.calibration.segmentation import RANKS
from tutor.units import FloatArray, IntArray

_RANK_COLOURS = ("#b2182b", "#e08214", "#7f7f7f", "#4393c3", "#1b7837")


def rank_histogram(ranks: IntArray) -> str:
    figure = Figure((5, 2.8), layout="constrained")
    axes = figure.subplots()
    axes.bar_label(axes.bar(RANKS, [np.sum(ranks == rank) for rank in RANKS], color=_RANK_COLOURS))
    axes.set(xlabel="Human grade", ylabel="Takes")
    axes.margins(y=0.12)
    return _svg(figure)


def distributions_and_mappings(
    name: str, scores: FloatArray, ranks: IntArray, grid: FloatArray, estimated: FloatArray, classified: FloatArray
) -> str:
    figure = Figure((7.5, 5.6), layout="constrained")
    top, bottom = figure.subplots(2, sharex=True)
    edges = np.linspace(grid[0], grid[-1], 17)
    for rank, colour in zip(RANKS, _RANK_COLOURS, strict=True):
        if len(own := scores[ranks == rank]):
            shares = np.histogram(np.clip(own, edges[0], edges[-1]), edges)[0] / len(own)
            top.plot((edges[:-1] + edges[1:]) / 2, shares, color=colour, label=f"grade {rank} ({len(own):,})")
    top.set(ylabel="Share of the grade's takes")
    top.legend(frameon=False)
    bottom.plot(grid, estimated, color="#2166ac", label="MMSE estimation, before rounding")
    bottom.plot(grid, classified, ":", color="black", label="Bayes classification")
    bottom.set(xlabel=name.replace("$", r"\$"), ylabel="Mapped grade", yticks=RANKS)
    bottom.legend(frameon=False)
    return _svg(figure)


def system_curves(
    tolerances: Sequence[float],
    curves: Mapping[str, Mapping[tuple[str, str], Sequence[float | None]]],
    baselines: Mapping[str, float | None],
) -> str:
    """A panel for each measure; in each, a curve for each segmentation and side, drawn as in the paper."""
    figure = Figure((8, 5.8), layout="constrained")
    for axes, (measure, lines) in zip(figure.subplots(2, 2).flat, curves.items(), strict=True):
        for (segmentation, side), values in lines.items():
            marker, colour = ("o", "#2166ac") if segmentation == "DP" else ("^", "#b2182b")
            style = "-" if side == "inside" else "--"
            points = np.array(values, dtype=float)
            axes.plot(tolerances, points, style, marker=marker, color=colour, label=f"{segmentation}, {side}")
        axes.axhline(baselines[measure] or 0, color="0.6", linewidth=2, zorder=0, label="baseline")
        axes.set(xscale="log", xlabel="C", title=measure)
        axes.xaxis.set_major_formatter("{x:g}")
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=5, frameon=False)
    return _svg(figure)


def _svg(figure: Figure) -> str:
    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
    text = io.StringIO()
    # With a fixed salt and no date, one seed always gives the same bytes.
    with rc_context({"svg.hashsalt": "tutor", "svg.fonttype": "none"}):
        figure.savefig(text, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")))
    return text.getvalue()[text.getvalue().index("<svg") :]
