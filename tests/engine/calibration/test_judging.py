import subprocess
import sys
from dataclasses import replace

import pytest

from tests.engine.calibration.synthetic import phone, rated_takes, said, stock, word
from tutor.engine.calibration import CalibrationError
from tutor.engine.calibration.judging import judge
from tutor.engine.evidence import ExtraSound, StraySpeech

RIGHT = (phone("IH1"), phone("NG"), phone("K"))


def judged(*words, quality=3.0, **options):
    return judge(said(*words, quality=quality), stock(), "think", **options)


def verdicts(result):
    return [phone.verdict for phone in result.words[0].phones]


def test_a_good_word_gets_the_top_rank_and_no_blame():
    result = judged(word(phones=(phone(heard="S"), *RIGHT)))
    assert (result.rank, verdicts(result)) == (5, ["good"] * 4)
    assert result.words[0].phones[0].heard is None


@pytest.mark.parametrize(("absent", "verdict", "heard"), [(False, "wrong", "S"), (True, "missing", None)])
def test_a_slip_at_the_threshold_holds_the_rank_and_is_named(absent, verdict, heard):
    result = judged(word(phones=(phone(wrong=0.8, heard="S", absent=absent), *RIGHT)))
    assert (result.rank, verdicts(result)) == (3, [verdict, "good", "good", "good"])
    assert result.words[0].phones[0].heard == heard


def test_a_slip_never_raises_a_rank():
    assert judged(word(-4, wrong=0.9)).rank == 1


def test_a_low_scoring_phone_is_close_and_costs_no_rank():
    result = judged(word(phones=(phone(score=59, wrong=0.59, heard="S"), *RIGHT)))
    assert (result.rank, verdicts(result)[0], result.words[0].phones[0].heard) == (5, "close", "S")


def test_a_slip_just_short_of_the_threshold_passes_as_close_but_costs_the_top_rank():
    result = judged(word(phones=(phone(wrong=0.6, heard="S"), *RIGHT)))
    assert (result.rank, verdicts(result)) == (4, ["close", "good", "good", "good"])
    assert result.words[0].phones[0].heard == "S"


def test_a_word_held_back_for_no_other_reason_blames_its_likeliest_phone():
    result = judged(word(phones=(*RIGHT, phone("S", wrong=0.3)), wrong=0.9))
    assert (result.rank, verdicts(result)) == (3, ["good", "good", "good", "wrong"])


def test_extra_sounds_and_wrong_stress_explain_a_held_word_themselves():
    likely, unlikely = (ExtraSound("AH", 4, 0.5, 0.6, probability) for probability in (0.9, 0.5))
    added = judged(word(wrong=0.9, extra_sounds=(likely, unlikely)))
    assert (added.rank, added.words[0].extra_sounds, verdicts(added)) == (3, (likely,), ["good"] * 4)
    stressed = judged(word(wrong_stress_probability=0.9))
    assert (stressed.rank, stressed.words[0].stress_ok, verdicts(stressed)) == (3, False, ["good"] * 4)
    assert judged(word(wrong_stress_probability=0.5)).words[0].stress_ok is True
    assert judged(word()).words[0].stress_ok is None


def test_a_likelier_rival_is_named_and_holds_the_rank():
    result = judged(word(rivals={"thing": 0.6, "sink": 0.7}))
    assert (result.rank, result.words[0].heard_word) == (3, "sink")
    assert judged(word(rivals={"sink": 0.5})).rank == 5


def test_a_skipped_word_is_all_missing_and_the_sentence_has_its_own_rank():
    result = judged(word(skipped=True), word(), word())
    assert ([word.rank for word in result.words], verdicts(result)) == ([1, 5, 5], ["missing"] * 4)
    assert (result.rank, result.fluency, result.prosody) == (3, 70, 60)
    assert [(found.kind, found.word) for found in result.findings] == [("omitted", 0)]


@pytest.mark.parametrize(
    ("odd", "others", "options", "rank"),
    [
        (word(skipped=True), 18, {}, 3),
        (word(skipped=True), 20, {}, 5),
        (word(skipped=True, minor=True), 5, {}, 4),
        (word(skipped=True, guessed=True), 5, {}, 3),
        (word(other_probability=0.6), 9, {}, 3),
        (word(other_probability=0.6, guessed=True), 9, {}, 3),
        (word(other_probability=0.6, minor=True), 9, {}, 4),
        (word(wrong=0.45), 2, {}, 5),
        (word(wrong=0.85), 2, {}, 4),
        (word(wrong=0.85), 1, {}, 3),
        (word(phones=(phone(wrong=0.95), *RIGHT)), 1, {"excused": ["TH"]}, 5),
    ],
)
def test_a_sentence_follows_its_words(odd, others, options, rank):
    assert judged(odd, *[word()] * others, **options).rank == rank


@pytest.mark.parametrize("guessed", [False, True])
def test_a_sentence_of_mostly_other_words_is_held_to_rank_2(guessed):
    assert judged(*[word(other_probability=0.9, guessed=guessed)] * 2, word(guessed=guessed)).rank == 2


