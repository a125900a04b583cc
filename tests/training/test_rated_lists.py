from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.tables import TableError
from tutor.training.evaluation.rated_lists import read_rated


def takes(folder, rows):
    (folder / "rated.tsv").write_text("rank\tgop\n" + "".join(f"{rank}\t{gop}\n" for rank, gop in rows), "utf-8")
    return read_rated(folder / "rated.tsv", scores=["gop"], audio=False).takes


@pytest.mark.parametrize(
    ("cells", "scores"),
    [
        (["-1234.5", "1.234", "2e-3"], [-1234.5, 1.234, 0.002]),
        (["−1234,5", "1,234", "7"], [-1234.5, 1.234, 7]),
        (["NA", "#DIV/0!", "inf", ""], [None] * 4),
    ],
)
def test_scores_are_read_with_either_decimal_mark_or_are_lacking(tmp_path, cells, scores):
    assert [take.ready_made.get("gop") for take in takes(tmp_path, [(3, cell) for cell in cells])] == scores


@pytest.mark.parametrize(
    "cells", [("987", "-1,234"), ("0.5", "1,234.5"), ("0,5", "1.234"), ("0,5", "1 234,5"), ("1", "(0.25)")]
)
def test_a_score_that_could_be_misread_refuses_the_list(tmp_path, cells):
    with pytest.raises(TableError, match=r"line 3: .* is not a plain number"):
        takes(tmp_path, [(3, cell) for cell in cells])


def test_a_sheet_with_a_title_and_an_average_reads_as_the_clean_one(tmp_path):
    rows = "audio,text,speaker,rater,rank\na.wav,mean,Li,Ana,2\nb.wav,total,Li,Ana,4\n"
    found = []
    for text in (rows, f"Class 5B\n\n{rows}Average,,,,3\n", f"{rows},,,,3.0\n"):
        (tmp_path / "rated.csv").write_text(text)
        listed = read_rated(tmp_path / "rated.csv")
        found.append((listed.takes, listed.unrated))
    assert len(found[0][0]) == 2 and found[1:] == [found[0]] * 2


def test_a_name_or_a_score_typed_in_another_case_is_the_same_one(tmp_path):
    (tmp_path / "rated.csv").write_text(
        "audio,speaker,rater,rank,age,gop\na,Li,Ana,2,9,1\na,Li,ana,4,9,1\nb,LI,ANA,5,9,2\n"
    )
    first, second = read_rated(tmp_path / "rated.csv", scores=["Age", "GOP", "gop"], audio=False).takes
    assert (first.ratings, second.ratings, second.speaker) == ({"Ana": 4}, {"Ana": 5}, "Li")
    assert second.ready_made == {"age": 9, "gop": 2}


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from("12345") | st.text(max_size=2), st.text("0123456789.,-e_ #²５")), max_size=3))
def test_any_cells_give_ranks_from_1_to_5_or_a_message(tmp_path_factory, rows):
    with suppress(TableError):
        assert all(1 <= take.rank <= 5 for take in takes(tmp_path_factory.getbasetemp(), rows))
