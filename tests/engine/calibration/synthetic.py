"""Made-up evidence whose true quality is known."""

from functools import cache

import numpy as np

from tutor.engine.calibration import VerdictThresholds
from tutor.engine.calibration.fitting import RatedTake, fit_calibration
from tutor.engine.evidence import PAPER_FEATURES, Evidence, PhoneEvidence, WordEvidence

FEATURES = (*PAPER_FEATURES, "logPosterior")
RANK_EDGES = (-1.6, -1.0, -0.4, 0.3)


def features_at(quality, rng=None):
    noise = np.zeros(len(FEATURES)) if rng is None else rng.normal(0, (3, 2, 0.5, 1.5, 0.7, 0.5))
    return {name: float(quality + error) for name, error in zip(FEATURES, noise, strict=True)}


def phone(name="TH", *, score=95.0, wrong=0.01, **more):
    return PhoneEvidence(name, 0.1, 0.2, score, dict.fromkeys(PAPER_FEATURES, -1.5), wrong, **more)


def word(quality=3.0, *, phones=None, wrong=0.01, rng=None, text="think", **more):
    phones = phones or (phone("TH"), phone("IH1"), phone("NG"), phone("K"))
    score = float(np.clip(70 + 15 * quality, 0, 100))
    return WordEvidence(text, tuple(phones), score, features_at(quality, rng), wrong, **more)


def said(*words, quality=3.0, rng=None, model="test"):
    """A word alone, or a sentence of the given quality."""
    if len(words) == 1:
        return Evidence(model, words, words[0].score)
    return Evidence(model, words, 80.0, features_at(quality, rng), 70.0, 60.0)


def rated_takes(count, *, seed=0, sentence=False, teacher=lambda rank: rank):
    rng, takes = np.random.default_rng(seed), []
    for index, quality in enumerate(rng.normal(size=count)):
        slip = float(1 / (1 + np.exp(3 * (quality + 1) + rng.normal())))
        words = [word(quality, wrong=slip, rng=rng) for _ in range(3 if sentence else 1)]
        rank = 1 + int(np.digitize(quality + rng.normal(0, 0.2), RANK_EDGES))
        takes.append(RatedTake(said(*words, quality=quality, rng=rng), teacher(rank), f"speaker {index % 12}"))
    return takes


@cache
def stock():
    return fit_calibration(
        rated_takes(600) + rated_takes(200, sentence=True),
        features=PAPER_FEATURES,
        segmented=["hmmPost"],
        thresholds=VerdictThresholds(wrong=0.8, close=60.0),
    )
