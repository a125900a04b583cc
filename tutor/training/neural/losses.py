"""How far the networks' answers to a batch are from those wanted."""

import torch
from torch import Tensor
from torch.nn import functional

from tutor.engine.neural.listener import SILENCE
from tutor.engine.neural.rater import Arrays, OfPhone, OfUtterance, OfWord
from tutor.training.neural.batches import MADE_UP_RATING
from tutor.training.neural.examples import TARGETS
from tutor.training.neural.networks import Examiner, Rater
from tutor.training.neural.takes import SOME_PHONE
from tutor.training.neural.trials import HEARD

WEIGHTS = {
    "frames": 0.6,
    "phone rating": 16.0,
    "word rating": 16.0,
    "sentence rating": 8.0,
    "phone wrong": 2.5,
    "foreign": 2.5,
    "added": 4.0,
    "heard": 0.15,
    "native ear": 0.5,
    "stress": 0.25,
    "word wrong": 0.8,
    "other word": 1.5,
    "unsaid": 0.5,
    "stray": 0.05,
    "speech": 0.5,
}


def _tensors(examples: Arrays, device: torch.device) -> dict[str, Tensor]:
    given = {name: torch.from_numpy(values).to(device) for name, values in examples.items()}
    return {name: values.float() if values.is_floating_point() else values.long() for name, values in given.items()}


def examiner_losses(examiner: Examiner, frames: Tensor, examples: Arrays) -> dict[str, Tensor]:
    """Made-up ratings count for still less here."""
    given = _tensors(examples, frames.device)
    phones, words, _, weights, _ = map(given.pop, (*TARGETS, "rhythm"))
    by_row = torch.where(weights[:, 0] > 2 * MADE_UP_RATING, weights[:, 0], weights[:, 0] / 4)[given["row_utterances"]]
    of_phones, of_words = examiner(frames, **given)
    return {
        "phone rating": _squared(of_phones[:, 0], phones[:, OfPhone.RATING], by_row),
        "word rating": _squared(of_words[:, 0], words[:, OfWord.RATING], by_row[given["group_rows"][:, 0]]),
    }


def rater_losses(rater: Rater, frames: Tensor, examples: Arrays) -> dict[str, Tensor]:
    given = _tensors(examples, frames.device)
    phones, words, utterances, weights = map(given.pop, TARGETS)
    rated, by_row = rater(frames, **given), weights[given["row_utterances"]]
    (phone_weights, phone_caution, native), (word_weights, word_caution, _) = (
        by_row.T,
        by_row[given["group_rows"][:, 0]].T,
    )
    swapped = ~phones[:, HEARD].isnan()
    others = rated.heard.scatter(1, given["row_classes"][:, None], -30.0)
    said = torch.where(swapped, phones[:, HEARD].nan_to_num().long(), given["row_classes"])
    known = native * ((phones[:, OfPhone.FOREIGN] == 0) | (swapped & (said != SILENCE)))
    added, aspects = [OfPhone.ADDED_BEFORE, OfPhone.ADDED_AFTER], slice(OfUtterance.SPEECH)

    def of_phones(column: OfPhone) -> tuple[Tensor, Tensor]:
        return rated.phones[:, column], phones[:, column]

    def of_words(column: OfWord) -> tuple[Tensor, Tensor]:
        return rated.words[:, column], words[:, column]

    return {
        "phone rating": _squared(*of_phones(OfPhone.RATING), phone_weights),
        "word rating": _squared(*of_words(OfWord.RATING), word_weights),
        "sentence rating": _squared(rated.utterances[:, aspects], utterances[:, aspects], weights[:, :1]),
        "phone wrong": _binary(*of_phones(OfPhone.WRONG), phone_caution),
        "foreign": _binary(*of_phones(OfPhone.FOREIGN), native),
        "added": _binary(rated.phones[:, added], phones[:, added], phone_caution[:, None]),
        "heard": functional.cross_entropy(others[swapped], phones[swapped, HEARD].long()),
        "native ear": (functional.nll_loss(rated.as_native, said, reduction="none") @ known) / known.sum().clamp(min=1),
        "stress": _stress(*of_phones(OfPhone.STRESSED), given["row_groups"]),
        "word wrong": _binary(*of_words(OfWord.WRONG), word_caution),
        "other word": _binary(*of_words(OfWord.OTHER), word_caution),
        "unsaid": _binary(*of_words(OfWord.UNSAID), word_caution),
        "stray": _binary(*of_words(OfWord.STRAY), word_caution),
        "speech": _binary(rated.utterances[:, OfUtterance.SPEECH], utterances[:, OfUtterance.SPEECH], weights[:, 1]),
    }


def frame_loss(log_posteriors: Tensor, classes: Tensor) -> Tensor:
    known = functional.nll_loss(log_posteriors, classes, ignore_index=SOME_PHONE, reduction="sum")
    return (known - log_posteriors[classes == SOME_PHONE, :SILENCE].logsumexp(dim=1).sum()) / len(classes)


def _squared(found: Tensor, wanted: Tensor, weights: Tensor) -> Tensor:
    weights = weights * ~wanted.isnan()
    return (weights * (found - wanted.nan_to_num()) ** 2).sum() / weights.sum().clamp(min=1e-3)


def _binary(logits: Tensor, wanted: Tensor, weights: Tensor) -> Tensor:
    known = ~wanted.isnan()
    losses = functional.binary_cross_entropy_with_logits(logits, wanted.nan_to_num(), weights * known, reduction="sum")
    return losses / known.sum().clamp(min=1)


def _stress(logits: Tensor, wanted: Tensor, words: Tensor) -> Tensor:
    """Cross-entropy over each word's vowels."""
    vowels, stressed = ~wanted.isnan(), wanted == 1
    totals = logits.new_zeros(int(words[-1]) + 1).index_add(0, words[vowels], logits[vowels].exp())
    return (totals[words[stressed]].log() - logits[stressed]).sum() / stressed.sum().clamp(min=1)
