"""A stored attempt, read for listening."""

from dataclasses import dataclass, replace

from tutor.audio.clip import Clip
from tutor.classroom.records import TEACHER, Attempt, Rating
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.attempts import assessment_of, attempt, recording
from tutor.classroom.teaching.ratings import ratings_of
from tutor.classroom.teaching.roster import pupil
from tutor.engine.assessment import Assessment, Verdict
from tutor.ui.widgets.spans import Span, phone_spans, word_spans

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
        words = self.assessment.words
        extras = [extra for word in words for extra in word.extra_sounds]
        start, end = (
            min([words[0].start, *(one.start for one in extras)]),
            max([words[-1].end, *(one.end for one in extras)]),
        )
        return max(0.0, start - _LEAD), end + _LEAD

    def spans(self, *, blind: bool) -> list[Span]:
        if self.assessment is None:
            return []
        words, marked = self.assessment.words, self.rating.phone
        spans = phone_spans(words[0]) if len(words) == 1 else word_spans(self.assessment)
        at = marked and marked[len(words) == 1]
        return [
            replace(span, verdict=Verdict.WRONG if index == at else None if blind else span.verdict)
            for index, span in enumerate(spans)
        ]
