"""A judged take cut into the spans that a waveform shows."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutor.engine.assessment import Assessment, Finding, FindingKind, Verdict, WordAssessment
from tutor.language.phones import to_ipa
from tutor.ui.theme import verdict_of_rank
from tutor.ui.translation import tr
from tutor.ui.widgets.findings import finding_sentence, stray_name, verdict_of_finding
from tutor.ui.widgets.spans import Span


def phone_spans(word: WordAssessment) -> list[Span]:
    """With each added sound in its place."""
    phones = [Span(one.ipa, one.start, one.end, one.verdict, index=at) for at, one in enumerate(word.phones)]
    extras = []
    for extra in word.extra_sounds:
        label = to_ipa(extra.phone) if extra.phone else "?"
        span = Span(label, extra.start, extra.end, Verdict.WRONG, sign=FindingKind.INSERTED, about=extra)
        extras.append((extra.before, replace(span, remark=tr("An extra sound."))))
    return _interleaved(phones, extras)


def word_spans(assessment: Assessment, texts: Sequence[str] = ()) -> list[Span]:
    """With whatever else was said in its place. `texts` respell the words."""
    words, texts = assessment.words, texts or [word.text for word in assessment.words]
    spans = [
        Span(text, word.start, word.end, verdict_of_rank(word.rank), is_phone=False, index=at)
        for at, (text, word) in enumerate(zip(texts, words, strict=True))
    ]
    strays = []
    for finding in assessment.findings:
        span = _finding_span(finding, texts)
        if span.index is not None:
            spans[span.index] = span
        else:
            strays.append((len(words) if finding.word is None else finding.word, span))
    return _interleaved(spans, strays)


def take_spans(
    assessment: Assessment, opened: int | None = None, *, texts: Sequence[str] = (), by_sound: bool = False
) -> list[Span]:
    """A sentence's words, or the sounds of the `opened` word or of one said alone.

    A word left out or replaced stays whole unless `by_sound`, since its sounds are not the prompt's.
    """
    words, alone = word_spans(assessment, texts), len(assessment.words) == 1
    if opened is None and not alone:
        return words
    spans: list[Span] = []
    for span in words:
        if span.index == (opened or 0):
            whole = span.sign and not by_sound
            spans += [replace(span, index=None)] if whole else phone_spans(assessment.words[opened or 0])
        elif alone:
            spans.append(span)
    return spans


def unjudged(span: Span) -> Span:
    """With nothing of what the tutor thought."""
    label = "" if span.index is None else span.label
    return Span(label, span.start, span.end, is_phone=span.is_phone, index=span.index)


def _finding_span(finding: Finding, texts: Sequence[str]) -> Span:
    verdict = verdict_of_finding(finding.kind)
    index = finding.word if verdict else None
    label, remark = stray_name(finding.kind) if index is None else texts[index], finding_sentence(finding, texts)
    return Span(label, finding.start, finding.end, verdict, False, index, finding.kind, finding, remark)


def _interleaved(spans: Sequence[Span], added: Iterable[tuple[int, Span]]) -> list[Span]:
    """Each of `added` comes before the span at its index."""
    return [span for _, span in sorted([*added, *enumerate(spans)], key=lambda placed: placed[0])]
