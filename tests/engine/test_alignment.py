from functools import cache

import numpy as np
import pytest

from tutor.engine.alignment import Costs, Edit, FrameScores, Search, Stray, align

PHONES = "abcdefgh"
COSTS = Costs(edit=6, unprompted=0.5, passing=1.2)


def search_of(scores, costs=COSTS, *, frames=2, states=lambda unit: [unit]):
    """The last column is silence."""

    def of_units(units, first, last):
        return scores.T[[states(unit) for unit in units], first:last]

    def units(word):
        return [PHONES.index(phone) for phone in word]

    least = frames * len(states(0))
    return Search(FrameScores(units, of_units, scores[:, -1], scores[:, :-1], 0.02, frames, least), costs)


def scores_of(said):
    """Each character is four frames that fit that phone, or silence for a dot."""
    columns = np.repeat([PHONES.find(sound) for sound in said], 4)
    scores = np.full((len(columns), len(PHONES) + 1), -10.0)
    scores[np.arange(len(columns)), columns] = 0
    return scores


def read(said, prompt):
    return align(search_of(scores_of(said)), [word.split("/") for word in prompt.split()])


def spans(word):
    return [(start / 4, end / 4) for start, end in word.spans]


def best_by_search(words, scores, costs):
    """The best score of any reading, tried one by one, with the aligner's costs written out plainly."""
    count, edit = len(scores), costs.edit if costs else np.inf
    relative = np.maximum(scores - scores.max(axis=1, keepdims=True), -edit)
    sounds = [-1 if best == len(PHONES) else best for best in scores.argmax(axis=1)]
    changed = [at == 0 or sounds[at] != sounds[at - 1] for at in range(count)]
    unprompted = relative[:, :-1].max(axis=1) - (costs.unprompted if costs else 0)

    def one_sound(start, end):
        return unprompted[start:end].sum() - edit * (1 + sum(changed[start + 1 : end]))

    def other_speech(start, end):
        spoken = [at for at in range(start, end) if sounds[at] >= 0]
        return sum(unprompted[at] - costs.passing * changed[at] for at in spoken) - edit

    def then(step, rest, start, least):
        return max((step(start, end) + rest(end) for end in range(start + least, count + 1)), default=-np.inf)

    def column(number):
        return lambda start, end: relative[start:end, number].sum()

    @cache
    def within(phones, index, start, may_add):
        def rest(end):
            return within(phones[1:], index, end, True)

        ways = [then(column(PHONES.index(phones[0])), rest, start, 2) if phones else before(index + 1, start, False)]
        if costs and may_add:
            ways.append(then(one_sound, lambda end: within(phones, index, end, False), start, 2))
        if costs and may_add and phones:
            ways += [then(one_sound, rest, start, 2), rest(start + 1) - edit if start < count else -np.inf]
        return max(ways)

    @cache
    def before(index, start, skipping):
        def word(end):
            if index == len(words):
                return 0.0 if end == count else -np.inf
            return max(within(variant, index, end, True) for variant in words[index])

        def quiet(end):
            return then(column(-1), word, end, 0)

        ways = [quiet(start)]
        if costs:
            ways.append(then(column(-1), lambda end: then(other_speech, quiet, end, 2), start, 0))
        if costs and index < len(words):
            ways.append(before(index + 1, start, True) - costs.passing * len(words[index][0]) - edit * (not skipping))
        return max(ways)

    return before(0, 0, False)


@pytest.mark.parametrize("costs", [None, Costs(3, 0.5, 1)])
@pytest.mark.parametrize("seed", range(40))
def test_the_path_is_the_best_that_exhaustive_search_finds(seed, costs):
    random = np.random.default_rng(seed)
    words = [
        ["".join(random.choice(list(PHONES), random.integers(1, 4))) for _ in range(random.integers(1, 3))]
        for _ in range(random.integers(2, 4))
    ]
    scores = 3 * random.normal(size=(random.integers(1, 8), len(PHONES) + 1)).repeat(2, axis=0)
    expected, found = best_by_search(words, scores, costs), search_of(scores, costs).align(words)
    if expected == -np.inf:
        assert found is None
        return
    assert found.score == pytest.approx(expected)
    edges = [edge for word in found.words for span in word.spans for edge in span]
    assert edges == sorted(edges)
    if not costs:
        path = np.full(len(scores), -1)
        for variants, word in zip(words, found.words, strict=True):
            for phone, (start, end) in zip(variants[word.variant], word.spans, strict=True):
                path[start:end] = PHONES.index(phone)
        assert (scores[np.arange(len(scores)), path] - scores.max(axis=1)).sum() == pytest.approx(expected)


