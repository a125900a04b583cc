from dataclasses import replace

import numpy as np

from tutor.training.evaluation import transfer


def test_extrapolation_undoes_a_linear_change_of_score_and_says_when_it_cannot():
    rng = np.random.default_rng(0)
    ranks = rng.integers(1, 6, 600)
    source = transfer.Side("one", ranks + rng.normal(0, 0.5, 600), ranks, np.arange(600) % 2, native_median=5.5)
    target = replace(source, name="other", scores=3 * source.scores - 20, native_median=3 * 5.5 - 20)
    section = transfer.run([(source, target), (source, replace(target, native_median=-99))], seed=0)
    fitted, extrapolated, unmoved = (row[-1] for row in section.parts[0].rows)
    assert extrapolated < fitted + 0.15
    assert unmoved > 1.5
    assert "natives do not score above" in section.note
