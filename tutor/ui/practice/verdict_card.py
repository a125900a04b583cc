"""The rank, and one piece of advice."""

from tutor.engine.assessment import TOP_RANK
from tutor.language.advice import Advice
from tutor.ui.icons import picture
from tutor.ui.practice.mouth import MouthDiagram
from tutor.ui.practice.run import Phase, Run
from tutor.ui.theme import set_kind, verdict_of_rank
from tutor.ui.translation import tr
from tutor.ui.widgets.banner import announce
from tutor.ui.widgets.buttons import Button
from tutor.ui.widgets.labels import ElidedLabel, Label, Picture
from tutor.ui.widgets.layout import STRETCH, Card, column, panel, row
from tutor.ui.widgets.stars import Stars


def choice_verdict(run: Run) -> str:
    """Whether the learner picked the word that was played; empty if they were not asked."""
    if not (run.cue and run.chosen):
        return ""
    heard = tr("Yes, it was “{word}”!") if run.chosen == run.cue.text else tr("It was “{word}”. Listen again.")
    return heard.format(word=run.cue.text)


class VerdictCard(Card):
    def __init__(self, run: Run) -> None:
        self._run = run
        self.stars = Stars(size=34)
        self.headline = ElidedLabel(kind="title")
        self.dispute = Button(tr("Ask my teacher to listen"), run.dispute, kind="quiet", icon="flag", icon_only=True)
        self.asked = Label(tr("Teacher asked"), "tag")
        self.what = Label(kind="heading", wrap=True)
        self.how = Label(kind="large", wrap=True)
        self.aside = Label(kind="muted", wrap=True)
        self.mouth = MouthDiagram(170)
        self._waiting = Picture(picture("parrot"), 96)
        self._cheering = Picture(picture("party"), 84)
        self._rank = panel(row(self.stars, (self.headline, 1), self.asked, self.dispute, spacing=12))
        words = column(STRETCH, self.what, self.how, self.aside, STRETCH, spacing=4)
        super().__init__(self._rank, (row(self._waiting, self._cheering, (words, 1), self.mouth, spacing=20), 1))
        self.body.setSpacing(4)
        run.answered.connect(self._announce)

    def refresh(self) -> None:
        run, advice = self._run, self._run.advice
        rank = run.take.assessment.rank if run.take else None
        set_kind(self, f"note-{verdict_of_rank(rank)}" if rank else "note-close" if run.notice else "note")
        self._rank.setVisible(rank is not None)
        self.stars.set_rank(rank)
        self.headline.setText(self._praise(rank) if rank else "")
        self.dispute.setVisible(run.profile.has_teacher and not (run.saved and run.saved.disputed) and rank != TOP_RANK)
        self.asked.setVisible(bool(run.saved and run.saved.disputed))
        what, how = self._words(advice)
        self.what.show_text(what)
        self.how.show_text(how)
        self.aside.show_text(run.aside)
        drawn = advice.phone if advice else None
        self.mouth.setVisible(drawn is not None)
        if drawn is not None:
            self.mouth.show_sound(drawn)
        self._waiting.setVisible(rank is None)
        self._cheering.setVisible(run.passed and drawn is None)

    def _praise(self, rank: int) -> str:
        worst = tr("Let's try again") if self._run.can_speak else tr("Not yet")
        return (worst, tr("Not yet"), tr("Almost!"), tr("Well done!"), tr("Excellent!"))[rank - 1]

    def _words(self, advice: Advice | None) -> tuple[str, str]:
        run = self._run
        if run.phase is Phase.UNSAYABLE:
            return tr("This one cannot be practised."), run.notice
        if run.notice:
            return run.notice, tr("That try doesn't count.")
        if advice:
            what = tr(advice.what.template, **advice.what.values)
            if run.opened is None and "word" not in advice.what.values:
                what = f"{run.words[run.aimed].text}: {what}"
            return what, tr(advice.how.template, **advice.how.values)
        if run.passed:
            heard = (
                tr("Every sound was clear.") if self.stars.rank == TOP_RANK else tr("That was right, with an accent.")
            )
            return heard, "" if run.is_last else tr("Press Enter for the next one.")
        if run.take:
            return tr("Listen again and copy what you hear."), ""
        if heard := choice_verdict(run):
            return heard, tr("Now say it yourself.")
        if run.cue and run.cue.model is None:
            return tr("Say it aloud."), tr("To hear a model for your own words, add a voice in Settings.")
        return tr("Listen, then say it."), tr("Press the microphone or the space bar. It stops when you do.")

    def _announce(self) -> None:
        rank = self.stars.accessibleName() if self._run.take else ""
        announce(self, f"{rank} {self.what.text()} {self.how.text()} {self.aside.text()}".strip())
