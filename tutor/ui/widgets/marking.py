"""Which letters of a prompt, and which symbols of its IPA, a result marks."""

from collections.abc import Iterable, Sequence

from tutor.engine.assessment import PASS_RANK, Assessment, FindingKind, Verdict, WordAssessment
from tutor.language.display import ShownWord
from tutor.ui.theme import verdict_of_rank
from tutor.ui.translation import tr
from tutor.ui.widgets.findings import finding_sentence, verdict_of_finding
from tutor.ui.widgets.marked_text import Mark


def locate(parts: Iterable[str], text: str) -> list[range]:
    """Where each part lies in the text, reading on from the one before; empty for a part that is not there."""
    found, position = [], 0
    for part in parts:
        start = text.find(part, position)
        position = position if start < 0 else start + len(part)
        found.append(range(position if start < 0 else start, position))
    return found


def is_excused(word: WordAssessment, assessment: Assessment) -> bool:
    """The guess at its pronunciation may be what is wrong, and its sentence does not fail by it."""
    return word.guessed and not (word.omitted or word.replaced) and (assessment.passed or word.rank >= PASS_RANK)


def letter_marks(text: str, shown: Sequence[ShownWord], assessment: Assessment, opened: int | None) -> list[Mark]:
    """The open word sound by sound, every other as a whole, and the findings."""
    marks, texts = [], [one.text for one in shown]
    for index, (place, word) in enumerate(zip(locate(texts, text), assessment.words, strict=True)):
        if word.omitted or word.replaced:
            continue
        if index == opened:
            starts = [(place.start + phone.letters.start, len(phone.letters)) for phone in shown[index].phones]
            marks += _sound_marks(place, [range(start, start + count) for start, count in starts], word)
        elif not is_excused(word, assessment):
            marks.append(Mark(place, verdict_of_rank(word.rank)))
    return marks + finding_marks(text, texts, assessment)


def finding_marks(text: str, texts: Sequence[str], assessment: Assessment) -> list[Mark]:
    """On the word that was left out or replaced, or at the place where more was said. `texts` are the words shown."""
    places, marks = locate(texts, text), []
    for finding in assessment.findings:
        place = range(len(text.rstrip()), 0) if finding.word is None else places[finding.word]
        verdict = verdict_of_finding(finding.kind)
        letters = place if verdict else range(place.start, place.start)
        marks.append(Mark(letters, verdict, finding.kind, finding, finding_sentence(finding, texts)))
    return marks


def symbol_marks(ipa: str, shown: ShownWord, word: WordAssessment) -> list[Mark]:
    if word.replaced:
        return []
    marks = _sound_marks(range(0), locate((phone.ipa for phone in shown.phones), ipa), word)
    return [mark for mark in marks if not mark.sign]


def _sound_marks(whole: range, places: Sequence[range], word: WordAssessment) -> list[Mark]:
    slips = [
        Mark(place, phone.verdict)
        for place, phone in zip(places, word.phones, strict=True)
        if phone.verdict is not Verdict.GOOD
    ]
    # Two sounds can share a letter, as in "box": the worse is painted last.
    slips.sort(key=lambda mark: mark.verdict is not Verdict.CLOSE)
    for extra in word.extra_sounds:
        at = places[extra.before].start if extra.before < len(places) else whole.stop
        slips.append(Mark(range(at, at), Verdict.WRONG, FindingKind.INSERTED, extra, tr("An extra sound.")))
    return [Mark(whole, Verdict.GOOD)] * (word.rank >= PASS_RANK) + slips
