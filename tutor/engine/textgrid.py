"""An assessment as a Praat TextGrid, in Praat's long text format."""

from collections.abc import Iterable
from itertools import groupby

from tutor.engine.assessment import Assessment, PhoneAssessment
from tutor.units import Seconds

_Span = tuple[Seconds, Seconds, str]


def to_textgrid(assessment: Assessment, duration: Seconds) -> str:
    """The interval tiers `words`, `ranks`, `phones` and `verdicts`, and the point tier `notes`.

    Praat allows no empty interval, so a phone that took no time is a note, as is an added sound.
    """
    words = assessment.words
    phones = [phone for word in words for phone in word.phones]
    intervals = {
        "words": [(word.start, word.end, word.text) for word in words],
        "ranks": [(word.start, word.end, str(word.rank)) for word in words],
        "phones": [(phone.start, phone.end, phone.phone) for phone in phones],
        "verdicts": [(phone.start, phone.end, _verdict(phone)) for phone in phones],
    }
    notes = [(phone.start, f"{phone.phone} {_verdict(phone)}") for phone in phones if phone.end <= phone.start]
    notes += [
        ((extra.start + extra.end) / 2, f"{extra.phone or 'sound'} added")
        for word in words
        for extra in word.extra_sounds
    ]
    extent = ["xmin = 0", f"xmax = {duration!r}"]
    lines = ['File type = "ooTextFile"', 'Object class = "TextGrid"', "", *extent, "tiers? <exists>"]
    lines += [f"size = {len(intervals) + 1}", "item []:"]
    for number, (name, spans) in enumerate(intervals.items(), 1):
        tiled = _tiled(spans, duration)
        lines += [f"item [{number}]:", 'class = "IntervalTier"', f'name = "{name}"', *extent]
        lines.append(f"intervals: size = {len(tiled)}")
        for index, (start, end, text) in enumerate(tiled, 1):
            lines += [f"intervals [{index}]:", f"xmin = {start}", f"xmax = {end}", f"text = {_quoted(text)}"]
    notes.sort(key=lambda note: note[0])
    points = [(time, ", ".join(text for _, text in same)) for time, same in groupby(notes, key=lambda note: note[0])]
    lines += [f"item [{len(intervals) + 1}]:", 'class = "TextTier"', 'name = "notes"', *extent]
    lines.append(f"points: size = {len(points)}")
    for index, (time, text) in enumerate(points, 1):
        lines += [f"points [{index}]:", f"number = {min(time, duration)}", f"mark = {_quoted(text)}"]
    return " \n".join(lines) + " \n"  # Praat ends each line with a space, and some readers rely on it


def _verdict(phone: PhoneAssessment) -> str:
    return f"{phone.verdict}, heard {phone.heard}" if phone.heard else str(phone.verdict)


def _tiled(spans: Iterable[_Span], duration: Seconds) -> list[_Span]:
    """Praat's intervals cover the whole recording, with neither gap nor overlap."""
    tiled: list[_Span] = []
    reached = 0.0
    for start, end, text in spans:
        start, end = max(start, reached), min(end, duration)
        if start < end:
            tiled += [(reached, start, ""), (start, end, text)]
            reached = end
    return [span for span in (*tiled, (reached, duration, "")) if span[0] < span[1]]


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
