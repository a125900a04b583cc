"""Evidence and a calibration in, ranks and verdicts out."""

from collections.abc import Collection
from dataclasses import replace

from tutor.engine.assessment import (
    LOWEST_RANK,
    PASS_RANK,
    TOP_RANK,
    Assessment,
    PhoneAssessment,
    Status,
    Verdict,
    WordAssessment,
)
from tutor.engine.calibration.record import HELD_RANK, Calibration, Scale, VerdictThresholds
from tutor.engine.calibration.segmentation import rank_of
from tutor.engine.calibration.strictness import with_strictness
from tutor.engine.calibration.takes import (
    is_sentence,
    ranker_features,
    rival_heard,
    sentence_ceiling,
    slip_ceiling,
    slip_probability,
)
from tutor.engine.evidence import Evidence, PhoneEvidence, WordEvidence
from tutor.language.phones import Phone, bare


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
        passed = [place for place, word in enumerate(words) if marked[place].rank < PASS_RANK <= word.rank]
        rank = _mapped(evidence, calibration.sentences) + int(forgiven / len(words) + 0.5)
        rank = min(rank, sentence_ceiling(evidence.words, excused=passed))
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

    thresholds, rival = calibration.thresholds, rival_heard(word)
    ceiling = min(TOP_RANK if rival is None else HELD_RANK, int(slip_ceiling(slip_probability(word), thresholds)))
    rank = min(_mapped(word, calibration.words), ceiling)
    if word.guessed:
        phones = tuple(_phone(replace(phone, heard=None), _unblamed(phone, thresholds)) for phone in word.phones)
        return WordAssessment(word.text, rank, word.score, phones, guessed=True, heard_word=rival)

    extras = tuple(extra for extra in word.extra_sounds if extra.probability >= thresholds.wrong)
    stress_ok = None if word.wrong_stress_probability is None else word.wrong_stress_probability < thresholds.wrong
    blamed = [phone for phone in word.phones if phone.wrong_probability >= thresholds.wrong]
    if ceiling <= HELD_RANK and not (blamed or extras or stress_ok is False):
        blamed = [_likeliest_wrong(word)]
    phones = tuple(
        _phone(phone, _blamed(phone) if any(phone is other for other in blamed) else _unblamed(phone, thresholds))
        for phone in word.phones
    )
    return WordAssessment(word.text, rank, word.score, phones, stress_ok, extras, heard_word=rival)


def _likeliest_wrong(word: WordEvidence) -> PhoneEvidence:
    return max(word.phones, key=lambda phone: phone.wrong_probability)


def _blamed(phone: PhoneEvidence) -> Verdict:
    return Verdict.MISSING if phone.absent else Verdict.WRONG


def _unblamed(phone: PhoneEvidence, thresholds: VerdictThresholds) -> Verdict:
    doubtful = phone.score < thresholds.close or phone.wrong_probability >= thresholds.doubtful
    return Verdict.CLOSE if doubtful else Verdict.GOOD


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
        replace(phone, wrong_probability=0.0, score=100.0) if bare(phone.phone) in sounds else phone
        for phone in word.phones
    )
    forgiven = replace(word, phones=phones)
    if bare(_likeliest_wrong(word).phone) in sounds:
        # The doubt about the word as a whole most likely comes from that same sound.
        forgiven = replace(forgiven, wrong_probability=0.0, rivals={})
    result = _judge_word(forgiven, calibration)
    clean = all(amiss) and not result.extra_sounds and result.stress_ok is not False
    clean = clean and result.heard_word is None and slip_probability(forgiven) < calibration.thresholds.wrong
    measured = tuple(replace(shown, score=phone.score) for shown, phone in zip(result.phones, word.phones, strict=True))
    return replace(result, rank=max(result.rank, PASS_RANK) if clean else result.rank, phones=measured)
