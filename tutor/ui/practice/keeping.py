"""Saving a take and sending it on to the teacher."""

from collections.abc import Callable

from tutor.classroom.records import Assignment, Attempt, Entry
from tutor.classroom.teaching.attempts import dispute, save_attempt
from tutor.ui.practice.cues import Take
from tutor.ui.profile import Profile
from tutor.ui.translation import tr


def keep_take(
    profile: Profile, entry: Entry, take: Take, assignment: Assignment | None, kept: Callable[[Attempt], object]
) -> None:
    """A take that cannot be saved stays in memory behind a button that tries again."""
    session, work = profile.session, assignment.id if assignment else None

    def saved(attempt: Attempt) -> None:
        _hand_in(profile)
        kept(attempt)

    def lost(reason: str) -> None:
        again = (tr("Save again"), lambda: keep_take(profile, entry, take, assignment, kept))
        session.notify(tr("This try was not saved. {reason}", reason=reason), "wrong", again)

    profile.run(
        lambda room, pupil: save_attempt(room, pupil, entry, take.assessment, take.clip, work),
        saved,
        owner=session,
        failed=lost,
    )


def ask_teacher(profile: Profile, attempt: Attempt) -> None:
    profile.run(
        lambda room, pupil: dispute(room, pupil, attempt.id), lambda _: _hand_in(profile), owner=profile.session
    )


def _hand_in(profile: Profile) -> None:
    if profile.has_teacher:
        profile.session.courier.hand_in()
