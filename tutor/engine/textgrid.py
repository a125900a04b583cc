"""An assessment as a Praat TextGrid, in Praat's long text format."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

from tutor.engine.assessment import Assessment, PhoneAssessment
from tutor.engine.pacing import describe_reading
from tutor.units import Seconds

_Span = tuple[Seconds, Seconds, str]


def to_textgrid(assessment: Assessment, duration: Seconds) -> str:
    """Praat allows no empty interval, so a phone or a word that took no time is a point, as is an added sound.

    Scripts find a tier by its number, so a new one goes last.
    """
    words, findings, reading = assessment.words, assessment.findings, assessment.reading
    phones = [phone for word in words for phone in word.phones]
    notes = [(phone.start, f"{phone.phone} {_verdict(phone)}") for phone in phones if phone.end <= phone.start]
    notes += [
        ((extra.start + extra.end) / 2, f"{extra.phone or 'sound'} added")
        for word in words
        for extra in word.extra_sounds
    ]
    found = [(finding.start, finding.end, finding.kind.value) for finding in findings]
    said = [(word.start, word.end, word.text) for word in words]
    began = min((start for start, end, _ in said + found if start < end), default=0.0)
    read = [(began, round(began + reading.seconds, 3), describe_reading(reading))] if reading else []
    tiers = [
        _interval_tier("words", said, duration),
        _interval_tier("ranks", [(word.start, word.end, str(word.rank)) for word in words], duration),
        _interval_tier("phones", [(phone.start, phone.end, phone.phone) for phone in phones], duration),
        _interval_tier("verdicts", [(phone.start, phone.end, _verdict(phone)) for phone in phones], duration),
        _point_tier("notes", notes, duration),
        _interval_tier("findings", found, duration),
        _point_tier("omitted", [(word.start, word.text) for word in words if word.omitted], duration),
        _interval_tier("reading", read, duration),
    ]
    lines = ['File type = "ooTextFile"', 'Object class = "TextGrid"', "", *_extent(duration), "tiers? <exists>"]
    lines += [f"size = {len(tiers)}", "item []:"]
    for number, tier in enumerate(tiers, 1):
        lines += [f"item [{number}]:", *tier]
    return " \n".join(lines) + " \n"  # Praat ends each line with a space, and some readers rely on it


def _interval_tier(name: str, spans: Iterable[_Span], duration: Seconds) -> list[str]:
    tiled = _tiled(spans, duration)
    lines = ['class = "IntervalTier"', f'name = "{name}"', *_extent(duration), f"intervals: size = {len(tiled)}"]
    for index, (start, end, text) in enumerate(tiled, 1):
        lines += [f"intervals [{index}]:", f"xmin = {start}", f"xmax = {end}", f"text = {_quoted(text)}"]
    return lines


def _point_tier(name: str, notes: Iterable[tuple[Seconds, str]], duration: Seconds) -> list[str]:
    """Praat keeps one point for each time, so those at the same time are joined."""
    time_of = itemgetter(0)
    points = [(at, ", ".join(text for _, text in same)) for at, same in groupby(sorted(notes, key=time_of), time_of)]
    lines = ['class = "TextTier"', f'name = "{name}"', *_extent(duration), f"points: size = {len(points)}"]
    for index, (time, text) in enumerate(points, 1):
        lines += [f"points [{index}]:", f"number = {min(time, duration)}", f"mark = {_quoted(text)}"]
    return lines


def _extent(duration: Seconds) -> list[str]:
    return ["xmin = 0", f"xmax = {duration!r}"]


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
