"""Class lists as schools' systems export them, and what the teacher settles in the preview."""

import pytest
import xlsxwriter

from tutor.classroom.importing import RosterChoices, add_roster, preview_roster
from tutor.classroom.teaching import roster
from tutor.tables import TableError, parse_table, read_table, write_workbook

YEAR = "Class,Name\n7A,Li Min\n7a,Wang Lei\n7B,Liu Jun\n,Chen Yan"


def preview(text, room=None, **choices):
    return preview_roster(room, parse_table(text), RosterChoices(**choices))


def names(text, **choices):
    return [row.name for row in preview(text, **choices).pupils]


def imported(room, rows, **choices):
    add_roster(room, preview(f"Student number,Name\n{rows}", room, **choices))
    return {pupil.label: pupil.number for pupil in roster.pupils(room) if pupil.number}


def test_a_renumbered_roster_loses_and_doubles_nobody(room):
    imported(room, "1,Daniel Smith\n2,Li Wei")
    before = {pupil.id: pupil.name for pupil in roster.pupils(room)}
    renumbered = "1,Daniela Smith\n2,Li Wen\n3,Daniel Smith\n4,Li Wei"
    rows = preview(f"id,name\n{renumbered}", room).pupils
    assert [(row.known, row.in_doubt) for row in rows] == [(False, False)] * 2 + [(True, True)] * 2
    for _ in range(2):
        assert imported(room, renumbered) == {"Daniela Smith": "1", "Li Wen": "2", "Daniel Smith": "3", "Li Wei": "4"}
    assert before.items() <= {pupil.id: pupil.name for pupil in roster.pupils(room)}.items()


def test_in_a_renumbered_roster_a_leavers_number_and_a_like_name_are_a_newcomers(room):
    imported(room, "1,Daniel Smith\n2,Li Wei")
    assert imported(room, "1,Daniela Smith\n3,Li Wei").keys() == {"Daniel Smith", "Daniela Smith", "Li Wei"}


@pytest.mark.parametrize(
    ("row", "likely", "if_same", "if_not"),
    [
        ("7,Li Wen", True, {"Li Wei": "7"}, {"Li Wei": "7", "Li Wen": "7"}),
        ("7,Eva Ruiz", False, {"Li Wei": "7"}, {"Li Wei": "7", "Eva Ruiz": "7"}),
        ("9,Li Wei", False, {"Li Wei": "9"}, {"Li Wei (#7)": "7", "Li Wei (#9)": "9"}),
    ],
)
@pytest.mark.parametrize("same", [True, False])
def test_where_a_number_and_a_name_disagree_the_teacher_decides(room, row, likely, if_same, if_not, same):
    imported(room, "7,Li Wei")
    (asked,) = preview(f"id,name\n{row}", room).pupils
    assert (asked.in_doubt, asked.known, asked.match.name) == (True, likely, "Li Wei")
    assert imported(room, row, same={row[0]: same}) == (if_same if same else if_not)


def test_a_number_is_the_same_without_its_zeros(room):
    imported(room, "007,Li Wei")
    assert imported(room, "7,Li Wei") == imported(room, "7,Li Wey") == {"Li Wei": "007"}
    assert roster.find_pupil(roster.pupils(room), "7").name == "Li Wei"


@pytest.mark.parametrize(
    "text",
    [
        "Surname,First name,Quiz\nDate,,3-Oct\nPoints,,10\nRuiz,Eva,9\nDay,Mark,7",
        'Student,ID,Quiz\n  Points Possible,,10\nEva Ruiz,1,9\nMark Day,2,7\n"Student, Test",3,',
        "Parent name,Child name\nLuis Ruiz,Eva Ruiz\nAnn Day,Mark Day",
        "Name,Name of child\nLuis Ruiz,Eva Ruiz\nAnn Day,Mark Day",
        "Name (guardian),Name (pupil)\nLuis Ruiz,Eva Ruiz\nAnn Day,Mark Day",
        "First name,Last name,Child's first name,Child's last name\nLuis,Gil,Eva,Ruiz\nAnn,Lee,Mark,Day",
        "家长姓名,孩子姓名\nLuis Ruiz,Eva Ruiz\nAnn Day,Mark Day",
        "Prénom,Nom de famille,Courriel\nEva,Ruiz,e@school.example\nMark,Day,m@school.example",
        "Nom de l’élève;Prénom de l’élève\nRuiz;Eva\nDay;Mark",
        "Cognome;Nome\nRuiz;Eva\nDay;Mark",
    ],
)
def test_exports_give_the_pupils_whole_names(text):
    assert names(text) == ["Eva Ruiz", "Mark Day"]


