"""The last step for either engine: fit its calibration on the speakers kept back, and write its folder."""

import hashlib
import json
import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from tutor.audio.clip import SPEECH_RATE, Clip
from tutor.engine.acoustic import AcousticModel
from tutor.engine.assessment import PASS_RANK
from tutor.engine.calibration import Calibration
from tutor.engine.calibration.judging import judge
from tutor.engine.calibration.takes import RatedTake, is_sentence
from tutor.engine.evidence import Evidence
from tutor.engine.listening import listen
from tutor.engine.models import CALIBRATION, DESCRIPTION, read_description
from tutor.language.prompt import read_prompt
from tutor.training.aligned import Recording
from tutor.training.corpora import panel_rank, sentence_rank
from tutor.training.material import Material, words_alone
from tutor.training.workspace import Workspace
from tutor.units import FloatArray

log = logging.getLogger(__name__)

RESAMPLES = 200
"""Draws of the speakers kept back, over which each rank boundary is averaged."""
_NATIVE_RECORDINGS = 60


@dataclass(frozen=True)
class Heard:
    """Recordings as users' would be heard: words alone and whole sentences, prompted by their spelling."""

    takes: Sequence[RatedTake]
    ratings: Sequence[float]
    """The experts' mean for each take, 0 to 10."""
    natives: Sequence[Evidence]


def hear_all(
    model: AcousticModel, recordings: Sequence[Recording], workspace: Workspace, *, sentences: bool = True
) -> Heard:
    takes, ratings, natives = [], [], []

    def hear(recording: Recording, samples: FloatArray, text: str, rating: float, rank: int) -> None:
        evidence = listen(model, Clip(samples, SPEECH_RATE), read_prompt(text.lower(), lexicon=model.lexicon))
        if isinstance(evidence, Evidence) and recording.is_native:
            natives.append(evidence)
        elif isinstance(evidence, Evidence):
            takes.append(RatedTake(evidence, rank, recording.utterance.speaker))
            ratings.append(rating)

    native = [recording for recording in recordings if recording.is_native and len(recording.words) > 1]
    chosen = [r for r in recordings if not r.is_native] + native[:: 1 + len(native) // _NATIVE_RECORDINGS]
    for recording, word, samples in words_alone(chosen, workspace):
        hear(recording, samples, word.source.text, word.source.rating, panel_rank(word.source.rating))
    for recording in chosen if sentences else ():
        total = recording.utterance.rating("total")
        hear(recording, workspace.samples(recording.samples), recording.utterance.text, total, sentence_rank(total))
    return Heard(takes, ratings, natives)


def finish(folder: Path, calibration: Calibration, heard: Heard, material: Material) -> None:
    calibration.save(folder / CALIBRATION)
    figures = _figures(heard, calibration)
    log.info("On the speakers kept back: %s", ", ".join(f"{name} {value}" for name, value in figures.items()))
    details = {"trained_speakers": material.trained_speakers, "held_out_figures": figures}
    write_description(folder, read_description(folder) | details)


def _figures(heard: Heard, calibration: Calibration) -> dict[str, float]:
    """How the model does on the speakers that its calibration was fitted on."""
    figures: dict[str, float] = {}
    for name, sentence in (("words", False), ("sentences", True)):
        rows = [
            (take.evidence.score, rating, judge(take.evidence, calibration, "").rank, take.rank)
            for take, rating in zip(heard.takes, heard.ratings, strict=True)
            if is_sentence(take.evidence) == sentence
        ]
        scores, ratings, ranks, wanted = np.array(rows, float).T
        figures[name] = len(rows)
        figures[f"{name}_score_correlation"] = round(float(np.corrcoef(scores, ratings)[0, 1]), 3)
        figures[f"{name}_rank_correlation"] = round(float(np.corrcoef(ranks, wanted)[0, 1]), 3)
        figures[f"{name}_rank_error"] = round(float(np.abs(ranks - wanted).mean()), 3)
        if not sentence:
            figures["perfect_words_failed"] = round(float((ranks[ratings == 10] < PASS_RANK).mean()), 3)
            figures["bad_words_passed"] = round(float((ranks[wanted <= 2] >= PASS_RANK).mean()), 3)
    return figures


def named(description: Mapping[str, Any], files: Iterable[Path]) -> dict[str, Any]:
    """With a name that changes with any weight or number, so that no calibration or attempt is taken for another's."""
    numbers = {key: value for key, value in description.items() if key != "name"}
    digest = hashlib.sha256(b"".join([json.dumps(numbers).encode(), *(path.read_bytes() for path in files)]))
    return {"name": f"{numbers['engine']}-{digest.hexdigest()[:8]}", **numbers}


def write_description(folder: Path, description: Mapping[str, Any]) -> None:
    lines = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in description.items())
    (folder / DESCRIPTION).write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
