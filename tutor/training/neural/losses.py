"""One step's losses: listen to every clip, align each of its trials, and rate them all together."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from tutor.engine.alignment import Alignment
from tutor.engine.neural.inputs import FRAMES_EACH, LOG_FLOOR, SILENCE, Arrays, Posteriors, graph_of, rater_inputs
from tutor.training.corpora import SENTENCE_ASPECTS
from tutor.training.neural.batches import SOME_PHONE, Batch
from tutor.training.neural.networks import Networks
from tutor.training.neural.trials import ADDED_AFTER, ADDED_BEFORE, HEARD, RATING, STRESSED, UNKNOWN, WRONG, Trial

WEIGHTS = {
    "frames": 0.6,
    "phone rating": 16.0,
    "word rating": 16.0,
    "sentence rating": 8.0,
    "phone wrong": 2.5,
    "word wrong": 0.8,
    "added": 4.0,
    "heard": 0.15,
    "stress": 0.25,
}


def step_losses(networks: Networks, batch: Batch, device: torch.device) -> dict[str, Tensor]:
    log_posteriors, embedding = networks.listener(*(torch.from_numpy(group).to(device) for group in batch.groups))
    floored = log_posteriors.detach().clamp(min=LOG_FLOOR).cpu().numpy()
    lengths = [group.shape[1] // FRAMES_EACH for group in batch.groups for _ in group]
    inputs, targets, start = [], [], 0
    for length, asked in zip(lengths, batch.trials, strict=True):
        posteriors = Posteriors(floored[start : start + length])
        for trial in asked:
            graph = graph_of([[variant.phones for variant in word] for word in trial.words])
            if alignment := graph.align(posteriors.logs):
                inputs.append(rater_inputs(posteriors, alignment))
                inputs[-1]["phone_frames"] += start
                targets.append(_targets(trial, alignment))
        start += length
    given, wanted = (
        {name: torch.from_numpy(values).to(device) for name, values in _end_to_end(part).items()}
        for part in (_renumbered(inputs), targets)
    )
    rated = networks.rater(embedding, **given)
    phones, words = wanted["phones"].float(), wanted["words"].float()
    utterance_weights = wanted["weights"].float()
    by_phone = utterance_weights[given["phone_utterances"]]
    (phone_weights, phone_caution), (word_weights, word_caution) = by_phone.T, by_phone[given["word_phones"][:, 0]].T
    swapped = ~phones[:, HEARD].isnan()
    others = rated.heard.scatter(1, given["phone_classes"][:, None], -30.0)
    classes = torch.from_numpy(batch.frame_classes).to(device)
    added = [ADDED_BEFORE, ADDED_AFTER]
    return {
        "frames": _frames(log_posteriors, classes),
        "phone rating": _squared(rated.phones[:, RATING], phones[:, RATING], phone_weights),
        "word rating": _squared(rated.words[:, 0], words[:, 0], word_weights),
        "sentence rating": _squared(rated.utterances, wanted["sentences"].float(), utterance_weights[:, :1]),
        "phone wrong": _binary(rated.phones[:, WRONG], phones[:, WRONG], phone_caution),
        "word wrong": _binary(rated.words[:, 1], words[:, 1], word_caution),
        "added": _binary(rated.phones[:, added], phones[:, added], phone_caution[:, None]),
        "heard": functional.cross_entropy(others[swapped], phones[swapped, HEARD].long()),
        "stress": _stress(rated.phones[:, STRESSED], phones[:, STRESSED], given["phone_words"]),
    }


def _targets(trial: Trial, alignment: Alignment) -> Arrays:
    heard = [word[found.variant] for word, found in zip(trial.words, alignment.words, strict=True)]
    return {
        "phones": np.concatenate([variant.phone_targets for variant in heard]),
        "words": np.array([variant.word_targets for variant in heard]),
        "sentences": np.array([trial.sentence_targets or (UNKNOWN,) * len(SENTENCE_ASPECTS)]),
        "weights": np.array([[trial.rating_weight, trial.caution]]),
    }


def _renumbered(inputs: Sequence[Arrays]) -> Sequence[Arrays]:
    """Each utterance's indices moved past those before it."""
    widest = max(each["word_phones"].shape[1] for each in inputs)
    phones = words = 0
    for number, each in enumerate(inputs):
        slots = each["word_phones"]
        each["word_phones"] = slots[:, np.minimum(np.arange(widest), slots.shape[1] - 1)] + phones
        each["utterance_phones"] += phones
        each["phone_words"] += words
        each["phone_utterances"] += number
        phones, words = phones + len(each["phone_words"]), words + len(slots)
    return inputs


def _end_to_end(parts: Sequence[Arrays]) -> Arrays:
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def _frames(log_posteriors: Tensor, classes: Tensor) -> Tensor:
    known = functional.nll_loss(log_posteriors, classes, ignore_index=SOME_PHONE, reduction="sum")
    return (known - log_posteriors[classes == SOME_PHONE, :SILENCE].logsumexp(dim=1).sum()) / len(classes)


def _squared(found: Tensor, wanted: Tensor, weights: Tensor) -> Tensor:
    weights = weights * ~wanted.isnan()
    return (weights * (found - wanted.nan_to_num()) ** 2).sum() / weights.sum()


def _binary(logits: Tensor, wanted: Tensor, weights: Tensor) -> Tensor:
    known = ~wanted.isnan()
    return functional.binary_cross_entropy_with_logits(logits[known], wanted[known], weights.expand_as(known)[known])


def _stress(logits: Tensor, wanted: Tensor, words: Tensor) -> Tensor:
    """Cross-entropy over each word's vowels."""
    vowels, stressed = ~wanted.isnan(), wanted == 1
    totals = logits.new_zeros(int(words[-1]) + 1).index_add(0, words[vowels], logits[vowels].exp())
    return (totals[words[stressed]].log() - logits[stressed]).sum() / stressed.sum().clamp(min=1)
