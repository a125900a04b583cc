from itertools import pairwise, product

import numpy as np
import pytest

from tutor.engine.alignment import Graph

SILENCE = 0
COLUMNS = {"a": 1, "b": 2, "c": 3, "d": 4}


def one_state(phones):
    return [(COLUMNS[phone],) for phone in phones]


def scores_of(frames):
    """Each character is a frame that fits that phone, or silence for a dot."""
    scores = np.full((len(frames), 5), -10.0, np.float32)
    scores[np.arange(len(frames)), [COLUMNS.get(frame, SILENCE) for frame in frames]] = 0
    return scores


def best_by_search(words, scores):
    def best(columns, frame):
        if not columns:
            return 0.0 if frame == len(scores) else -np.inf
        ends = range(frame + 1, len(scores) + 1)
        return max((scores[frame:end, columns[0]].sum() + best(columns[1:], end) for end in ends), default=-np.inf)

    totals = []
    for variants, gaps in product(product(*words), product((0, 1), repeat=len(words) + 1)):
        columns = [SILENCE] * gaps[0]
        for variant, gap in zip(variants, gaps[1:], strict=True):
            columns += [COLUMNS[phone] for phone in variant] + [SILENCE] * gap
        totals.append(best(columns, 0))
    return max(totals)


@pytest.mark.parametrize("seed", range(60))
def test_the_path_is_the_best_that_exhaustive_search_finds(seed):
    random = np.random.default_rng(seed)
    words = [
        [tuple(random.choice(list(COLUMNS), random.integers(1, 4))) for _ in range(random.integers(1, 3))]
        for _ in range(random.integers(1, 3))
    ]
    scores = random.normal(size=(random.integers(1, 9), 5)).astype(np.float32)
    expected, found = best_by_search(words, scores), Graph(words, one_state, SILENCE).align(scores)
    if expected == -np.inf:
        assert found is None
        return
    assert found.score == pytest.approx(expected, abs=1e-4)
    assert scores[np.arange(len(scores)), found.columns].sum() == pytest.approx(expected, abs=1e-4)
    for variants, word in zip(words, found.words, strict=True):
        for phone, (start, end) in zip(variants[word.variant], pairwise(word.edges), strict=True):
            assert set(found.columns[start:end]) == {COLUMNS[phone]}


def test_silence_is_optional_and_the_variant_heard_is_chosen():
    found = Graph([["ab", "ac"], ["d"], ["b"]], one_state, SILENCE).align(scores_of("..aaccdd...bb"))
    assert [(word.variant, word.edges) for word in found.words] == [(1, (2, 4, 6)), (0, (6, 8)), (0, (11, 13))]


def test_a_phone_passes_through_all_of_its_states():
    graph = Graph([["a"]], lambda phones: [(1, 2, 3)], SILENCE)
    assert graph.align(scores_of("aa")) is None
    assert graph.align(scores_of("aaaa")).columns.tolist() == [1, 1, 2, 3]


@pytest.mark.parametrize(
    ("frames", "skipped"),
    [("..aabb..ddaa..", [1]), ("..ccddcc.ddaa", [0]), ("aabb.ccddcc", [2]), ("aabb.", [1, 2]), ("abcdcda", [])],
)
def test_words_left_out_are_skipped_and_the_others_keep_their_places(frames, skipped):
    found = Graph([["ab"], ["cdc"], ["da"]], one_state, SILENCE, optional=range(200), skip_cost=12).align(
        scores_of(frames)
    )
    assert [index for index, word in enumerate(found.words) if word.skipped] == skipped
    assert found.score == -12 * len(skipped)


@pytest.mark.parametrize("said", [200, 90])
def test_pruning_a_long_prompt_changes_nothing(said):
    random = np.random.default_rng(0)
    words = ["".join(random.permutation(list(COLUMNS))) for _ in range(200)]
    scores = scores_of(".".join("".join(phone * 3 for phone in word) for word in words[:said]))
    graph = Graph([[word] for word in words], one_state, SILENCE, optional=range(200), skip_cost=12)
    pruned, whole = graph.align(scores, beam=100), graph.align(scores)
    assert pruned.score == whole.score
    assert sum(not word.skipped for word in pruned.words) == sum(not word.skipped for word in whole.words)
