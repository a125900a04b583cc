"""What the default engine must catch, and what it must let pass."""

import numpy as np
import pytest
from scipy import signal

from tests.engine.speech import RATE, VOICES, chatter, hiss, in_turn, said, scorer, trimmed, under, verdicts
from tutor.audio.clip import Clip
from tutor.audio.tempo import slowed

PAIRS = [("sink", "think"), ("ship", "sheep"), ("light", "right"), ("berry", "very")]
SWAPS = [*PAIRS, *(pair[::-1] for pair in PAIRS)]


# What the shipped model gets wrong; docs/accuracy.md lists them. Each must be struck off once a model gets it right.
KNOWN_MISS = pytest.mark.xfail(strict=True, reason="a known miss of the shipped model")


def cases(every, *, missed):
    return [pytest.param(*case, marks=KNOWN_MISS) if case in missed else case for case in every]


def score(*arguments, **options):
    return scorer().score(*arguments, **options)


@pytest.mark.parametrize(
    ("spoken", "prompt", "voice"),
    cases(
        [(*swap, voice) for swap in SWAPS for voice in VOICES],
        missed=[("berry", "very", "john"), ("berry", "very", "ljspeech"), ("very", "berry", "ljspeech")],
    ),
)
def test_one_wrong_sound_fails_the_word_and_is_blamed_alone_and_named(spoken, prompt, voice):
    right, wrong = (score(said(spoken, voice), text) for text in (spoken, prompt))
    assert right.passed
    assert wrong.rank <= 3
    pairs = list(zip(right.words[0].phones, wrong.words[0].phones, strict=True))
    blamed = [(phone.phone, phone.heard) for _, phone in pairs if phone.verdict == "wrong"]
    assert blamed == [(phone.phone, real.phone.rstrip("012")) for real, phone in pairs if real.phone != phone.phone]


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize(("spoken", "rival"), SWAPS)
def test_a_contrast_is_judged_directly(spoken, rival, voice):
    right, wrong = (
        score(said(spoken, voice), spoken, contrast=[rival]),
        score(said(spoken, voice), rival, contrast=[spoken]),
    )
    assert (right.passed, right.words[0].heard_word) == (True, None)
    assert (wrong.passed, wrong.words[0].heard_word) == (False, spoken)


@KNOWN_MISS
def test_a_raised_vowel_before_n_passes():
    assert score(said("banana", "john"), "banana").passed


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
            pytest.param("pulease", "please", 1, marks=KNOWN_MISS),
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


@pytest.mark.parametrize(("wrong", "right"), PAIRS[:3])
def test_a_word_said_twice_is_judged_on_the_second_time(wrong, right):
    assert score(in_turn(said(wrong), said(right)), right).passed
    assert score(in_turn(said(right), said(wrong)), right).rank <= 3
    assert score(in_turn(said(right), said(right)), right).words[0].start > 0.8


@pytest.mark.parametrize(
    ("wrong", "right", "delay"),
    cases(
        [(*pair, delay) for pair in PAIRS[:2] for delay in (-0.45, -0.1, 0.0, 0.2, 0.45)],
        missed=[("sink", "think", 0.2)],
    ),
)
def test_a_neighbour_or_a_leaking_headset_saying_the_prompt_changes_nothing(wrong, right, delay):
    def with_neighbour(learner):
        take, neighbour = in_turn(learner, pause=1.6), trimmed(under(said(right, "ljspeech"), learner, 15))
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


@pytest.mark.parametrize(
    ("prompt", "skipped"),
    [
        ("We like to play in the garden", {"like", "to"}),
        ("We play in the big garden", {"big"}),
        ("Sometimes we play in the garden", {"Sometimes"}),
        ("We play in the garden after school", {"after", "school"}),
    ],
)
def test_a_skipped_word_is_missing_and_the_others_keep_their_ranks(prompt, skipped):
    take = said("we-play-in-the-garden")
    whole, result = score(take, "We play in the garden"), score(take, prompt)
    missing = {word.text for word in result.words if all(phone.verdict == "missing" for phone in word.phones)}
    assert missing == skipped
    assert [word.rank for word in result.words if word.text not in skipped] == [word.rank for word in whole.words]
    assert result.rank < whole.rank


@pytest.mark.parametrize(
    ("spoken", "prompt"),
    [
        *(("banana", "red table"), ("banana", "blorf snarg"), ("teacher-british", "good morning")),
        *(
            ("we-play-in-the-garden", "She sat on a wooden chair"),
            ("we-play-in-the-garden", "They sleep at the station"),
        ),
    ],
)
def test_other_words_said_fluently_are_no_good_sentence(spoken, prompt):
    result = score(said(spoken), prompt)
    assert result.rank <= 2
    assert result.score < 70


def test_a_sentence_begun_again_is_judged_from_its_last_beginning():
    text, take = "We play in the garden", trimmed(said("we-play-in-the-garden"))
    begun = take[: round(score(take, text).words[1].end * RATE)]
    for before in (begun, take, said("banana")):
        result = score(in_turn(before, take), text)
        assert [word.text for word in result.words if word.rank < 4] == []
        assert result.words[0].start > len(trimmed(before)) / RATE + 0.5


def test_a_wrong_word_beside_a_pause_is_not_dropped_as_a_remark():
    take = said("we-play-in-the-garden")
    for audio, prompt, place in (
        (in_turn(said("eschool"), take), "School, we play in the garden", 0),
        (in_turn(take, said("cats")), "We play in the garden, cat", -1),
    ):
        word = score(audio, prompt).words[place]
        assert word.extra_sounds
        assert word.rank <= 3
