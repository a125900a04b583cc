"""One sitting as it unfolds: the prompt in hand, its latest take, and what comes next."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from tutor.audio.clip import Clip
from tutor.audio.microphone import PRE_ROLL
from tutor.classroom.records import Attempt
from tutor.classroom.teaching.assignments import PRACTICE_TRIES
from tutor.engine.assessment import PASS_RANK, Assessment, Finding, Status
from tutor.engine.evidence import ExtraSound
from tutor.engine.slips import Slip, SlipKind, main_slip, phone_slip
from tutor.language.advice import Advice, advise
from tutor.language.display import ShownWord
from tutor.language.grammar import is_function_word
from tutor.language.prompt import split_note
from tutor.ui.practice.cues import Cue, Judge, Take, prepare_cue
from tutor.ui.practice.keeping import ask_teacher, keep_take
from tutor.ui.practice.plans import Plan, Step
from tutor.ui.profile import Profile
from tutor.ui.sound_trouble import file_reason, retry_reason
from tutor.ui.widgets.findings import finding_sentence, verdict_of_finding
from tutor.ui.widgets.marking import is_excused


class Phase(Enum):
    PREPARING = auto()
    CHOOSING = auto()
    """Hearing the difference, before saying it."""
    SPEAKING = auto()
    SCORING = auto()
    UNSAYABLE = auto()
    FINISHED = auto()


@dataclass
class Outcome:
    step: Step
    results: list[Assessment] = field(default_factory=list)

    @property
    def best(self) -> Assessment | None:
        return max(reversed(self.results), key=lambda result: result.rank or 0, default=None)

    @property
    def rank(self) -> int | None:
        return self.best.rank if self.best else None


class Run(QObject):
    changed = Signal()
    cued = Signal()
    """A prompt is ready to be heard and said."""
    answered = Signal()
    """A take came back, with a rank or with a reason to try again."""
    finished = Signal()

    def __init__(self, profile: Profile, plan: Plan) -> None:
        super().__init__()
        self.profile, self.session, self.plan = profile, profile.session, plan
        self.outcomes = [Outcome(step) for step in plan.steps]
        self.queue = list(self.outcomes)
        self.position = 0
        self._accent = profile.preferences.accent
        self._slips: Counter[Hashable] = Counter()
        self._reset_step()

    def _reset_step(self) -> None:
        self.phase = Phase.PREPARING
        self.cue: Cue | None = None
        self._judge: Judge | None = None
        self.chosen: str | None = None
        self._failures = 0
        self._early: Clip | Path | None = None
        self._request = object()
        self._forget_take()

    def _forget_take(self) -> None:
        self.take: Take | None = None
        self.saved: Attempt | None = None
        self.notice = ""
        self.opened: int | None = None
        self.aimed = 0
        """The word that `slip` is in."""
        self.slip: Slip | None = None
        self._asked: Finding | None = None

    @property
    def outcome(self) -> Outcome:
        return self.queue[self.position]

    @property
    def words(self) -> tuple[ShownWord, ...]:
        return self.take.words if self.take else self.cue.words if self.cue else ()

    @property
    def passed(self) -> bool:
        return self.take is not None and (self.take.assessment.rank or 0) >= self.plan.pass_rank

    @property
    def tries_left(self) -> int | None:
        limit = self.outcome.step.tries
        return None if limit is None else limit - len(self.outcome.results)

    @property
    def set_aside(self) -> bool:
        """Three tries have failed, and there is something else to go on to."""
        unlimited = self.tries_left is None and len(self.outcomes) > 1
        return unlimited and self._failures >= PRACTICE_TRIES and (self.outcome.rank or 0) < self.plan.pass_rank

    @property
    def can_speak(self) -> bool:
        """A quick learner need not wait for the cue, unless there may be a choice to make first."""
        early = self.phase is Phase.PREPARING and not self.outcome.step.entry.contrast
        return (early or self.phase is Phase.SPEAKING) and self.tries_left != 0 and not self.set_aside

    @property
    def is_last(self) -> bool:
        return self.position == len(self.queue) - 1

    @property
    def advice(self) -> Advice | None:
        if self.slip is None:
            return None
        repeats = max(0, self._slips[self.slip.key] - 1)
        return advise(self.slip, repeats, self.profile.first_language, has_model=bool(self.cue and self.cue.model))

    @property
    def aside(self) -> str:
        """Of speech beside the prompt's words: that which was asked about, or else the first."""
        findings = (self._asked, *self.take.assessment.findings) if self.take else ()
        return self._tell(next((one for one in findings if one and not verdict_of_finding(one.kind)), None))

    @property
    def remark(self) -> str:
        """Where there is room for one sentence only. A take that failed is not told first that something is fine."""
        findings = self.take.assessment.findings if self.take else ()
        errors = (one for one in findings if one.word == self.aimed and verdict_of_finding(one.kind))
        return self._tell(self._asked or next(errors, None)) or (self.aside if self.passed else "")

    def _tell(self, finding: Finding | None) -> str:
        return finding_sentence(finding, [word.text for word in self.words]) if finding else ""

    def start(self) -> None:
        self.session.recorder.taken.connect(self.submit)
        self.session.recorder.paused.connect(self._judge_ahead)
        self.session.recorder.open()
        self._prepare()

    def stop(self) -> None:
        """A take still being scored is kept all the same."""
        if self.phase is not Phase.FINISHED:
            self.phase = Phase.FINISHED
            self.session.recorder.taken.disconnect(self.submit)
            self.session.recorder.paused.disconnect(self._judge_ahead)
            self.session.recorder.close()
            self.session.player.stop()

    def correct(self, phones: str | None) -> None:
        """Begin the prompt in hand again, with another pronunciation."""
        step = self.outcome.step
        self.outcome.step = replace(step, entry=replace(step.entry, phones=phones))
        self._prepare()

    def _prepare(self) -> None:
        self._reset_step()
        self.changed.emit()
        request, entry = self._request, self.outcome.step.entry
        room, pupil, speech = self.session.room, self.profile.pupil.id, self.session.speech

        def ready(cue: Cue) -> None:
            if request is self._request and self.phase is Phase.PREPARING:
                self.cue = cue
                self._judge = Judge(room, pupil, cue.entry, self._accent, speech)
                listening = cue.model and cue.rivals and not self.outcome.results and self.tries_left is None
                self._enter(Phase.CHOOSING if listening else Phase.SPEAKING)
                if self._early is None:
                    self.cued.emit()
                else:
                    self.submit(self._early)

        def refused(message: str) -> None:
            if request is self._request and self.phase is Phase.PREPARING:
                self.notice = message
                self._enter(Phase.UNSAYABLE)
                self.answered.emit()

        job = partial(prepare_cue, room, pupil, entry, self._accent, speech)
        self.session.run_scorer(job, ready, owner=self, failed=refused)

    def advance(self) -> None:
        if self.phase in (Phase.SCORING, Phase.FINISHED):
            return
        self.session.recorder.cancel()
        self.session.player.stop()
        if self.is_last:
            self.stop()
            self.finished.emit()
        else:
            self.position += 1
            self._prepare()

    def choose(self, word: str | None) -> None:
        """Answer "which word did you hear?"; None goes straight on to saying it."""
        if self.cue and self.phase is Phase.CHOOSING:
            self.chosen = word
            self._enter(Phase.SPEAKING)

    def play_model(self, *, slow: bool = False) -> None:
        if self.cue and self.cue.model and not self.session.recorder.recording:
            self.session.player.play(self.cue.model.clip, slow=slow)

    def play_take(self) -> None:
        if self.take and not self.session.recorder.recording:
            self.session.player.play(self.take.clip)

    def play_part(self, part: Finding | ExtraSound) -> None:
        if self.take and not self.session.recorder.recording:
            self.session.player.play_part(self.take.clip, part.start, part.end)
            self.ask_about(part)

    def press(self) -> None:
        """The record button or its key went down."""
        if self.can_speak:
            self.session.recorder.press(sentence=self._may_pause, pre_roll=self._hush())

    def listen(self) -> None:
        """Record without a key press."""
        if self.can_speak and not self.session.recorder.recording:
            self.session.recorder.start(sentence=self._may_pause, pre_roll=self._hush())

    def submit(self, audio: Clip | Path) -> None:
        if not self.can_speak:
            return
        self.session.recorder.cancel()
        if self._judge is None:
            self._early = audio
            return
        self.session.run_scorer(
            partial(self._judge, audio), partial(self._receive, audio), owner=self, failed=self._ask_again
        )
        self._enter(Phase.SCORING)

    def open_word(self, index: int | None) -> None:
        """Show one word of a sentence phone by phone; None goes back to the whole."""
        if self.take and self.cue and self.cue.is_sentence:
            self.opened, self._asked = index, None
            self._aim(index)
            self.changed.emit()

    def ask_about(self, part: int | ExtraSound | Finding) -> None:
        """Turn the advice to a finding, or to a phone or added sound of the open word, if there is any to give."""
        if self.take is None:
            return
        word = self.take.assessment.words[self.opened or 0]
        if isinstance(part, Finding):
            self._asked = part
            if verdict_of_finding(part.kind) and self.opened in (None, part.word):
                self._aim(part.word)
        elif isinstance(part, ExtraSound):
            self.slip = Slip(
                SlipKind.EXTRA, word.text, tuple(one.phone for one in word.phones), part.before, part.phone
            )
        else:
            self.slip = phone_slip(word, part) or self.slip
        self.changed.emit()

    def dispute(self) -> None:
        if saved := self.saved:
            ask_teacher(self.profile, saved)
            self.saved = replace(saved, disputed=True)
            self.changed.emit()

    @property
    def _may_pause(self) -> bool:
        """Two words are still said in one breath."""
        return len(split_note(self.outcome.step.entry.text)[0].split()) > 2

    def _enter(self, phase: Phase) -> None:
        if self.phase is not Phase.FINISHED:
            self.phase = phase
            self.changed.emit()

    def _hush(self) -> float:
        """Stop what is playing, and give as much pre-roll as cannot hold its sound."""
        self.session.player.stop()
        return min(PRE_ROLL, self.session.player.silent_for)

    def _judge_ahead(self, so_far: Clip) -> None:
        """In a pause, so that the result is ready when the take ends, and a finished sentence ends sooner."""
        if self._judge is None:
            return
        judge, recorder = self._judge, self.session.recorder
        self.session.run_scorer(
            # Or the pauses of a long take would queue up ahead of its result.
            lambda scorer: recorder.pause is so_far and judge(so_far, scorer).is_complete,
            lambda complete: recorder.expect_no_more(so_far) if complete else None,
            owner=self,
        )

    def _receive(self, audio: Clip | Path, take: Take) -> None:
        assert self.cue is not None
        if take.assessment.status is not Status.SCORED:
            spoken = retry_reason(take.assessment, silent=not take.clip.samples.any())
            self._ask_again(file_reason(take.assessment) if isinstance(audio, Path) else spoken)
            return
        self._forget_take()
        self.take = take
        self.outcome.results.append(take.assessment)
        self._failures += not self.passed
        self.opened = None if self.cue.is_sentence else 0
        self._aim(self.opened)
        if self.slip is not None:
            self._slips[self.slip.key] += 1
        if self.set_aside and sum(outcome is self.outcome for outcome in self.queue) == 1 and not self.is_last:
            self.queue.append(self.outcome)
        keep_take(self.profile, self.cue.entry, take, self.plan.assignment, partial(self._kept, take))
        self._enter(Phase.SPEAKING)
        self.answered.emit()

    def _kept(self, take: Take, attempt: Attempt) -> None:
        if take is self.take:
            self.saved = attempt
            self.changed.emit()

    def _ask_again(self, reason: str) -> None:
        self._forget_take()
        self.notice = reason
        self._enter(Phase.SPEAKING)
        self.answered.emit()

    def _aim(self, index: int | None) -> None:
        """Pick the one slip to talk about: in that word, or else in the word that did the most harm."""
        assert self.take is not None
        assessment = self.take.assessment
        if index is None:
            standings = [_standing(assessment, at) for at in range(len(assessment.words))]
            index = standings.index(min(standings))
        self.aimed, self.slip = index, main_slip(assessment.words[index])


def _standing(assessment: Assessment, index: int) -> tuple[bool, bool, bool, bool, int, float]:
    """Lowest for the word to talk about. Words that were left out tie, so that the first of a row of them is named."""
    word, *following = assessment.words[index : index + 2]
    lost, in_a_row = word.omitted or word.replaced, word.omitted and any(one.omitted for one in following)
    minor, score = lost and is_function_word(word.text) and not in_a_row, 0 if word.omitted else word.score
    return is_excused(word, assessment), word.rank >= PASS_RANK, not lost, minor, word.rank, score
