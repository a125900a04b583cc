"""The teacher's ratings and comparisons, and the queues that ask for them."""

from typing import TYPE_CHECKING

import msgspec

from tutor.classroom.errors import ClassError
from tutor.classroom.events import Comparison, Kind, id_for
from tutor.classroom.records import TEACHER, Attempt, Rating
from tutor.classroom.store import attempt_rows, log
from tutor.classroom.store.attempt_rows import all_ratings as all_ratings
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.attempts import attempt, attempts, attempts_by_id, judgeable_evidence
from tutor.classroom.teaching.standards import current_calibration

if TYPE_CHECKING:
    from tutor.engine.calibration.agreement import RaterAgreement

_POOL = 3_000
"""The queues choose among this many of the latest takes."""


def rate(
    room: ClassFile,
    attempt_id: str,
    rank: int | None,
    *,
    comment: str = "",
    phone: tuple[int, int] | None = None,
    rater: str = TEACHER,
) -> Attempt:
    """Replace this rater's rating of a take, which from now on overrides the machine's rank. None takes a rank back."""
    with room.writing():
        log.write(room, rating_change(attempt(room, attempt_id), rater, Rating(rank, comment.strip(), phone)))
        return attempt(room, attempt_id)


def rating_change(rated: Attempt, rater: str, rating: Rating) -> log.Change:
    return log.Change(Kind.RATING, rated.id, {rater.strip() or TEACHER: rating}, rated.pupil)


def ratings_of(room: ClassFile, attempt_id: str) -> dict[str, Rating]:
    """By rater."""
    return msgspec.convert(log.fields_of(room, attempt_id, Kind.RATING), dict[str, Rating])


def raters(room: ClassFile) -> dict[str, int]:
    """How many takes each has ranked, the teacher first."""
    counts = {TEACHER: 0}
    for by_rater in all_ratings(room).values():
        for rater, rating in by_rater.items():
            counts[rater] = counts.get(rater, 0) + (rating.rank is not None)
    return counts


def open_disputes(room: ClassFile) -> int:
    """How many takes a pupil has asked the teacher to listen to, and nobody has ranked."""
    return sum(rank is None for _, rank in attempt_rows.disputed(room))


def rating_queue(room: ClassFile, *, rater: str = TEACHER, limit: int = 200) -> list[Attempt]:
    """Takes that this rater has not ranked: the disputed, then those that teach the calibration most.

    Any rater but the teacher is first given what others have ranked, so that their agreement can be measured.
    """
    from tutor.engine.calibration.queueing import rating_order

    ranked = {one: {name for name, rating in by.items() if rating.rank} for one, by in all_ratings(room).items()}
    done = {one for one, names in ranked.items() if rater in names}
    first = [one for one, _ in attempt_rows.disputed(room)]
    if rater != TEACHER:
        first += [one.id for one in attempts(room, rated=True) if one.teacher_rank and one.has_recording]
    pool = {one: pupil for one, pupil, _ in _latest(room) if not ranked.get(one)}
    calibration = current_calibration(room)
    packed = judgeable_evidence(room, pool, calibration)
    rated = judgeable_evidence(room, [one for one, names in ranked.items() if names][-_POOL:], calibration)
    ids = list(packed)
    speakers = [pool[one] for one in ids]
    order = rating_order(list(packed.values()), calibration, rated=list(rated.values()), speakers=speakers, limit=limit)
    rest = [ids[index] for index in order]
    queue = [one for one in dict.fromkeys([*first, *rest, *ranked]) if one not in done]
    return [one for one in attempts_by_id(room, queue[: 2 * limit]) if one.has_recording][:limit]


def compare(room: ClassFile, better: str, worse: str, *, rater: str = TEACHER) -> None:
    """Of two takes of one word, the first is better. Comparing the same two again replaces the answer."""
    if better == worse or attempt(room, better).entry.key != attempt(room, worse).entry.key:
        raise ClassError("Only two different takes of the same word can be compared.")
    fields = {"better": better, "worse": worse, "rater": rater}
    log.write(room, log.Change(Kind.COMPARISON, id_for(rater, *sorted((better, worse))), fields))


def comparisons(room: ClassFile) -> list[Comparison]:
    return [msgspec.convert(fields, Comparison) for fields in room.things(Kind.COMPARISON).values()]


def pair_queue(room: ClassFile, *, rater: str = TEACHER, limit: int = 50) -> list[tuple[Attempt, Attempt]]:
    """Pairs of takes of one word, led by those that the ranker is least sure of."""
    from tutor.engine.calibration.queueing import pairs_to_compare

    calibration = current_calibration(room)
    done = {take for one in comparisons(room) if one.rater == rater for take in (one.better, one.worse)}
    texts = {one: key for one, _, key in _latest(room) if one not in done}
    packed = judgeable_evidence(room, texts, calibration)
    ids = list(packed)
    pairs = pairs_to_compare(list(packed.values()), [texts[one] for one in ids], calibration, limit)
    found = [attempts_by_id(room, [ids[first], ids[second]]) for first, second in pairs]
    return [(pair[0], pair[1]) for pair in found if len(pair) == 2]


def rater_agreement(room: ClassFile) -> "RaterAgreement":
    """By word and by speaker, on the takes that several people ranked."""
    from tutor.engine.calibration import agreement

    with room.reading():
        speakers, ratings = {take: pupil for take, _, pupil in attempt_rows.ranked_by_raters(room)}, all_ratings(room)
    return agreement.rater_agreement(
        agreement.Rating(take, rater, rating.rank, speakers[take])
        for take, by_rater in ratings.items()
        for rater, rating in by_rater.items()
        if rating.rank
    )


def _latest(room: ClassFile) -> list[tuple[str, str, str]]:
    """Each pupil's share of the pool, so that one big bundle cannot crowd the others out."""
    pupils = room.things(Kind.PUPIL)
    return [row for pupil in pupils for row in attempt_rows.latest_recorded(room, pupil, max(10, _POOL // len(pupils)))]
