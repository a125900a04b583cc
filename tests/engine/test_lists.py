import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.engine.lists import read_list, split_rivals
from tutor.tables import TableError


def test_columns_are_found_by_name_and_paths_start_at_the_list(tmp_path):
    (tmp_path / "list.csv").write_text("Rank;Contrast;TEXT;audio\n4;sheep, chip|shop;ship;a/b.wav\n")
    [row] = read_list(tmp_path / "list.csv", required=("rank",))
    assert (row.line, row.path, row.text, row.phones, row.rank) == (2, tmp_path / "a" / "b.wav", "ship", None, "4")
    assert row.contrast == ("sheep", "chip", "shop")


@pytest.mark.parametrize("name", ["Jos\u00e9.wav", "Jose\u0301.wav"])
def test_a_recording_is_found_however_its_accents_are_stored(tmp_path, name):
    (tmp_path / name).touch()
    (tmp_path / "list.csv").write_text(f"audio,text\n{name},ship\n", "utf-8")
    assert read_list(tmp_path / "list.csv")[0].path.exists()


@pytest.mark.parametrize(
    ("text", "cell", "rivals"),
    [("ship", "sheep shop", ("sheep", "shop")), ("a ship", "a sheep / a shop", ("a sheep", "a shop"))],
)
def test_a_rival_has_as_many_words_as_its_prompt(text, cell, rivals):
    assert split_rivals(cell, text) == rivals


@pytest.mark.parametrize(("content", "cause"), [("audio,text,pupil\n", "no rows"), ("audio,text\na,b\n", "'pupil'")])
def test_a_list_without_what_is_needed_names_it(tmp_path, content, cause):
    (tmp_path / "list.csv").write_text(content)
    with pytest.raises(TableError, match=cause):
        read_list(tmp_path / "list.csv", required=("pupil",))


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*',;"\n\r\t\\/ ', "a.wav", "é", "x" * 300]) | st.text(max_size=3), max_size=20))
def test_any_text_under_the_header_gives_rows_or_a_message(tmp_path_factory, pieces):
    path = tmp_path_factory.getbasetemp() / "fuzzed.csv"
    path.write_text("audio,text,contrast\n" + "".join(pieces), "utf-8")
    try:
        rows = read_list(path)
    except TableError:
        return
    assert all(row.line > 1 and row.path.is_absolute() for row in rows)
