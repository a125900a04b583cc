"""Sentences as they are really read: with words left out, replaced, added and repeated."""

import pytest

from tests.engine.speech import RATE, VOICES, in_turn, said, scorer, trimmed
from tutor.engine.models import ENGINES

TEXT = "We like to play in the garden"


def score(*arguments):
    return scorer().score(*arguments)


def found(result):
    return [(finding.kind, finding.word) for finding in result.findings]


def failed(result):
    return [word.text for word in result.words if word.rank < 4]


@pytest.mark.parametrize("voice", VOICES)
def test_a_sentence_read_well_has_no_finding_and_every_word_counts(voice):
    result = score(said("we-like-to-play-in-the-garden", voice), TEXT)
    assert (result.passed, found(result), result.reading.words, result.reading.correct) == (True, [], 7, 7)
    assert result.reading.seconds == pytest.approx(result.words[-1].end - result.words[0].start, abs=0.01)


@pytest.mark.parametrize(("spoken", "prompt"), [("blue", "red"), ("red", "blue"), ("red", "purple")])
def test_a_wrong_word_is_called_replaced_where_it_was_said_and_fails_the_sentence(spoken, prompt):
    right, wrong = (score(said(f"she-has-a-{spoken}-ball"), f"She has a {word} ball") for word in (spoken, prompt))
    assert (wrong.passed, found(wrong), wrong.reading.correct) == (False, [("replaced", 3)], 4)
    assert (wrong.words[3].start, wrong.words[3].end) == pytest.approx(
        (right.words[3].start, right.words[3].end), abs=0.1
    )


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("voice", VOICES)
def test_words_read_twice_are_named_and_the_second_reading_is_judged(voice, engine):
    take = said("we-like-to-play-in-the-garden", voice)
    plain = scorer(engine).score(take, TEXT)
    first, again = take[: round(plain.words[3].end * RATE)], take[round(plain.words[1].start * RATE) :]
    result = scorer(engine).score(in_turn(first, again), TEXT)
    assert found(result) in ([("repeated", 1)], [("self_corrected", 1)])
    assert result.words[1].start > len(trimmed(first)) / RATE + 0.5
    assert result.reading.correct == 7


@pytest.mark.parametrize("voice", VOICES)
def test_a_stray_word_is_named_and_blames_nothing(voice):
    take = said("we-like-to-play-in-the-garden", voice)
    at = round(score(take, TEXT).words[3].start * RATE)
    result = score(in_turn(take[:at], said("seven", voice), take[at:], pause=0.2), TEXT)
    assert (found(result), failed(result), result.passed) == ([("inserted", 3)], [], True)


def test_a_word_that_the_prompt_lacks_is_inserted_even_without_a_pause():
    result = score(said("she-has-a-red-ball"), "She has a ball")
    assert (found(result), failed(result)) == ([("inserted", 3)], [])


@pytest.mark.parametrize(
    ("spoken", "text"), [("the-wind-is-cold", "The wind is cold"), ("i-can-record-it", "I can record it")]
)
def test_a_homograph_passes_as_its_sentence_has_it(spoken, text):
    assert failed(score(said(spoken), text)) == []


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
    assert missing == skipped == {result.words[index].text for kind, index in found(result) if kind == "omitted"}
    assert [word.rank for word in result.words if word.text not in skipped] == [word.rank for word in whole.words]
    assert whole.passed and not result.passed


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
        assert failed(result) == []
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
