"""A batch as the rater meets it: each trial aligned with what the listener heard, beside the answers wanted."""

from collections.abc import Sequence

import numpy as np

from tutor.engine.alignment import Alignment, Stray, align
from tutor.engine.neural.listener import FRAMES_EACH, Posteriors
from tutor.engine.neural.rater import Arrays, OfUtterance, OfWord, groups_of, rater_inputs
from tutor.training.neural.aligning import COSTS
from tutor.training.neural.batches import Batch
from tutor.training.neural.takes import SPLICED
from tutor.training.neural.trials import UNKNOWN, Trial, no_targets
from tutor.units import FloatArray, IntArray

TARGETS = ("phones", "words", "utterances", "weights")
"""The arrays of `examples` that are not the rater's inputs."""


def examples(batch: Batch, log_posteriors: FloatArray) -> Arrays:
    """`log_posteriors` are those of all the batch's clips, end to end."""
    parts, start = [], 0
    lengths = [group.shape[1] // FRAMES_EACH for group in batch.groups for _ in group]
    for length, asked in zip(lengths, batch.trials, strict=True):
        posteriors = Posteriors.of(log_posteriors[start : start + length], COSTS)
        for trial in asked:
            words = [[variant.phones for variant in word] for word in trial.words]
            if alignment := align(posteriors.search, words):
                owners = batch.labels[start : start + length, 1]
                parts.append(rater_inputs(posteriors, words, alignment) | _targets(trial, alignment, owners))
                parts[-1]["row_frames"] += start
        start += length
    return {name: np.concatenate([part[name] for part in parts]) for name in _renumbered(parts)[0]}


def _targets(trial: Trial, alignment: Alignment, owners: IntArray) -> Arrays:
    groups = []
    for index, place in groups_of(alignment):
        if isinstance(place, Stray):
            groups.append(no_targets(1))
            unprompted = np.isin(owners[place.start : place.end], (SPLICED, *trial.unprompted))
            real = unprompted.mean() > 0.4 or unprompted.sum() > 6
            groups[-1][1][OfWord.STRAY] = 1 if real else 0 if trial.clean and not unprompted.any() else UNKNOWN
        else:
            variant = trial.words[index][place.variant]
            groups.append((variant.phone_targets, variant.word_targets))
    return {
        "phones": np.concatenate([phones for phones, _ in groups]),
        "words": np.array([word for _, word in groups]),
        "utterances": np.array([[*(trial.sentence_targets or (UNKNOWN,) * OfUtterance.SPEECH), trial.speech]]),
        "weights": np.array([[trial.rating_weight, trial.caution, trial.native]]),
    }


def _renumbered(parts: Sequence[Arrays]) -> Sequence[Arrays]:
    """Each utterance's indices moved past those before it."""
    widest = max(each["group_rows"].shape[1] for each in parts)
    rows = groups = 0
    for number, each in enumerate(parts):
        slots = each["group_rows"]
        each["group_rows"] = slots[:, np.minimum(np.arange(widest), slots.shape[1] - 1)] + rows
        each["utterance_rows"] = each["utterance_rows"] + rows
        each["row_groups"] = each["row_groups"] + groups
        each["row_utterances"] = each["row_utterances"] + number
        rows, groups = rows + len(each["row_groups"]), groups + len(slots)
    return parts
