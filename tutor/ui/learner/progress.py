"""How the learner is getting on: every sound, every day, and first takes against the latest."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from tutor.classroom.mastery import Mastery
from tutor.classroom.records import Attempt, Day
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.progress import first_and_latest, mastery, trend
from tutor.engine.assessment import Verdict
from tutor.language.display import Accent, symbol
from tutor.language.phones import VOWELS, Phone
from tutor.language.sounds import sound
from tutor.ui.learner.own_takes import play_button
from tutor.ui.learner.page import Page
from tutor.ui.learner.tiles import Start, sound_check_tile, sound_name
from tutor.ui.practice.plans import plan_drill
from tutor.ui.theme import colours, ipa_font, text_font, verdict_of_level
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.dates import short_date
from tutor.ui.widgets.labels import ElidedLabel, Label, as_tooltip
from tutor.ui.widgets.layout import STRETCH, Card, Part, grid, row
from tutor.ui.widgets.stars import Stars
from tutor.ui.widgets.verdicts import paint_mark, verdict_name

# As on a classroom chart: stops, then fricatives, each voiceless beside its voiced twin.
_CONSONANTS = (
    *("P", "B", "T", "D", "K", "G", "CH", "JH", "F", "V", "TH", "DH"),
    *("S", "Z", "SH", "ZH", "HH", "M", "N", "NG", "L", "R", "W", "Y"),
)
_VOWEL_ORDER = ("IY", "IH", "EH", "AE", "AH", "ER", "AA", "AO", "UH", "UW")
_COLUMNS = 13
_MOST_PAIRS = 20


@dataclass(frozen=True)
class Record:
    sounds: dict[Phone, Mastery]
    days: list[Day]
    pairs: list[tuple[Attempt, Attempt]]


class SoundSquare(Button):
    """Pressing it drills the sound."""

    def __init__(self, phone: Phone, level: Mastery | None, accent: Accent, start: Start) -> None:
        name = sound_name(phone, accent)
        super().__init__("", lambda: start(plan_drill(name, phone, level.heard if level else None)))
        self._symbol_text, self._example = symbol(phone, accent), sound(phone).example
        self.verdict = level and verdict_of_level(level.level)
        self.setAccessibleName(f"{name}: {verdict_name(self.verdict) if self.verdict else tr('not tried yet')}")
        self.setToolTip(as_tooltip(self.accessibleName()))
        self.setFixedHeight(54)

    def sizeHint(self) -> QSize:
        return QSize(40, 54)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        strong, soft = theme.of_verdict(self.verdict) if self.verdict else (theme.muted, theme.window)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.text if self.hasFocus() else soft), 2))
            painter.setBrush(QColor(soft))
            painter.drawRoundedRect(box, 10, 10)
            painter.setPen(QColor(strong))
            painter.setFont(ipa_font(22))
            painter.drawText(box.adjusted(0, -2, 0, -14), Qt.AlignmentFlag.AlignCenter, self._symbol_text)
            painter.setFont(text_font(11))
            painter.drawText(box.adjusted(0, 32, 0, 0), Qt.AlignmentFlag.AlignCenter, self._example)
            if self.verdict:
                paint_mark(painter, box.topRight() + QPointF(-7, 7), 6, self.verdict, theme)


class ProgressPage(Page[Record]):
    def read(self, room: ClassFile, pupil: str) -> Record:
        return Record(mastery(room, pupil), trend(room, pupil), first_and_latest(room, pupil, _MOST_PAIRS))

    def draw(self, facts: Record) -> None:
        tries = Label(tr("Tries: {count}", count=sum(day.attempts for day in facts.days)), "tag")
        days = Label(tr("Days practised: {count}", count=len(facts.days)), "tag")
        parts: list[Part] = [row(Label(tr("Progress"), "title"), STRETCH, days, tries), self._chart(facts.sounds)]
        if facts.days:
            from tutor.ui.widgets.trend import trend_chart

            chart = trend_chart(facts.days)
            chart.setFixedHeight(150)
            parts.append(Card(Label(tr("Average stars by day"), "heading"), chart))
        if facts.pairs:
            rows = (self._then_and_now(*pair) for pair in facts.pairs)
            parts.append(Card(Label(tr("Your first try and your latest"), "heading"), *rows, spacing=6))
        self.fill(*parts, sound_check_tile(self.started.emit), STRETCH)

    def _chart(self, levels: dict[Phone, Mastery]) -> QWidget:
        order = (*_VOWEL_ORDER, *(vowel for vowel in VOWELS if vowel not in _VOWEL_ORDER), *_CONSONANTS)
        square = partial(SoundSquare, accent=self.profile.preferences.accent, start=self.started.emit)
        legend = (Label(verdict_name(one), f"tag-{one}") for one in (Verdict.GOOD, Verdict.CLOSE, Verdict.WRONG))
        return Card(
            row(
                Label(tr("Your sounds"), "heading"), (ElidedLabel(tr("Press one to practise it."), "muted"), 1), *legend
            ),
            grid((square(phone, levels.get(phone)) for phone in order), _COLUMNS, spacing=3),
        )

    def _then_and_now(self, first: Attempt, latest: Attempt) -> Part:
        parts: list[Part] = [(ElidedLabel(first.entry.text, "strong"), 1)]
        for take, caption in ((first, tr("First: {date}")), (latest, tr("Latest: {date}"))):
            button = play_button(self.profile, take, caption.format(date=short_date(take.made_at)))
            button.setMinimumWidth(170)
            parts += [button, Stars(take.rank, 18)]
        return row(*parts)
