"""speechocean762 as rated takes: its sentences, and its words cut out and scored alone from their spelling."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from tutor.audio.clip import SPEECH_RATE, Clip
from tutor.audio.decoding import read_clip
from tutor.engine.assessment import Assessment, Status
from tutor.engine.batch import ScorerChoice, map_rows, score_row
from tutor.engine.lists import ListRow
from tutor.errors import TutorError
from tutor.tables import read_table
from tutor.training.corpora import Utterance, panel_rank, sentence_rank
from tutor.training.cutting import cut_word
from tutor.training.evaluation.samples import Progress, Take, unreported
from tutor.units import Seconds

if TYPE_CHECKING:
    from tutor.engine.scorer import Scorer

FEWEST_PHONES = 3

Span: TypeAlias = tuple[Seconds, Seconds]


@dataclass(frozen=True, slots=True)
class _Reading(ListRow):
    words: tuple[tuple[int, str, Span | None], ...] = ()
    """Those to score alone: the place in the sentence, the text, and where it lies if that is known."""
    whole: bool = True


def word_spans(root: Path) -> dict[tuple[str, int], Span]:
    """By utterance and place, from `resource/word-spans.csv` (utt, word, start, end) if the corpus has one."""
    path = root / "resource" / "word-spans.csv"
    rows = (
        [record.values for record in read_table(path).records("utt", "word", "start", "end")] if path.exists() else []
    )
    return {(row["utt"], int(row["word"])): (float(row["start"]), float(row["end"])) for row in rows}


def word_clip(sentence: Clip, span: Span) -> Clip:
    return Clip(cut_word(sentence.resampled(SPEECH_RATE).samples, *span), SPEECH_RATE)


def score_utterances(
    root: Path,
    utterances: Sequence[Utterance],
    choice: ScorerChoice,
    *,
    words: bool = True,
    sentences: bool = True,
    jobs: int | None = None,
    progress: Progress = unreported,
) -> Iterator[Take]:
    """Sentences are judged on the corpus's phones. Words of three phones or more are cut at `word_spans`, or else
    where the model itself aligns them; their names are the utterance's and their place in it."""
    spans = word_spans(root) if words else {}
    readings = [
        _Reading(
            line,
            utterance.audio.parent,
            utterance.audio.name,
            utterance.text,
            utterance.phones,
            words=tuple(
                (place, word.text, spans.get((utterance.id, place)))
                for place, word in enumerate(utterance.words)
                if words and len(word.phones) >= FEWEST_PHONES
            ),
            whole=sentences,
        )
        for line, utterance in enumerate(utterances, 1)
    ]
    results = progress(map_rows(_score_reading, readings, choice, jobs), len(readings))
    for (whole, alone), utterance, reading in zip(results, utterances, readings, strict=True):
        for (place, text, _), result in zip(reading.words, alone, strict=True):
            yield _take(f"{utterance.id}-{place}", text, utterance, utterance.words[place].ratings, result)
        if whole and sentences and len(utterance.words) > 1:
            yield _take(utterance.id, utterance.text, utterance, utterance.ratings["total"], whole)


def _take(name: str, text: str, utterance: Utterance, ratings: Sequence[float], result: Assessment) -> Take:
    sentence = name == utterance.id
    grade = sentence_rank if sentence else panel_rank
    experts = {f"expert {number}": grade(rating) for number, rating in enumerate(ratings, 1)}
    fault = None if result.evidence else result.status.value
    truth = grade(float(np.mean(ratings)))
    return Take(name, text, utterance.speaker, truth, experts, sentence, utterance.age, result.evidence, fault=fault)


def _score_reading(scorer: "Scorer", reading: ListRow) -> tuple[Assessment | None, list[Assessment]]:
    assert isinstance(reading, _Reading)
    whole = score_row(scorer, reading) if reading.whole or any(span is None for *_, span in reading.words) else None
    if not reading.words:
        return whole, []
    try:
        clip = read_clip(reading.path)
    except TutorError as error:
        return whole, [Assessment(text, Status.UNREADABLE, str(error)) for _, text, _ in reading.words]
    alone = []
    for place, text, span in reading.words:
        if span is None and whole and whole.words:
            span = whole.words[place].start, whole.words[place].end
        cut = word_clip(clip, span) if span and span[1] > span[0] else None
        alone.append(scorer.score(cut, text) if cut else Assessment(text, Status.NO_SPEECH))
    return whole, alone
