"""A second look at speech that the prompt lacks: it may be words read twice, or be said in place of others."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate, groupby, takewhile

import numpy as np

from tutor.engine.alignment.records import AlignedWord, Alignment, Edit, Stray, Words
from tutor.engine.alignment.search import Search

_MOST_WORDS_AGAIN = 40  # bounds the work; a longer repeat counts as other speech


def align(search: Search, words: Words) -> Alignment | None:
    """The prompt's last reading; None when the frames are too few.

    The search only goes forward, so it crosses from a first reading to a second at whichever word suits it. What it
    passes over is then the words after that place, followed by the words before it.
    """
    if (found := search.align(words)) is None or not found.strays:
        return found
    if len(words) == 1 and _lies_in_silence(search, found.words[0]):
        last = found.strays[max(found.strays)]
        return search.align(words, within=(last.start, last.end), whole=True) or found
    places, strays, waiting = list(found.words), {}, list(found.strays.items())
    while waiting:
        gap, stray = waiting.pop(0)
        ahead, behind, rest = _read_in(search, words, gap, stray)
        if not (ahead or behind):
            if instead := _said_instead(search, words, places[:gap], stray):
                places[gap - len(instead) : gap] = instead
            else:
                strays[gap] = stray
            continue
        first = gap - len(behind)
        earlier, later = [*places[first:gap], *ahead], [*behind, *places[gap : gap + len(ahead)]]
        assert search.costs is not None
        corrected = sum(place.score for place in earlier) < sum(place.score for place in later) - search.costs.edit
        passed = [strays.pop(index) for index in range(first, gap) if index in strays]
        start = min(stray.start, *(other.start for other in passed), *(place.start for place in earlier))
        end = behind[0].start if behind else stray.end
        end = start + int(np.flatnonzero(search.sounds[start:end] >= 0).max(initial=0)) + 1
        strays[first] = Stray(start, end, reread=True, corrected=corrected)
        places[first:gap] = behind
        waiting[:0] = [(gap, rest)] if behind and rest else []
    return replace(found, words=tuple(_in_order(places)), strays=dict(sorted(strays.items())))


def _lies_in_silence(search: Search, place: AlignedWord) -> bool:
    """That is how a word said alone, which cannot be skipped, makes way for speech that is nothing like it."""
    sounding = np.count_nonzero(search.sounds[place.start : place.end] >= 0)
    return bool(sounding < len(place.spans) * search.scores.phone_frames / 2)


def _read_in(
    search: Search, words: Words, gap: int, stray: Stray
) -> tuple[list[AlignedWord], list[AlignedWord], Stray | None]:
    """The words after the gap with which a stray begins, those before it with which it ends, and what is left over."""
    room = (stray.end - stray.start) // search.scores.phone_frames
    after, before = _fitting(words[gap:], room), _fitting(words[:gap][::-1], room)[::-1]
    found = search.spot([*after, *before], (stray.start, stray.end))
    if found is None:
        return [], [], None
    ahead, behind = _said_first(found.words[: len(after)]), _said_first(found.words[len(after) :][::-1])[::-1]
    likeness = _likeness(search, stray, [*ahead, *behind])
    # Whoever has only one word to say is likelier to try it again than to say another.
    if likeness < 0.5 or (likeness == 0.5 and len(words) > 1):
        return [], [], None
    return ahead, behind, found.strays.get(len(found.words))


def _said_instead(search: Search, words: Words, before: Sequence[AlignedWord], stray: Stray) -> Sequence[AlignedWord]:
    """The words skipped just before a stray, laid over it. Nothing if it is too short to stand for them."""
    skipped = words[: len(before)][len(before) - len([*takewhile(lambda place: place.skipped, before[::-1])]) :]
    phones = sum(len(variants[0]) for variants in skipped)
    if not 0 < phones * search.scores.phone_frames <= stray.end - stray.start:
        return ()
    found = search.align(skipped, within=(stray.start, stray.end), whole=True)
    return found.words if found else ()


def _fitting(words: Words, phones: int) -> Words:
    """The first word, and as many more as might be said in the time of that many phones."""
    lengths = accumulate(len(variants[0]) for variants in words[:_MOST_WORDS_AGAIN])
    return words[: max(1, sum(length <= phones for length in lengths))]


def _said_first(places: Iterable[AlignedWord]) -> list[AlignedWord]:
    return list(takewhile(lambda place: not place.skipped, places))


def _likeness(search: Search, stray: Stray, places: Sequence[AlignedWord]) -> float:
    """The share of their sounds that the words have in common with the unbroken speech in which they lie (Dice)."""
    sounds = search.sounds[stray.start : stray.end]
    bursts = np.cumsum(sounds < 0)
    touched = [burst for place in places for burst in bursts[place.start - stray.start : place.end - stray.start]]
    runs = groupby(np.where(np.isin(bursts, touched), sounds, -1).tolist())
    heard = sum(sound >= 0 and len(list(run)) >= search.scores.phone_frames for sound, run in runs)
    edits = [edit for place in places for edit in place.edits]
    return 2 * edits.count(Edit.NONE) / max(1, len(edits) + heard)


def _in_order(places: Iterable[AlignedWord]) -> Iterable[AlignedWord]:
    """With each skipped word at the end of the word before it, which may have moved."""
    end = 0
    for place in places:
        yield AlignedWord.left_out(len(place.spans), end) if place.skipped and place.start < end else place
        end = max(end, place.end)
