import io
import random
import zipfile

import pytest
import xlsxwriter

from tutor.files import CannotWriteError, replacing
from tutor.tables import TableError, parse_table, read_table, reading, write_table

CLEAN = [{"audio": "a.wav", "text": "Yes, please", "phones": "Y EH S | P L IY Z"}, {"audio": "b.wav", "text": "café"}]
PLAIN = 'audio,text,phones\na.wav,"Yes, please",Y EH S | P L IY Z\nb.wav,café,\n'


def values(table):
    records = table.records("audio", "text", optional=["phones"])
    assert not any(record.fault for record in records)
    return [{name: value for name, value in record.values.items() if value} for record in records]


@pytest.mark.parametrize(
    "content",
    [
        PLAIN.encode(),
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.encode("cp1252"),
        PLAIN.replace("\n", "\r\n").encode(),
        PLAIN.replace("\n", "\r").encode(),
        PLAIN.replace("é", "e\u0301").encode(),
        f"Class 5B, week 2\n\n,,\n{PLAIN}\n,,\n".encode(),
        "Audio;TEXT ;Phones:\na.wav;Yes, please;Y EH S | P L IY Z\nb.wav;café\n".encode(),
        "sep=;\naudio;text;phones\na.wav;Yes, please;Y EH S | P L IY Z\nb.wav;café\n".encode(),
        "\ttext\tphones\taudio\n\tYes, please\tY EH S | P L IY Z\ta.wav\n\t\xa0café\u200b\t\tb.wav".encode(),
        'audio, text, phones\na.wav, "Yes, please", Y EH S | P L IY Z\naudio, text, phones\nb.wav, café\n'.encode(),
    ],
)
def test_a_list_as_people_save_it_reads_as_the_clean_one(tmp_path, content):
    (tmp_path / "list.csv").write_bytes(content)
    assert values(read_table(tmp_path / "list.csv")) == CLEAN


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", "José García\nZoë Müller\nAna"),
        ("cp1252", "Nuñez Peña\nMaría Pérez\nO’Brien"),
        ("gbk", "王芳\n李明\n张伟"),
        ("big5", "王芳\n李明\n張偉\n陳靜"),
        ("cp950", "王芳\n陳美玲\n張偉\n尤命‧蘇樣"),
        ("cp1251", "Орлов Олег\nКим Анна"),
        ("cp1253", "Νίκος Παππάς\nΜαρία Γεωργίου"),
        ("cp932", "田中 さくら\n鈴木 太郎"),
        ("cp949", "김민수\n이서연"),
    ],
)
def test_the_usual_encodings(tmp_path, encoding, names):
    (tmp_path / "names.txt").write_bytes(names.encode(encoding))
    assert read_table(tmp_path / "names.txt").text == names


def test_an_unusual_encoding_can_be_named(tmp_path):
    (tmp_path / "names.txt").write_bytes("Łukasz".encode("cp1250"))
    assert read_table(tmp_path / "names.txt", encoding="cp1250").text == "Łukasz"
    with pytest.raises(TableError, match="no encoding called"):
        read_table(tmp_path / "names.txt", encoding="polish")


def test_a_plain_list_is_not_split_at_spaces_nor_at_the_odd_comma():
    lines = ["ice cream", "Yes, please", "hot dog", "a cup of tea", "milk"]
    assert [row.cells for row in parse_table("\n".join(lines)).rows] == [(line,) for line in lines]


def test_an_open_quote_does_not_swallow_the_lines_after_it():
    assert [row.cells[0] for row in parse_table('a,1\nb,"2\nc,3').rows] == ["a", "b", "c"]


@pytest.mark.parametrize(
    "foot", ["Average,,3.5", ",Total,7", ",,3.5", "Total: 2 rows", "平均分,,3.5", ",mean,3.5\nMax,,4\n,,#DIV/0!"]
)
def test_totals_are_left_out_and_words_like_them_are_not(foot):
    table = parse_table(f"audio,text,rank\na.wav,Total,3\n,,5\nb.wav,mean,4\n{foot}")
    assert [record.line for record in table.records("audio", "text")] == [2, 3, 4]
    assert len(parse_table("text,rank\nTOTAL,4\nmean,4\nAverage,4").records("rank")) == 2


def test_a_row_split_by_an_unquoted_comma_has_a_fault():
    whole, split = parse_table("audio,text\n\na.wav,cat\nb.wav,Yes, please").records("audio", "text")
    assert whole.fault is None and split.fault.startswith("Line 4 has more cells")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("audio,word\na.wav,cat", "no column called 'text'.*line 1 has audio, word"),
        ("audio,text,Text\na,b,c", "two columns are called 'text'"),
        ("RIFF\0\0", "not text"),
    ],
)
def test_a_table_that_will_not_do_names_the_cause(text, cause):
    with pytest.raises(TableError, match=cause):
        parse_table(text).records("audio", "text")


def test_a_workbook_gives_its_visible_sheets_and_cells_as_typed(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "named.csv") as workbook:
        workbook.add_worksheet("Notes").write(0, 0, "Read me")
        sheet, hidden = workbook.add_worksheet(), workbook.add_worksheet()
        for line, row in enumerate([("audio", "text"), (7, True), (0.1, "x")], 2):
            sheet.write_row(line, 1, row)
            hidden.write_row(line, 1, row)
        hidden.hide()
    records = read_table(tmp_path / "named.csv").records("audio", "text")
    assert [(record.line, *record.values.values()) for record in records] == [(4, "7", "true"), (5, "0.1", "x")]


