"""What the default engine must catch, and what it must let pass."""

import numpy as np
import pytest
from scipy import signal

from tests.engine.speech import RATE, VOICES, chatter, hiss, in_turn, said, scorer, trimmed, under, verdicts
from tutor.audio.clip import Clip
from tutor.audio.tempo import slowed
from tutor.engine.slips import SlipKind, main_slip

PAIRS = [("sink", "think"), ("ship", "sheep"), ("light", "right"), ("berry", "very"), ("cut", "cat"), ("bed", "bad")]
SWAPS = [*PAIRS, *(pair[::-1] for pair in PAIRS)]


def score(*arguments, **options):
    return scorer().score(*arguments, **options)


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize(("spoken", "prompt"), SWAPS)
def test_one_wrong_sound_fails_the_word_and_is_blamed_alone_and_named(spoken, prompt, voice):
    right, wrong = (score(said(spoken, voice), text) for text in (spoken, prompt))
    assert right.passed
    assert wrong.rank == 3
    pairs = list(zip(right.words[0].phones, wrong.words[0].phones, strict=True))
    blamed = [(phone.phone, phone.heard) for _, phone in pairs if phone.verdict == "wrong"]
    assert blamed == [(phone.phone, real.phone.rstrip("012")) for real, phone in pairs if real.phone != phone.phone]
    for real, phone in pairs:
        assert (phone.start, phone.end) == pytest.approx((real.start, real.end), abs=0.045)


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize(("spoken", "rival"), SWAPS)
def test_a_contrast_is_judged_directly(spoken, rival, voice):
    right, wrong = (
        score(said(spoken, voice), spoken, contrast=[rival]),
        score(said(spoken, voice), rival, contrast=[spoken]),
    )
    assert (right.passed, right.words[0].heard_word) == (True, None)
    assert (wrong.passed, wrong.words[0].heard_word) == (False, spoken)


@pytest.mark.parametrize("voice", VOICES)
def test_a_raised_vowel_before_n_passes(voice):
    assert score(said("banana", voice), "banana").passed


def test_a_homophone_is_no_rival_and_a_rival_has_as_many_words():
    assert score(said("right"), "right", contrast=["write"]).passed
    assert score(said("right"), "right", contrast=["a light"]).status == "bad_prompt"


@pytest.mark.parametrize(
    ("spoken", "prompt"), [("cat", "cats"), ("play", "played"), ("play", "plays"), ("stop", "stopped"), ("sun", "suns")]
)
def test_an_ending_left_off_is_missing(spoken, prompt):
    result = score(said(spoken), prompt)
    assert result.rank <= 3
    assert verdicts(result)[-1] == "missing"
    assert "missing" not in verdicts(result)[:-1]


@pytest.mark.parametrize(
    ("spoken", "prompt", "before"),
    [
        *(("cats", "cat", 3), ("played", "play", 3), ("walked", "walk", 3), ("dogs", "dog", 3), ("stop", "top", 0)),
        *(
            ("eschool", "school", 0),
            ("pulease", "please", 1),
            ("sutop", "stop", 1),
            ("milku", "milk", 4),
            ("sutoraiku", "strike", 5),
        ),
    ],
)
def test_an_added_ending_or_vowel_fails_the_word_and_is_placed(spoken, prompt, before):
    result = score(said(spoken), prompt)
    assert result.rank <= 3
    assert before in [extra.before for extra in result.words[0].extra_sounds]


@pytest.mark.parametrize(
    ("spoken", "prompt"),
    [
        *(("sun", "Sunday"), ("cat", "cattle"), ("seven", "seventeen"), ("play", "display")),
        *(("sunday", "sun"), ("sunday", "day"), ("banana", "nana"), ("teacher-british", "teach")),
        *(("school", "dog"), ("milk", "table"), ("um", "cat")),
    ],
)
def test_part_of_the_word_a_longer_word_or_another_word_fails(spoken, prompt):
    assert score(said(spoken), prompt).rank <= 3


@pytest.mark.parametrize(
    ("spoken", "prompt"), [("school", "dog"), ("milk", "table"), ("banana", "cat"), ("seven", "blorf")]
)
def test_another_word_is_rank_2_or_1_and_is_called_so(spoken, prompt):
    result = score(said(spoken), prompt)
    assert result.rank <= 2
    assert [finding.kind for finding in result.findings] == ["replaced"]


@pytest.mark.parametrize(("spoken", "other"), [("noun", "verb"), ("verb", "noun")])
def test_the_other_part_of_speech_gets_advice_on_stress_and_not_on_vowels(spoken, other):
    take = said(f"record-{spoken}")
    assert score(take, f"record ({spoken})").passed
    assert main_slip(score(take, f"record ({other})").words[0]).kind is SlipKind.STRESS