def test_silence_is_optional_and_the_variant_heard_is_chosen():
    found = read("..acd...b", "ab/ac d b")
    assert [(word.variant, spans(word)) for word in found.words] == [
        (1, [(2, 3), (3, 4)]),
        (0, [(4, 5)]),
        (0, [(8, 9)]),
    ]
    assert not found.strays


def test_a_phone_passes_through_all_of_its_states():
    def forced(said):
        return search_of(scores_of(said)[::4], None, frames=1, states=lambda unit: [0, 1, 2]).align([["a"]])

    assert forced("aa") is None
    assert forced(".abbc.").words[0].spans == ((1, 5),)


def test_a_wrong_sound_has_its_own_frames():
    (word,) = read(".aeec.", "abc").words
    assert (spans(word), word.edits) == ([(1, 2), (2, 4), (4, 5)], (Edit.NONE, Edit.REPLACED, Edit.NONE))


def test_a_sound_left_out_keeps_one_frame_and_an_added_one_lies_between_the_phones():
    assert read(".ac.", "abc").words[0].edits == (Edit.NONE, Edit.LEFT_OUT, Edit.NONE)
    (word,) = read(".aebcf.", "abc").words
    assert [(start / 4, end / 4) for start, end in word.between] == [(1, 1), (2, 3), (4, 4), (5, 6)]
    assert word.edges == (4, 12, 16, 24)


@pytest.mark.parametrize(
    ("said", "skipped"), [("..ab..fg..", [1]), ("..cde.fg", [0]), ("ab.cde", [2]), ("ab.", [1, 2]), ("abcdefg", [])]
)
def test_words_left_out_are_skipped_and_the_others_keep_their_places(said, skipped):
    found = read(said, "ab cde fg")
    assert [index for index, word in enumerate(found.words) if word.skipped] == skipped
    assert not found.strays and not any(any(word.edits) for word in found.words if not word.skipped)


def test_another_word_takes_the_place_of_the_prompted_one():
    found = read("ab.hghgh.fg", "ab cde fg")
    assert (found.words[1].start, found.words[1].end, found.strays) == (12, 32, {})
    assert Edit.NONE not in found.words[1].edits


def test_other_speech_lies_between_the_words():
    found = read("ab.hgh.cde", "ab cde")
    assert found.strays == {1: Stray(12, 24)}
    assert [spans(word)[0] for word in found.words] == [(0, 1), (7, 8)]


@pytest.mark.parametrize(
    ("said", "first", "corrected"),
    [
        ("abc.def.def.gha", 1, False),
        ("abc.def.abc.def.gha", 0, False),
        ("abc.dhf.def.gha", 1, True),
        ("abc.def.dhf.gha", 1, False),
        ("abc.de.def.gha", 1, False),
        ("abc.def.gha.abc.def.gha", 0, False),
    ],
)
def test_words_read_again_are_judged_on_the_last_reading(said, first, corrected):
    found = read(said, "abc def gha")
    ((gap, stray),) = found.strays.items()
    assert (gap, stray.reread, stray.corrected, stray.start) == (first, True, corrected, 16 * first)
    assert [word.start / 4 for word in found.words[first:]] == [len(said) - 11 + 4 * index for index in range(first, 3)]


def test_beside_a_word_said_alone_only_a_pause_sets_other_speech_apart():
    assert read(".gh..abc.", "abc").strays == {0: Stray(4, 12)}
    joined = read(".ghabc.", "abc")
    assert (joined.strays, joined.words[0].between[0]) == ({}, (4, 12))
    assert read("abc..abc..ahc", "abc").words[0].start == 40
    assert (other := read(".defghdefgh.", "ab").words[0]).start == 4 and other.end == 44


@pytest.mark.parametrize("unread", [range(0), range(100, 160), range(250, 400)])
def test_a_long_text_is_followed_past_unread_lines_long_pauses_and_remarks(unread):
    random = np.random.default_rng(0)
    words = ["".join(random.permutation(list(PHONES[:6]))[:5]) for _ in range(400)]
    said = [word for index, word in enumerate(words) if index not in unread]
    said[50] += "." * 400
    said[70] += "." + "gh" * 40
    found = align(search_of(scores_of(".".join(said))), [[word] for word in words])
    assert [index for index, word in enumerate(found.words) if word.skipped] == list(unread)
    assert list(found.strays) == [71]
    assert not any(any(word.edits) for word in found.words if not word.skipped)