def test_an_ods_file(tmp_path):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'.format
    rows = "".join(f"<table:table-row>{cell(a)}{cell(b)}</table:table-row>" for a, b in [("audio", "text"), "a猫"])
    spaces = " ".join(f'xmlns:{x}="urn:oasis:names:tc:opendocument:xmlns:{x}:1.0"' for x in ("office", "table", "text"))
    with zipfile.ZipFile(tmp_path / "list.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="One">'
            f"{rows}</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    assert values(read_table(tmp_path / "list.ods")) == [{"audio": "a", "text": "猫"}]


def test_a_cut_workbook_and_one_with_a_cell_far_away_are_refused(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "far.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write("A1", "name")
        sheet.write("XFD1048576", "x")
    (tmp_path / "cut.xlsx").write_bytes((tmp_path / "far.xlsx").read_bytes()[:-200])
    with pytest.raises(TableError, match="damaged"):
        read_table(tmp_path / "cut.xlsx")
    with pytest.raises(TableError, match="far from"):
        read_table(tmp_path / "far.xlsx")


@pytest.mark.parametrize(
    ("limit", "name"), [("LARGEST_FILE", "a.csv"), ("MOST_ROWS", "a.csv"), ("LARGEST_UNPACKED", "a.xlsx")]
)
def test_a_table_past_a_limit_is_refused(tmp_path, monkeypatch, limit, name):
    write_table(tmp_path / name, [["word"]] * 20)
    monkeypatch.setattr(reading, limit, 10)
    with pytest.raises(TableError, match="Split it"):
        read_table(tmp_path / name)


@pytest.mark.parametrize("name", ["out.csv", "out.tsv", "out.xlsx"])
def test_text_stays_text_and_reads_back(tmp_path, name):
    texts = ["=1+1", "+a", "-ing", "@home", "<b>", "007", "https://example.org", '王, "Fang"']
    write_table(tmp_path / name, [("name", "n"), *((text, -1) for text in texts)])
    assert [row.cells for row in read_table(tmp_path / name).rows[1:]] == [(text, "-1") for text in texts]
    if name.endswith("xlsx"):
        with zipfile.ZipFile(tmp_path / name) as archive:
            assert b"<f>" not in archive.read("xl/worksheets/sheet1.xml")
    else:
        assert not any(line.startswith(tuple("=+-@")) for line in (tmp_path / name).read_text("utf-8").splitlines())


def test_an_interrupted_write_leaves_the_old_file_and_nothing_else(tmp_path):
    (tmp_path / "marks.csv").write_text("old")
    with pytest.raises(CannotWriteError, match="No space"), replacing(tmp_path / "marks.csv") as partial:
        partial.write_text("half")
        raise OSError(28, "No space left on device")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("name", ["list.csv", "list.xlsx"])
def test_fuzzed_files_are_read_or_refused(tmp_path, name):
    def spoiled(data):
        at = rng.randrange(len(data))
        return data[:at] + rng.choice([rng.randbytes(2), b"9999", b'"', b"-1", b""]) + data[at + rng.randrange(3) :]

    rng, path, outcomes = random.Random(0), tmp_path / name, set()
    write_table(path, [("audio", "text"), ("a.wav", "café"), (1, 2.5)])
    whole = path.read_bytes()
    for _ in range(200):
        path.write_bytes(spoiled(whole))
        if name.endswith("xlsx") and rng.random() < 0.8:
            with zipfile.ZipFile(io.BytesIO(whole)) as source, zipfile.ZipFile(path, "w") as archive:
                for inner in source.namelist():
                    archive.writestr(inner, spoiled(source.read(inner)) if "sheet" in inner else source.read(inner))
        try:
            outcomes.add(bool(read_table(path).records("audio", "text")))
        except TableError:
            outcomes.add("refused")
    assert {True, "refused"} <= outcomes


def test_a_file_that_is_not_unicode_tells_what_it_was_read_as(tmp_path):
    for encoding, guessed in (("utf-8", None), ("cp1252", "cp1252")):
        (tmp_path / "names.txt").write_bytes("José García\nZoë Müller".encode(encoding))
        assert read_table(tmp_path / "names.txt").guessed_encoding == guessed


def test_a_cell_merged_down_belongs_to_each_of_its_rows(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "merged.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        for cells, text in {"A1:A2": "audio", "B1:B2": "text", "B3:B4": "cat"}.items():
            sheet.merge_range(cells, text)
        sheet.write_column("C1", ["note", "(any)"])
        sheet.write_column("A3", ["a.wav", "b.wav"])
    assert values(read_table(tmp_path / "merged.xlsx")) == [{"audio": f"{one}.wav", "text": "cat"} for one in "ab"]


def test_a_number_keeps_its_zeros_and_all_its_digits(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "ids.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write("A1", 2026001234567890)
        sheet.write("AB1", 42, workbook.add_format({"num_format": "00000"}))
    assert list(filter(None, read_table(tmp_path / "ids.xlsx").rows[0].cells)) == ["2026001234567890", "00042"]


def test_a_time_that_overflows_is_named_by_its_row(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "late.xlsx") as workbook:
        sheet = workbook.add_worksheet("5B")
        sheet.write_column("A2", ["Ana", "Ben"])
        sheet.write("B3", 1e12, workbook.add_format({"num_format": "[h]:mm"}))
    with pytest.raises(TableError, match="“5B”, row 3: a number is too large"):
        read_table(tmp_path / "late.xlsx")