@pytest.mark.parametrize(("spoken", "other"), [("noun", "verb"), ("verb", "noun")])
def test_stress_is_judged_only_where_the_prompt_fixes_it(spoken, other):
    take = said(f"import-{spoken}")
    right, wrong, either = (score(take, text) for text in (f"import ({spoken})", f"import ({other})", "import"))
    assert (right.passed, right.words[0].stress_ok) == (True, True)
    assert (wrong.passed, wrong.words[0].stress_ok) == (False, False)
    assert either.passed
    assert [p.phone[-1] == "1" for p in either.words[0].phones] == [p.phone[-1] == "1" for p in right.words[0].phones]
    assert score(take, "import", phones="IH0 M P AO0 R T").words[0].stress_ok is None


@pytest.mark.parametrize(
    ("spoken", "prompt", "heard"),
    [
        *(("live-verb", "live", "IH1"), ("live-adjective", "live", "AY1"), ("either-ay", "either", "AY1")),
        *(("dogs", "dogs", "G"), ("walked", "walked", "K"), ("city-flapped", "city", "IH1")),
        *(("car-british", "car", "AA1"), ("teacher-british", "teacher", "AH0")),
        *(("tomato-british", "tomato", "AA1"), ("new-british", "new", "Y")),
        *(("eye", "I", "AY1"), ("seven-thirty", "7:30", "TH"), ("seven", "7", "V"), ("its", "It’s!", "S")),
        ("cafe", "café", "EY1"),
    ],
)
def test_a_right_variant_passes_and_is_the_one_shown(spoken, prompt, heard):
    result = score(said(spoken), prompt)
    assert result.passed
    assert heard in [phone.phone for phone in result.words[0].phones]


@pytest.mark.parametrize("word", ["school", "think", "seven", "cats"])
def test_a_right_word_passes_slowly_or_after_something_else(word):
    take = said(word)
    click = under(hiss(0.03, 0.3) * np.exp(-np.arange(480) / 80), take, 8)
    breath = under(signal.lfilter([1], [1, -0.7], hiss(0.4)) * np.hanning(6400), take, 18)
    takes = {
        "slowly": slowed(Clip(take, RATE), 0.6),
        "after a pause": np.concatenate([hiss(5), in_turn(take)]),
        "between key clicks": in_turn(click, take, click, pause=0.25),
        "after a breath": in_turn(breath, take, pause=0.15),
        "after um": in_turn(said("um"), take, pause=0.3),
        "straight after um": in_turn(said("um"), take, pause=0.15),
        "before a remark": in_turn(take, said("eye"), pause=0.7),
    }
    assert [name for name, audio in takes.items() if not score(audio, word).passed] == []


@pytest.mark.parametrize(("wrong", "right"), PAIRS)
def test_a_word_said_twice_is_judged_on_the_second_time(wrong, right):
    assert score(in_turn(said(wrong), said(right)), right).passed
    assert score(in_turn(said(right), said(wrong)), right).rank <= 3
    assert score(in_turn(said(right), said(right)), right).words[0].start > 0.8


@pytest.mark.parametrize("delay", [-0.45, -0.1, 0.0, 0.2, 0.45])
@pytest.mark.parametrize(("wrong", "right"), PAIRS)
def test_a_neighbour_or_a_leaking_headset_saying_the_prompt_changes_nothing(wrong, right, delay):
    def with_neighbour(learner):
        take, neighbour = in_turn(learner, pause=1.6), trimmed(under(said(right, "sarah"), learner, 15))
        start = int((0.8 + delay) * RATE)
        take[start : start + len(neighbour)] += neighbour
        return take

    assert score(with_neighbour(said(right)), right).passed
    assert score(with_neighbour(said(wrong)), right).rank <= 3


@pytest.mark.parametrize("seed", range(4))
def test_classroom_chatter_is_no_bar_but_alone_it_gets_no_rank(seed):
    take = in_turn(said("school"), pause=1.5)
    talk = chatter(len(take), 6, seed)
    assert score(take + under(talk, take, 20), "school").passed
    assert score(talk / 100, "school").status in ("no_speech", "too_noisy")


def test_a_word_drowned_in_noise_is_not_judged():
    take = in_turn(said("school"))
    assert score(take + under(hiss(len(take) / RATE + 1)[: len(take)], take, -6), "school").rank is None


@pytest.mark.parametrize("word", ["seven", "school", "light", "think"])
def test_a_word_cut_by_the_recordings_edge_is_retried_but_a_tight_trim_is_judged(word):
    take = trimmed(said(word))
    loudness = np.convolve(take**2, np.ones(800), "same")
    middle = int(loudness.argmax())
    assert score(np.concatenate([hiss(0.3), take[:middle]]), word).status == "cut_off"
    assert score(np.concatenate([take[middle:], hiss(0.3)]), word).status == "cut_off"
    assert score(take, word).passed