def test_pupils_whose_names_could_head_a_gradebook_are_kept():
    assert names("Name,Quiz\nMark,9\nKenji Date,7") == ["Mark", "Kenji Date"]


def test_the_teacher_picks_the_columns_and_leaves_out_a_row():
    text = "Huoltaja,Oppilas,Nro\nAino Laine,Eero Laine,4\nMatti Aho,Emma Aho,5"
    found = preview(text, columns={0: "unused", 1: "name", 2: "number"}, left_out={(1, "Oppilas")})
    assert [(row.name, row.number) for row in found.pupils] == [("Eero Laine", "4"), ("Emma Aho", "5")]
    assert [(one.letter, one.role) for one in found.columns] == [("A", "unused"), ("B", "name"), ("C", "number")]
    assert names(text, columns={0: "unused", 1: "unused"}) == []
    with pytest.raises(TableError, match="nothing in column E"):
        names(text, columns={4: "name"})


def test_the_family_name_comes_first_if_wanted_and_either_order_is_one_pupil(room):
    text = "Last name,First name\nLi,Wei"
    assert names(text, family_first=True) == names("姓,名\nLi,Wei") == ["Li Wei"]
    assert len(add_roster(room, preview(text, room))) == 1
    assert add_roster(room, preview(text, room, family_first=True)) == []


def test_a_list_of_several_classes_waits_for_a_choice():
    assert (preview(YEAR).classes, names(YEAR)) == (["7A", "7B"], [])
    assert names(YEAR, classes=["7b"]) == ["Liu Jun", "Chen Yan"]
    assert len(names(YEAR, classes=())) == 4
    assert preview_roster(None, parse_table(YEAR), class_name="7a").chosen == ["7A"]
    with pytest.raises(TableError, match="no class called “8C”"):
        names(YEAR, classes=["8C"])


def test_each_sheet_with_pupils_of_its_own_is_a_class(tmp_path):
    sheets = {"7A": [["Name"], ["Li Min"]], "7B": [["Name"], ["Liu Jun"]], "Marks": [["Name", "Quiz"], ["Li Min", 9]]}
    write_workbook(tmp_path / "year.xlsx", sheets)
    found = preview_roster(None, read_table(tmp_path / "year.xlsx"), RosterChoices(classes=["7B"]))
    assert (found.classes, [row.name for row in found.pupils]) == (["7A", "7B"], ["Liu Jun"])


def test_a_sheet_of_notes_is_no_class(tmp_path):
    write_workbook(tmp_path / "5b.xlsx", {"5B": [["Li Min"]], "Notes": [["Bring headsets"]]})
    assert [row.name for row in preview_roster(None, read_table(tmp_path / "5b.xlsx")).pupils] == ["Li Min"]


def test_merged_cells_and_padded_numbers(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "merged.xlsx") as workbook:
        sheet, padded = workbook.add_worksheet(), workbook.add_format({"num_format": "0000"})
        merged = {"A1:D2": "Register", "A3:A4": "Student ID", "B3:C3": "Name", "D3:D4": "Parent", "B5:B7": "Ruiz"}
        for cells, text in (merged | {"C5:C6": "Eva"}).items():
            sheet.merge_range(cells, text)
        for cell, text in {"B4": "Surname", "C4": "First name", "D5": "Luis", "D6": "Ana", "C7": "Pau"}.items():
            sheet.write(cell, text)
        sheet.write("A5", 7, padded)
        sheet.write("A7", 12, padded)
    rows = preview_roster(None, read_table(tmp_path / "merged.xlsx")).pupils
    assert [(row.name, row.number) for row in rows] == [("Eva Ruiz", "0007"), ("Pau Ruiz", "0012")]
