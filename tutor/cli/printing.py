"""An assessment as `tutor score` prints it."""

import json
from collections.abc import Iterator

import click

from tutor.engine.assessment import Assessment, Finding, FindingKind, PhoneAssessment, Verdict, WordAssessment
from tutor.engine.pacing import describe_reading
from tutor.language.phones import to_ipa

RANK_MEANINGS = {
    5: "like a native speaker",
    4: "right, with an accent",
    3: "one sound is wrong",
    2: "several sounds are wrong, or it is another word",
    1: "not recognisable",
}
SUMMARY_COLUMNS = ("audio", "text", "status", "rank", "score", "notes")

Summary = tuple[str, str, str, int | None, float | None, str]

_COLOURS = {Verdict.GOOD: "green", Verdict.CLOSE: "yellow", Verdict.WRONG: "red", Verdict.MISSING: "red"}
_BLAME = (Verdict.WRONG, Verdict.MISSING)
_STRAYS = {
    FindingKind.INSERTED: "speech inserted before",
    FindingKind.REPEATED: "repeated from",
    FindingKind.SELF_CORRECTED: "self-corrected from",
}


def json_line(audio: str, assessment: Assessment) -> str:
    # Escaped to ASCII, so that it reads the same in whatever encoding a script opens the pipe.
    return json.dumps({"audio": audio, **assessment.to_json()})


def summary(audio: str, assessment: Assessment) -> Summary:
    """A row under `SUMMARY_COLUMNS`."""
    named, notes = len(assessment.words) > 1, []
    for part in _in_order(assessment):
        if isinstance(part, Finding):
            notes.append(_stray_note(part, assessment))
            continue
        blamed = (_slip(phone) for phone in part.phones if phone.verdict in _BLAME and not _error(part))
        if slips := [*_error(part), *blamed, *_word_notes(part)]:
            notes.append((f"{part.text}: " if named else "") + ", ".join(slips))
    if reading := assessment.reading:
        notes.append(describe_reading(reading))
    score = None if assessment.score is None else round(assessment.score, 1)
    text = " ".join(assessment.text.split())
    return audio, text, assessment.status.value, assessment.rank, score, assessment.message or "; ".join(notes)


def phone_table(assessment: Assessment) -> Iterator[str]:
    """The lines for one scored recording."""
    sentence = len(assessment.words) > 1
    heading = f"{assessment.text}: rank {assessment.rank} of 5"
    if not sentence and assessment.rank:
        heading += f", {RANK_MEANINGS[assessment.rank]}"
    yield click.style(heading, bold=True)
    scores = {"score": assessment.score, "fluency": assessment.fluency, "prosody": assessment.prosody}
    yield ", ".join(f"{name} {value:.0f}" for name, value in scores.items() if value is not None)
    if reading := assessment.reading:
        yield describe_reading(reading)
    yield ""
    yield click.style("  phone  ipa   start    end  score  verdict", dim=True)
    for part in _in_order(assessment):
        if isinstance(part, Finding):
            yield click.style(f"{_stray_note(part, assessment)}, {part.start:.2f} to {part.end:.2f}", fg="cyan")
            continue
        if sentence:
            yield click.style(", ".join([f"{part.text}: rank {part.rank}", *_error(part)]), bold=True)
        for phone in part.phones:
            verdict = click.style(phone.verdict.value, fg=_COLOURS[phone.verdict])
            heard = f", heard {phone.heard} /{to_ipa(phone.heard)}/" if phone.heard else ""
            times = f"{phone.start:6.2f} {phone.end:6.2f}"
            yield f"  {phone.phone:6} {phone.ipa:4} {times} {phone.score:6.0f}  {verdict}{heard}"
        yield from (f"  Note: {note}." for note in (*([] if sentence else _error(part)), *_word_notes(part)))


def _in_order(assessment: Assessment) -> Iterator[WordAssessment | Finding]:
    """The words, and between them the findings that are speech beside the prompt."""
    strays = {finding.word: finding for finding in assessment.findings if finding.kind in _STRAYS}
    for index, word in enumerate(assessment.words):
        yield from (strays[index], word) if index in strays else (word,)
    if None in strays:
        yield strays[None]


def _stray_note(finding: Finding, assessment: Assessment) -> str:
    if finding.word is None:
        return "speech inserted at the end"
    return f'{_STRAYS[finding.kind]} "{assessment.words[finding.word].text}"'


def _error(word: WordAssessment) -> list[str]:
    return ["omitted"] if word.omitted else ["replaced by another word"] if word.replaced else []


def _slip(phone: PhoneAssessment) -> str:
    return f"{phone.phone} heard as {phone.heard}" if phone.heard else f"{phone.phone} {phone.verdict}"


def _word_notes(word: WordAssessment) -> Iterator[str]:
    if word.heard_word:
        yield f'sounded like "{word.heard_word}"'
    for extra in word.extra_sounds:
        place = f"before {word.phones[extra.before].phone}" if extra.before < len(word.phones) else "at the end"
        yield f"{extra.phone or 'a sound'} added {place}"
    if word.stress_ok is False:
        yield "stress on the wrong syllable"
    if word.guessed:
        yield "pronunciation guessed from the spelling"
