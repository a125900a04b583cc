"""An assessment as `tutor score` prints it."""

import json
from collections.abc import Iterator

import click

from tutor.engine.assessment import Assessment, PhoneAssessment, Verdict, WordAssessment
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


def json_line(audio: str, assessment: Assessment) -> str:
    # Escaped to ASCII, so that it reads the same in whatever encoding a script opens the pipe.
    return json.dumps({"audio": audio, **assessment.to_json()})


def summary(audio: str, assessment: Assessment) -> Summary:
    """A row under `SUMMARY_COLUMNS`."""
    named = len(assessment.words) > 1
    notes = [
        (f"{word.text}: " if named else "") + ", ".join(slips)
        for word in assessment.words
        if (slips := [*(_slip(phone) for phone in word.phones if phone.verdict in _BLAME), *_word_notes(word)])
    ]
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
    yield ""
    yield click.style("  phone  ipa   start    end  score  verdict", dim=True)
    for word in assessment.words:
        if sentence:
            yield click.style(f"{word.text}: rank {word.rank}", bold=True)
        for phone in word.phones:
            verdict = click.style(phone.verdict.value, fg=_COLOURS[phone.verdict])
            heard = f", heard {phone.heard} /{to_ipa(phone.heard)}/" if phone.heard else ""
            times = f"{phone.start:6.2f} {phone.end:6.2f}"
            yield f"  {phone.phone:6} {phone.ipa:4} {times} {phone.score:6.0f}  {verdict}{heard}"
        yield from (f"  Note: {note}." for note in _word_notes(word))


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