def test_a_sentence_follows_its_words_under_any_strictness_and_fails_only_with_one():
    doubtful = [word(wrong=0.65)] * 5
    assert [judged(*doubtful, strictness=strictness).rank for strictness in (0, 1)] == [5, 3]
    assert judged(word(), word(), quality=-4).rank == 4
    assert judged(word(), word(), word(wrong=0.9), quality=-4).rank == 3


def test_a_sound_that_no_native_would_make_is_close_and_costs_the_top_rank_but_never_the_pass():
    result = judged(word(phones=(phone(), phone("IH1", foreign_probability=0.99), *RIGHT[1:])), strictness=1)
    assert (result.rank, verdicts(result)) == (4, ["good", "close", "good", "good"])


@pytest.mark.parametrize(("poor", "rank"), [(1, 3), (2, 2), (3, 1)])
def test_the_lowest_ranks_take_that_many_wrong_sounds(poor, rank):
    phones = [phone(wrong=0.9), *[phone(score=20)] * (poor - 1), *RIGHT][:4]
    result = judged(word(-4, phones=phones, other_probability=0.1))
    assert (result.rank, verdicts(result).count("wrong")) == (rank, poor)


@pytest.mark.parametrize("guessed", [False, True])
def test_another_word_is_rank_2_at_most(guessed):
    result = judged(word(other_probability=0.5, guessed=guessed))
    assert (result.rank, [found.kind for found in result.findings], result.reading) == (2, ["replaced"], None)


def test_a_reading_counts_the_words_read_and_no_insertion_or_repeat_is_an_error():
    strays = [StraySpeech(0, 0.0, 0.1, 0.9, reread=True), StraySpeech(2, 0.2, 0.3, 0.4), StraySpeech(4, 1, 3, 0.9)]
    words = word(), word(wrong=0.9), word(other_probability=0.9), word(skipped=True)
    result = judge(replace(said(*words), strays=tuple(strays)), stock(), "").to_json()
    found = [(finding["kind"], finding["word"]) for finding in result["findings"]]
    assert found == [("repeated", 0), ("replaced", 2), ("omitted", 3), ("inserted", None)]
    assert result["reading"] == {"words": 4, "correct": 2, "seconds": 3.0, "correct_per_minute": 40.0}


def test_a_guessed_word_has_no_sound_blamed():
    extra = ExtraSound("AH", 0, 0, 0.1, 0.9)
    guess = word(phones=(phone(wrong=0.99), *RIGHT), guessed=True, extra_sounds=(extra,), wrong_stress_probability=0.9)
    result = judged(guess)
    assert (result.rank, verdicts(result)[0]) == (5, "close")
    assert (result.words[0].extra_sounds, result.words[0].stress_ok, result.words[0].guessed) == ((), None, True)


def test_a_word_whose_only_fault_is_excused_passes():
    lisp = word(-1, phones=(phone(wrong=0.95, score=10, heard="S"), *RIGHT), wrong=0.9, rivals={"sink": 0.9})
    result = judged(lisp, excused=["TH"])
    assert (result.rank, verdicts(result), result.words[0].heard_word) == (4, ["good"] * 4, None)
    assert result.words[0].phones[0].score == 10
    assert judged(lisp, excused=["S"]).rank == judged(lisp).rank < 4
    assert judged(lisp, lisp, quality=-1, excused=["TH"]).rank > judged(lisp, lisp, quality=-1).rank


def test_an_excuse_covers_no_other_sound():
    both = word(phones=(phone(wrong=0.95), phone("IH1", wrong=0.9), *RIGHT[1:]))
    result = judged(both, excused=["TH"])
    assert (result.rank, verdicts(result)[:2]) == (3, ["good", "wrong"])


def test_an_excuse_does_not_pass_a_word_that_is_bad_throughout():
    mumble = word(-4, phones=(phone(wrong=0.95, score=5), phone("IH1", score=20, wrong=0.6)), wrong=0.99)
    assert judged(mumble, excused=["TH"]).rank == 1


def test_no_take_gains_from_a_stricter_setting_and_every_rank_stays_in_reach():
    takes = rated_takes(300, seed=1)
    settings = [[judge(t.evidence, stock(), "", strictness=s).rank for t in takes] for s in (-1, -0.5, 0, 0.5, 1)]
    assert all(list(ranks) == sorted(ranks, reverse=True) for ranks in zip(*settings, strict=True))
    assert len({sum(ranks) for ranks in settings}) == 5
    assert set(settings[0]) == set(settings[-1]) == {1, 2, 3, 4, 5}
    with pytest.raises(CalibrationError, match="from -1 to 1"):
        judged(word(), strictness=2)


def test_another_models_evidence_and_a_missing_feature_are_refused():
    with pytest.raises(CalibrationError, match=r"made for the model “test”.*“other”"):
        judge(said(word(), model="other"), stock(), "think")
    with pytest.raises(CalibrationError, match="durDis"):
        judged(replace(word(), features={}))


def test_judging_and_storing_load_no_fitting_library():
    code = "import sys, tutor.engine.calibration.packing; print(sorted({'scipy', 'sklearn'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"
