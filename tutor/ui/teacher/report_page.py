"""One pupil's report, on one page whatever it holds."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QTextLayout

from tutor.classroom.reports.summaries import PupilReport
from tutor.language.phones import PHONES, is_vowel, to_ipa
from tutor.language.sounds import sound
from tutor.ui.teacher.painting import paint_box, paint_progress, paint_trend, write
from tutor.ui.teacher.wording import day, decimal, kind_of, percent, rank_names
from tutor.ui.theme import LIGHT, ipa_font, text_font, verdict_of_level
from tutor.ui.translation import tr
from tutor.ui.widgets.verdicts import paint_mark

WIDTH, HEIGHT, MARGIN = 794, 1123, 48
_INNER = WIDTH - 2 * MARGIN
_LINE = 22
_SOUND_COLUMNS = 13
_MOST_TIPS, _MOST_WORK, _MOST_COMMENTS = 3, 5, 3


class ReportPage:
    def __init__(self, painter: QPainter, report: PupilReport) -> None:
        self._painter, self._report = painter, report
        self._top: float = MARGIN

    def paint(self, subtitle: str) -> None:
        summary = self._report.summary
        self._write(self._take(40), summary.pupil.label, 28, bold=True)
        self._write(self._take(_LINE), subtitle, 13, LIGHT.muted)
        self._figures()
        if summary.trend:
            self._trend()
            self._sounds()
        self._work()
        if self._report.hard_words:
            self._heading(tr("Not passed yet"))
            self._write(self._take(_LINE), ", ".join(entry.text for entry in self._report.hard_words[:10]), 13)
        if self._report.comments:
            self._heading(tr("The teacher's comments"))
            for take in self._report.comments[:_MOST_COMMENTS]:
                self._remark(take.entry.text, take.comment)
        key = " · ".join(f"{rank} {name}" for rank, name in rank_names().items())
        self._write(QRectF(MARGIN, HEIGHT - MARGIN - 4, _INNER, 18), f"{tr('Stars')}: {key}", 10, LIGHT.muted)

    def _take(self, height: float, *, gap: float = 0) -> QRectF:
        """The next strip of the page."""
        self._top += gap + height
        return QRectF(MARGIN, self._top - height, _INNER, height)

    def _write(
        self,
        area: QRectF,
        text: str,
        pixels: int,
        colour: str = LIGHT.text,
        *,
        bold: bool = False,
        centred: bool = False,
    ) -> None:
        write(self._painter, area, text, text_font(pixels, bold=bold), colour, centred=centred)

    def _heading(self, title: str) -> None:
        self._write(self._take(26, gap=14), title, 16, LIGHT.accent, bold=True)

    def _remark(self, subject: str, remark: str) -> None:
        """On a second line too, if it needs one."""
        name, line = _split(self._take(_LINE), 130)
        self._write(name, subject, 13, bold=True)
        remark = " ".join(remark.split())
        layout = QTextLayout(remark, text_font(13))
        layout.beginLayout()
        first = layout.createLine()
        first.setLineWidth(line.width() - 8)
        cut = first.textLength()
        layout.endLayout()
        self._write(line, remark[:cut], 13)
        if remark[cut:]:
            self._write(_split(self._take(_LINE - 4), 130)[1], remark[cut:], 13)

    def _figures(self) -> None:
        summary, strip = self._report.summary, self._take(64, gap=12)
        figures = {
            tr("Tries"): str(summary.attempts),
            tr("Days practised"): str(len(summary.trend)),
            tr("Average stars"): decimal(summary.mean_rank),
            tr("Passed"): percent(summary.pass_rate),
        }
        width = (_INNER + 10) / len(figures)
        for at, (name, figure) in enumerate(figures.items()):
            box = QRectF(strip.left() + at * width, strip.top(), width - 10, strip.height())
            paint_box(self._painter, box, LIGHT.window, 10)
            self._write(box.adjusted(0, 6, 0, -24), figure, 24, bold=True, centred=True)
            self._write(box.adjusted(4, 38, -4, -6), name, 12, LIGHT.muted, centred=True)

    def _trend(self) -> None:
        self._heading(tr("Average stars by day"))
        days, area = self._report.summary.trend, self._take(104, gap=8).adjusted(20, 0, -6, 0)
        for rank in range(1, 6):
            y = area.bottom() - area.height() * (rank - 1) / 4
            self._painter.setPen(QPen(QColor(LIGHT.line), 0.8))
            self._painter.drawLine(QLineF(area.left(), y, area.right(), y))
            self._write(QRectF(MARGIN, y - 8, 16, 16), str(rank), 11, LIGHT.muted)
        paint_trend(self._painter, area, days, LIGHT, 2.5)
        dates = self._take(20)
        if len(days) == 1:
            self._write(dates.adjusted(20, 0, -6, 0), day(days[0].date), 11, LIGHT.muted, centred=True)
        else:
            self._write(dates.adjusted(20, 0, 0, 0), day(days[0].date), 11, LIGHT.muted)
            self._write(dates.adjusted(_INNER - 56, 0, 0, 0), day(days[-1].date), 11, LIGHT.muted, centred=True)

    def _sounds(self) -> None:
        self._heading(tr("Sounds"))
        levels, width = self._report.mastery, (_INNER + 4) / _SOUND_COLUMNS
        area = self._take(3 * 46, gap=2)
        for at, phone in enumerate(sorted(PHONES, key=is_vowel)):
            row, column = divmod(at, _SOUND_COLUMNS)
            box = QRectF(area.left() + column * width, area.top() + row * 46, width - 4, 42)
            verdict = verdict_of_level(levels[phone].level) if phone in levels else None
            strong, soft = LIGHT.of_verdict(verdict) if verdict else (LIGHT.muted, LIGHT.window)
            paint_box(self._painter, box, soft, 7)
            write(self._painter, box.adjusted(0, -1, 0, -12), to_ipa(phone), ipa_font(18), strong, centred=True)
            self._write(box.adjusted(0, 26, 0, -2), sound(phone).example, 9, strong, centred=True)
            if verdict:
                paint_mark(self._painter, box.topRight() + QPointF(-7, 7), 4.5, verdict, LIGHT)
        for phone in self._report.summary.weak_sounds[:_MOST_TIPS]:
            self._remark(f"/{to_ipa(phone)}/ {sound(phone).example}", tr(sound(phone).tips[0]))

    def _work(self) -> None:
        if not (work := self._report.work):
            return
        self._heading(tr("Assignments"))
        for one in work[:_MOST_WORK]:
            title, rest = _split(self._take(_LINE), 250)
            kind, rest = _split(rest, 130)
            bar, passed = _split(rest, 200)
            self._write(title, one.lesson.title, 13, bold=True)
            self._write(kind, kind_of(one.assignment), 12, LIGHT.muted)
            paint_progress(self._painter, bar, one.done, len(one.items), LIGHT)
            share = sum(item.passed for item in one.items) / len(one.items)
            self._write(passed, tr("Passed: {share}", share=percent(share)), 12, LIGHT.muted)
        if len(work) > _MOST_WORK:
            self._write(self._take(18), tr("and {count} more", count=len(work) - _MOST_WORK), 11, LIGHT.muted)


def _split(area: QRectF, width: float) -> tuple[QRectF, QRectF]:
    return QRectF(area.left(), area.top(), width - 8, area.height()), area.adjusted(width, 0, 0, 0)
