"""A stored attempt, read for listening."""

from dataclasses import dataclass, replace

from tutor.audio.clip import Clip
from tutor.classroom.records import TEACHER, Attempt, Rating
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.attempts import assessment_of, attempt, recording
from tutor.classroom.teaching.ratings import ratings_of
from tutor.classroom.teaching.roster import pupil
from tutor.engine.assessment import Assessment, Verdict
from tutor.ui.widgets.spans import Span, extent
from tutor.ui.widgets.take_spans import phone_spans, take_spans, unjudged, word_spans

_LEAD = 0.25
"""Seconds played on either side of the speech: the silence around fifty takes would add a minute."""


@dataclass(frozen=True)
class Take:
    attempt: Attempt
    name: str
    clip: Clip | None
    assessment: Assessment | None
    rating: Rating
    """This rater's own."""

    @classmethod
    def read(cls, room: ClassFile, attempt_id: str, rater: str = TEACHER) -> "Take":
        found, own = attempt(room, attempt_id), ratings_of(room, attempt_id).get(rater, Rating())
        return cls(
            found, pupil(room, found.pupil).label, recording(room, attempt_id), assessment_of(room, attempt_id), own
        )

    @property
    def speech(self) -> tuple[float, float] | None:
        """From just before the first sound to just after the last."""
        if self.assessment is None:
            return None
        sounds = [span for word in self.assessment.words for span in phone_spans(word)]
        start, end = extent(sounds + word_spans(self.assessment))
        return max(0.0, start - _LEAD), end + _LEAD

    def spans(self, *, blind: bool) -> list[Span]:
        if self.assessment is None:
            return []
        words, marked = self.assessment.words, self.rating.phone
        spans = take_spans(self.assessment, by_sound=blind or bool(marked))
        at = marked and marked[len(words) == 1]
        return [
            replace(span, verdict=Verdict.WRONG) if marked and span.index == at else span
            for span in (map(unjudged, spans) if blind else spans)
        ]
