"""From what the user names to a study: the corpus or list, the model, the other engine and the native speakers."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path, PureWindowsPath

from tutor.engine.batch import ScorerChoice
from tutor.engine.lists import ListRow, read_list
from tutor.engine.models import model_folder, read_description
from tutor.errors import TutorError
from tutor.training.corpora import SENTENCE_RANK_EDGES, Utterance, read_librispeech, read_speechocean
from tutor.training.evaluation.rated_lists import Scoring, read_rated
from tutor.training.evaluation.samples import Take
from tutor.training.evaluation.speechocean import score_utterances
from tutor.training.evaluation.study import Scored, Study, run_study

_NATIVE_SENTENCES = 100
_LONGEST_NATIVE_SENTENCE = 15  # words; learners' sentences are short

SPEECHOCEAN_NOTE = (
    "speechocean762 (Zhang et al. 2021, CC BY 4.0), test speakers that the model never trained on. Words of three "
    "phones or more are cut out and scored alone from their spelling; their rank is the experts' mean cut at 4, 6, 8 "
    "and 9.5. "
    f"A sentence's grade is their mean total cut at {', '.join(f'{edge:g}' for edge in SENTENCE_RANK_EDGES)}. The "
    "corpus's releases differ in their sentence scores."
)


def folder_of(choice: ScorerChoice) -> Path:
    return choice.model or model_folder(choice.engine)


def untrained(utterances: Sequence[Utterance], *choices: ScorerChoice) -> list[Utterance]:
    trained = _trained_speakers(*choices)
    return [utterance for utterance in utterances if utterance.speaker not in trained]


def native_rows(natives: Path) -> list[ListRow]:
    """A list, or a spread of short sentences from a folder of LibriSpeech."""
    if not natives.is_dir():
        return read_list(natives)
    short = [
        utterance for utterance in read_librispeech(natives) if 1 < len(utterance.words) <= _LONGEST_NATIVE_SENTENCE
    ]
    spread = short[:: max(1, len(short) // _NATIVE_SENTENCES)][:_NATIVE_SENTENCES]
    return [ListRow(line, said.audio.parent, said.audio.name, said.text) for line, said in enumerate(spread, 1)]


def study_speechocean(root: Path, scoring: Scoring, *, natives: Path | None, speakers: int | None, seed: int) -> Study:
    """`speakers` keeps only so many, evenly spread. `natives` defaults to a LibriSpeech beside the corpus."""
    if natives is None and (beside := root.absolute().parent / "LibriSpeech").is_dir():
        natives = beside
    scorings = _scorings(scoring, natives)
    utterances = untrained(read_speechocean(root, "test"), *(each.choice for each in scorings))
    names = [name for _, name in sorted({(utterance.age or 0, utterance.speaker) for utterance in utterances})]
    count = min(speakers or len(names), len(names))
    kept = {names[index * len(names) // count] for index in range(count)}
    utterances = [utterance for utterance in utterances if utterance.speaker in kept]
    rows = native_rows(natives) if natives else []
    views = []
    for each in scorings:
        takes = score_utterances(
            root, utterances, each.choice, words=each is scoring, jobs=each.jobs, progress=each.progress
        )
        views.append(Scored(_name(each.choice), list(takes), each.evidence(rows)))
    return run_study(views[0], other=next(iter(views[1:]), None), seed=seed, notes=[SPEECHOCEAN_NOTE])


def study_list(path: Path, scoring: Scoring | None, *, scores: Sequence[str], natives: Path | None, seed: int) -> Study:
    """Without `scoring`, only the ready-made `scores` are studied and no recording is opened."""
    listed = read_rated(path, scores=scores, audio=scoring is not None)
    notes = [f"The rated list {path.name}. Where several people rated a take, its rank is their rounded mean."]
    notes += [f"Rows left out for having no rank: {listed.unrated:,}."] if listed.unrated else []
    if scoring is None:
        return run_study(Scored(", ".join(scores), listed.takes), seed=seed, notes=notes)

    trained = _trained_speakers(scoring.choice)
    kept = [index for index, take in enumerate(listed.takes) if not _heard_in_training(take, trained, scoring.choice)]
    if not kept:
        raise TutorError(f"The model was trained on every speaker in {path.name}. Evaluate it on other speakers.")
    if len(kept) < len(listed.takes):
        notes.append(
            f"Takes left out for being by speakers that the model trained on: {len(listed.takes) - len(kept):,}."
        )
        listed = replace(listed, takes=[listed.takes[i] for i in kept], rows=[listed.rows[i] for i in kept])
    rows = native_rows(natives) if natives else []
    views = [
        Scored(_name(each.choice), each.takes(listed), each.evidence(rows)) for each in _scorings(scoring, natives)
    ]
    return run_study(views[0], other=next(iter(views[1:]), None), seed=seed, notes=notes)


def _heard_in_training(take: Take, trained: Collection[str], choice: ScorerChoice) -> bool:
    """A list's speaker 19 is not LibriSpeech's: for a shipped model, the file must be named as a corpus names it."""
    speaker = re.escape(take.speaker)
    named_so = re.fullmatch(rf"\d{speaker}\d{{4}}|{speaker}-\d+-\d+", PureWindowsPath(take.name).stem)
    return take.speaker in trained and bool(choice.model or named_so)


def _scorings(scoring: Scoring, natives: Path | None) -> list[Scoring]:
    """Given natives, the other shipped engine joins a shipped one. A user's own model may be of another language."""
    if natives is None or scoring.choice.model:
        return [scoring]
    others = [
        Scoring(ScorerChoice(engine), scoring.jobs, scoring.progress)
        for engine in ("classic", "neural")
        if model_folder(engine) != folder_of(scoring.choice)
    ]
    return [scoring, *others]


def _name(choice: ScorerChoice) -> str:
    return str(read_description(folder_of(choice))["name"])


def _trained_speakers(*choices: ScorerChoice) -> set[str]:
    return {speaker for choice in choices for speaker in read_description(folder_of(choice))["trained_speakers"]}
