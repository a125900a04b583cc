"""Why a take got no rank, in the learner's language."""

from tutor.engine.assessment import Assessment, Status
from tutor.ui.translation import tr


def retry_reason(assessment: Assessment, *, silent: bool) -> str:
    """`silent` is digital silence, which no live microphone gives, but macOS does when permission is refused."""
    if silent:
        return tr("The microphone gives no sound. It may be muted, or not allowed in the computer's privacy settings.")
    return {
        Status.NO_SPEECH: tr("I didn't hear you clearly. Come a little closer and say it again."),
        Status.TOO_NOISY: tr("It's too noisy here. Come closer to the microphone and say it again."),
        Status.DISTORTED: tr("That was too loud. Move back a little and say it again."),
        Status.CUT_OFF: tr("Part of it was cut off. Press first, then say it all."),
    }.get(assessment.status, assessment.message or "")


def file_reason(assessment: Assessment) -> str:
    """For an opened recording, with no word of the microphone."""
    return {
        Status.NO_SPEECH: tr("There is no clear speech in this recording."),
        Status.TOO_NOISY: tr("This recording is too noisy."),
        Status.DISTORTED: tr("This recording is too loud."),
        Status.CUT_OFF: tr("Part of the speech in this recording is cut off."),
    }.get(assessment.status, assessment.message or "")
