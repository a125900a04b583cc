"""How a sitting went, and what to do next."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QWidget

from tutor.classroom.records import Entry
from tutor.engine.pacing import rehearsal
from tutor.language.display import respell
from tutor.language.phones import Phone
from tutor.ui.icons import picture
from tutor.ui.learner.tiles import sound_tile
from tutor.ui.learner.today import weak_with_rivals
from tutor.ui.practice.plans import Plan, Purpose, Step
from tutor.ui.practice.run import Outcome, Run
from tutor.ui.translation import tr
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.labels import ElidedLabel, Label, Picture
from tutor.ui.widgets.layout import STRETCH, Card, Part, ScrollPage, column, grid, panel, refill, row
from tutor.ui.widgets.stars import Stars

_MOST_SHOWN = 100
_MOST_PAUSES = 6


class SummaryScreen(QWidget):
    started = Signal(Plan)
    left = Signal()

    def __init__(self, run: Run) -> None:
        super().__init__()
        self._accent = run.profile.preferences.accent
        tried = [outcome for outcome in run.outcomes if outcome.results]
        missed = [outcome.step for outcome in tried if (outcome.rank or 0) < run.plan.pass_rank]
        passed = len(tried) - len(missed)
        cheer = tr("Great work!") if passed > len(missed) else tr("Good effort!")
        self.tally = Label(tr("{passed} of {count} passed", passed=passed, count=len(run.outcomes)), "heading")
        heading = column(
            STRETCH, Label(cheer, "title"), self.tally, ElidedLabel(run.plan.title, "muted"), STRETCH, spacing=0
        )
        self._findings = column()
        self._again = [Step(step.entry) for step in missed]
        if run.plan.purpose is Purpose.PASSAGE:
            self._show_rehearsal(tried)
        elif run.plan.purpose is Purpose.SOUND_CHECK:
            run.profile.prefer(sounds_checked=True)
            run.profile.run(weak_with_rivals, self._show_weak_sounds, owner=self)
        columns = 1 if any(len(outcome.step.entry.text) > 24 for outcome in tried) else 2
        lines = grid(map(self._line, run.outcomes[:_MOST_SHOWN]), columns, spacing=10)
        lines.setHorizontalSpacing(56)
        self.again = Button(tr("Practise the hard ones"), self._practise_again, icon="rotate-ccw")
        self.done = Button(tr("Done"), self.left.emit, kind="primary", icon="check")
        cheering = Picture(picture("party" if passed > len(missed) else "seedling"), 88)
        top = row(cheering, (heading, 1), self.again, self.done, spacing=14)
        middle = ScrollPage(STRETCH, top, self._findings, Card(lines, margin=20), STRETCH, margin=4)
        middle.setMaximumWidth(820)
        self.setLayout(row((middle, 1), margin=20))
        self.again.setVisible(bool(self._again))
        QShortcut("Esc", self, self.done.click)
        self.setFocusProxy(self.done)
        self.setWindowTitle(self.tally.text())

    def _line(self, outcome: Outcome) -> QWidget:
        text = ElidedLabel(respell(outcome.step.entry.text, self._accent), "heading")
        return panel(row((text, 1), Stars(outcome.rank, 22) if outcome.rank else Label(tr("skipped"), "muted")))

    def _show_rehearsal(self, tried: list[Outcome]) -> None:
        found = rehearsal([outcome.best for outcome in tried if outcome.best])
        self._again = [Step(Entry(word)) for word in found.words_to_drill] or self._again
        pauses = ", ".join(
            tr("{seconds} s after “{word}”", seconds=f"{pause.seconds:.1f}", word=pause.after_word)
            for pause in found.pauses[:_MOST_PAUSES]
        )
        facts = {
            tr("Pace"): tr("{count} words a minute", count=round(found.words_per_minute)),
            tr("Words read right"): tr("{correct} of {count}", correct=found.correct, count=found.words),
            tr("Long pauses"): pauses or tr("None"),
            tr("Words to drill"): ", ".join(found.words_to_drill) or tr("None"),
        }
        cards = (
            Card(Label(name, "small"), Label(fact, "strong", wrap=True), STRETCH, kind="note", spacing=2)
            for name, fact in facts.items()
        )
        refill(self._findings, grid(cards, len(facts)))

    def _show_weak_sounds(self, weak: list[tuple[Phone, Phone | None]]) -> None:
        parts: list[Part] = [Label(tr("Sounds to work on") if weak else tr("No weak sounds were found."), "heading")]
        refill(self._findings, *parts, grid((sound_tile(*each, self._accent, self.started.emit) for each in weak), 5))

    def _practise_again(self) -> None:
        self.started.emit(Plan(tr("The hard ones"), tuple(self._again)))
