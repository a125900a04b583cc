"""Which letters of a prompt, and which symbols of its IPA, a result colours."""

from collections.abc import Iterable, Sequence

from tutor.engine.assessment import Verdict, WordAssessment
from tutor.language.display import ShownWord
from tutor.ui.theme import verdict_of_rank
from tutor.ui.widgets.marked_text import Mark


def locate(parts: Iterable[str], text: str) -> list[range]:
    """Where each part lies in the text, reading on from the one before; empty for a part that is not there."""
    found, position = [], 0
    for part in parts:
        start = text.find(part, position)
        position = position if start < 0 else start + len(part)
        found.append(range(position if start < 0 else start, position))
    return found


def letter_marks(
    text: str, shown: Sequence[ShownWord], words: Sequence[WordAssessment], opened: int | None
) -> list[Mark]:
    """The open word sound by sound, and every other as a whole. A guessed word in a sentence is never blamed."""
    marks = []
    for index, (place, word) in enumerate(zip(locate((one.text for one in shown), text), words, strict=True)):
        if index == opened:
            starts = [(place.start + phone.letters.start, len(phone.letters)) for phone in shown[index].phones]
            marks += _sound_marks(place, [range(start, start + count) for start, count in starts], word)
        elif not word.guessed:
            marks.append(Mark(place, verdict_of_rank(word.rank)))
    return marks


def symbol_marks(ipa: str, shown: ShownWord, word: WordAssessment) -> list[Mark]:
    return _sound_marks(range(0), locate((phone.ipa for phone in shown.phones), ipa), word)


def _sound_marks(whole: range, places: Sequence[range], word: WordAssessment) -> list[Mark]:
    slips = [
        Mark(place, phone.verdict)
        for place, phone in zip(places, word.phones, strict=True)
        if phone.verdict is not Verdict.GOOD
    ]
    passed = verdict_of_rank(word.rank) is Verdict.GOOD
    # Two sounds can share a letter, as in "box": the worse is painted last.
    return [Mark(whole, Verdict.GOOD)] * passed + sorted(slips, key=lambda mark: mark.verdict is not Verdict.CLOSE)
