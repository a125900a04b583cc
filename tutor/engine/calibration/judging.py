"""Evidence and a calibration in, ranks and verdicts out."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from tutor.engine.assessment import (
    LOWEST_RANK,
    OTHER_WORD_RANK,
    PASS_RANK,
    Assessment,
    PhoneAssessment,
    Status,
    Verdict,
    WordAssessment,
)
from tutor.engine.calibration.limits import is_poor, rival_heard, sentence_bounds, word_bounds, word_limits
from tutor.engine.calibration.record import HELD_RANK, Calibration, Scale, VerdictThresholds
from tutor.engine.calibration.segmentation import rank_of
from tutor.engine.calibration.strictness import with_strictness
from tutor.engine.calibration.takes import is_sentence, ranker_features
from tutor.engine.evidence import Evidence, PhoneEvidence, WordEvidence
from tutor.language.phones import Phone, bare, is_vowel


def judge(
    evidence: Evidence, calibration: Calibration, text: str, *, strictness: float = 0.0, excused: Collection[Phone] = ()
) -> Assessment:
    """`strictness` runs from -1 to 1. `excused` are sounds that this pupil is not marked on."""
    calibration.check_model(evidence.model)
    calibration = with_strictness(calibration, strictness)
    words = marked = tuple(_judge_word(word, calibration) for word in evidence.words)
    if excused:
        sounds = {bare(phone) for phone in excused}
        words = tuple(_excuse(*both, calibration, sounds) for both in zip(evidence.words, marked, strict=True))
    if is_sentence(evidence):
        forgiven = sum(word.rank for word in words) - sum(word.rank for word in marked)
        rank = _mapped(evidence, calibration.sentences) + int(forgiven / len(words) + 0.5)
        if evidence.highest_rank:
            rank = min(rank, evidence.highest_rank)
        else:
            ranks, content = np.array(
                [(word.rank, not own.minor) for word, own in zip(words, evidence.words, strict=True)]
            ).T
            (lowest,), (highest,) = sentence_bounds(ranks, content, np.zeros(len(words), int), 1)
            rank = int(min(max(rank, lowest), highest))
    else:
        rank = words[0].rank
    return Assessment(
        text, Status.SCORED, None, rank, evidence.score, evidence.fluency, evidence.prosody, words, evidence
    )


def _mapped(rated: Evidence | WordEvidence, scale: Scale) -> int:
    return rank_of(scale.ranker.score(ranker_features(rated)), scale.boundaries)


def _judge_word(word: WordEvidence, calibration: Calibration) -> WordAssessment:
    if word.skipped:
        phones = tuple(_phone(phone, Verdict.MISSING) for phone in word.phones)
        return WordAssessment(word.text, LOWEST_RANK, word.score, phones, guessed=word.guessed)

    thresholds, rival, limits = calibration.thresholds, rival_heard(word), word_limits(word)
    lowest, highest = map(int, word_bounds(np.array(limits), thresholds))
    rank = min(max(_mapped(word, calibration.words), lowest), highest)
    if word.guessed:
        phones = tuple(_phone(replace(phone, heard=None), _unblamed(phone, thresholds)) for phone in word.phones)
        return WordAssessment(word.text, rank, word.score, phones, None, (), True, rival, word.is_another)

    extras = tuple(extra for extra in word.extra_sounds if extra.probability >= thresholds.wrong)
    # Once the word is known to be far off, a sound needs no more than a poor score to share the blame.
    far_off = rank <= OTHER_WORD_RANK and word.other_probability is not None
    blamed = [
        phone for phone in word.phones if phone.wrong_probability >= thresholds.wrong or (far_off and is_poor(phone))
    ]
    # Vowels change with the stress, so a wrong one bears out a doubt about it.
    limit = thresholds.doubtful if any(is_vowel(phone.phone) for phone in blamed) else thresholds.wrong
    stress_ok = None if word.wrong_stress_probability is None else word.wrong_stress_probability < limit
    if highest <= HELD_RANK and not (blamed or extras or stress_ok is False):
        blamed = [_likeliest_wrong(word)]
    phones = tuple(
        _phone(phone, _blamed(phone) if any(phone is other for other in blamed) else _unblamed(phone, thresholds))
        for phone in word.phones
    )
    return WordAssessment(word.text, rank, word.score, phones, stress_ok, extras, False, rival, word.is_another)


def _likeliest_wrong(word: WordEvidence) -> PhoneEvidence:
    return max(word.phones, key=lambda phone: phone.wrong_probability)


def _blamed(phone: PhoneEvidence) -> Verdict:
    return Verdict.MISSING if phone.absent else Verdict.WRONG


def _unblamed(phone: PhoneEvidence, thresholds: VerdictThresholds) -> Verdict:
    doubt = max(phone.wrong_probability, phone.foreign_probability)
    return Verdict.CLOSE if phone.score < thresholds.close or doubt >= thresholds.doubtful else Verdict.GOOD


def _phone(phone: PhoneEvidence, verdict: Verdict) -> PhoneAssessment:
    heard = phone.heard if verdict is Verdict.WRONG or verdict is Verdict.CLOSE else None
    return PhoneAssessment(phone.phone, phone.start, phone.end, phone.score, verdict, heard, phone.features)


def _excuse(
    word: WordEvidence, marked: WordAssessment, calibration: Calibration, sounds: Collection[Phone]
) -> WordAssessment:
    """The word with its excused sounds taken as right. It passes if they were all that was amiss."""
    amiss = [bare(phone.phone) in sounds for phone in marked.phones if phone.verdict is not Verdict.GOOD]
    if word.skipped or not any(amiss):
        return marked
    phones = tuple(
        replace(phone, wrong_probability=0.0, foreign_probability=0.0, score=100.0)
        if bare(phone.phone) in sounds
        else phone
        for phone in word.phones
    )
    forgiven = replace(word, phones=phones)
    if bare(_likeliest_wrong(word).phone) in sounds:
        # The doubt about the word as a whole most likely comes from that same sound.
        forgiven = replace(forgiven, wrong_probability=0.0, rivals={})
        forgiven = replace(forgiven, other_probability=0.0) if word.is_another and all(amiss) else forgiven
    result = _judge_word(forgiven, calibration)
    clean = all(amiss) and not result.extra_sounds and result.stress_ok is not False
    clean = clean and result.heard_word is None and word_limits(forgiven).slip < calibration.thresholds.wrong
    measured = tuple(replace(shown, score=phone.score) for shown, phone in zip(result.phones, word.phones, strict=True))
    return replace(result, rank=max(result.rank, PASS_RANK) if clean else result.rank, phones=measured)
