"""Where things stand in a sheet of words: its titles, header, unit headings, and what each column holds."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from tutor.classroom.importing import layout, textbook
from tutor.classroom.importing.columns import ListColumn, Picked, list_columns, with_picked
from tutor.classroom.importing.layout import Skipped, filled
from tutor.tables import Row, Table

SAMPLE = 200
"""How many rows decide what a column holds."""
_ROLES = layout.roles_by_heading(
    {
        "text": "word, words, english, english word, text, vocabulary, term, phrase, sentence, prompt, entry, "
        "headword, word or phrase, 单词, 單字, 英文, 英语, 英語, 単語, 英単語, 단어, 영어, inglés, palabra, anglais, "
        "englisch, слово, vocabulario, infinitive, base form, verb",
        "more": "past, past simple, simple past, past tense, past participle, plural, comparative, superlative",
        "meaning": "meaning, meanings, translation, definition, gloss, chinese, spanish, japanese, 中文, 汉语, 释义, "
        "词义, 意思, 中文意思, 中文释义, 意味, 日本語, 和訳, 뜻, español, significado, traducción, français, "
        "deutsch, перевод",
        "phones": "phones, arpabet",
        "contrast": "contrast, rivals",
        "unit": "unit, lesson, topic, module, week, chapter, 单元, 單元, unidad, tema",
    }
)
_TITLE = re.compile(
    r"\b(?:vocabulary|word ?list|words|spellings?|glossary|class|grade|year|book|term)\b|词汇|单词表", re.I
)
_QUOTED_CELL = re.compile(r'^"(?:[^"]|"")*"[,;]|[,;]"\S')
_HEADER_DEPTH = 10


class WordRow(NamedTuple):
    row: Row
    unit: str
    cells: dict[str, list[str]]
    """By role: text, more (English or a meaning), meaning, phones, contrast, unit."""


def read_sheet(rows: Sequence[Row], table: Table, picked: Picked) -> tuple[list[WordRow | Skipped], list[ListColumn]]:
    header = _header(rows)
    columns = {} if header is None else layout.column_roles(rows[header], _ROLES)
    if table.text and table.separator in (",", ";") and (header is None or len(rows[header].cells) == 1):
        written = table.text.split("\n")
        rows = [_rejoined(row, written[row.line - 1].strip()) for row in rows]
    rows = layout.without_counting(rows)
    topics = _topics(rows) if header is None else set()
    start = (0 if rows[0].line in topics else _titles(rows)) if header is None else header + 1
    unit, read = "", list[WordRow | Skipped]()
    for index, row in enumerate(rows[:start]):
        if index != header and (_is_unit(row) or row.line in topics):
            unit = _unit_name(row)
        else:
            read.append(Skipped.of(row, layout.HEADER if index == header or _names_both_sides(row) else layout.TITLE))
    body = [
        row._replace(cells=(text, *row.cells[1:])) for row in rows[start:] for text in textbook.split_run(row.cells[0])
    ]
    sample = [row for row in body if not _is_unit(row) and row.line not in topics][:SAMPLE]
    if header is None:
        if width := _pair_width(sample):
            body, sample = _in_blocks(body, width), layout.stacked(sample, width)
        columns = _guess_columns(sample)
    elif width := layout.block_width(rows[header], columns["text"]):
        body = _in_blocks(body, width)
        columns = {role: [at for at in found if at < width] for role, found in columns.items()}
    columns = {"text": []} | with_picked(columns, picked)
    headings = () if header is None else rows[header].cells[:width]
    for row in body:
        if header is not None and ((row.cells == headings and len(row.cells) > 1) or row.continues(rows[header])):
            read.append(Skipped.of(row, layout.HEADER))
        elif layout.is_footer(row, body) and (row is body[-1] or not filled(row)[0].islower()):
            read.append(Skipped.of(row, layout.NOTE))
        elif row.line in topics or (
            _is_unit(row)
            and not ("unit" in columns and any(map(row.cell, columns["text"][:1])) and len(filled(row)) > 1)
        ):
            unit = _unit_name(row)
        else:
            cells = {role: [cell for at in found if (cell := row.cell(at))] for role, found in columns.items()}
            for named in cells.get("unit", ())[:1]:
                unit = f"Unit {named}" if named.isdigit() else named
            read.append(WordRow(row, unit, cells))
    return read, list_columns(columns, headings, [one.row for one in read if isinstance(one, WordRow)])


def _topics(rows: Sequence[Row]) -> set[int]:
    """The lines of headings such as `Animals`, where every paragraph has one with a capital above words without."""
    starts = [at for at in range(len(rows)) if at == 0 or rows[at].line - rows[at - 1].line > 1]

    def is_heading(at: int) -> bool:
        text, *more = filled(rows[at])
        below = rows[at + 1].cells[0] if at + 1 < len(rows) and at + 1 not in starts else ""
        plain = not (more or textbook.is_sentence(text) or textbook.split_gloss(text)[1])
        return plain and text[0].isupper() and layout.without_numbering(below)[:1].islower()

    return {rows[at].line for at in starts} if len(starts) > 1 and all(map(is_heading, starts)) else set()


def _pair_width(rows: Sequence[Row]) -> int | None:
    """2 for `apple 苹果 pear 梨`: words and their meanings in pairs of columns, side by side."""
    shares = _english_shares(rows)
    english = [2 * share >= max(shares.values()) for share in shares.values()]
    in_pairs = list(shares) == list(range(len(shares))) and english == [True, False] * (len(shares) // 2)
    about_the_word = any(textbook.is_sentence(row.cell(2)) or textbook.is_word_class(row.cell(2)) for row in rows)
    return 2 if in_pairs and len(shares) > 2 and not about_the_word else None


def _in_blocks(rows: Sequence[Row], width: int) -> list[Row]:
    """Stacked one unit at a time, so that the right-hand block stays under its heading."""
    return [row for _, unit in groupby(rows, key=_is_unit) for row in layout.stacked(list(unit), width)]


def _header(rows: Sequence[Row]) -> int | None:
    """`word` and `English` are words too, so a header has another heading in it, or has only titles above it."""
    for index, row in enumerate(rows[:_HEADER_DEPTH]):
        roles = layout.column_roles(row, _ROLES)
        if "text" in roles and len(roles) > 1:
            return index
    index = _titles(rows)
    return index if index < len(rows) - 1 and "text" in layout.column_roles(rows[index], _ROLES) else None


def _names_both_sides(row: Row) -> bool:
    """`English Spanish`, above lines whose sides only a space parts."""
    sides = row._replace(cells=tuple(re.split(r"[\s/=–-]+", row.cells[0])))
    return (
        len(row.cells) == 1
        and len(sides.cells) == 2
        and layout.column_roles(sides, _ROLES).keys() == {"text", "meaning"}
    )


def _titles(rows: Sequence[Row]) -> int:
    """How many rows stand above the words, or above their header."""
    width, count = layout.usual_width(rows), 0
    while count < min(len(rows) - 1, _HEADER_DEPTH):
        row, below = rows[count], rows[count + 1]
        text = " ".join(filled(row))
        alone = len(filled(row)) < max(width, 2) and not textbook.is_sentence(text)
        above_header = "text" in layout.column_roles(below, _ROLES) and below.cells != ("English",)
        headed = (
            above_header or _is_unit(below) or layout.stands_apart(rows, count) or textbook.is_passage(below.cells[0])
        )
        named = (" " in text or not text.isascii()) and not (textbook.split_gloss(text)[0] or text)[0].islower()
        dated = re.search(r"\d{4}|\d[-/.]\d", text)
        if not (
            _is_unit(row) or _names_both_sides(row) or (alone and named and (headed or dated or _TITLE.search(text)))
        ):
            break
        count += 1
    return count


def _guess_columns(rows: Sequence[Row]) -> dict[str, list[int]]:
    """The English is in the first column that is mostly English, else in the one with the most."""
    shares = _english_shares(rows)
    units = [
        at for at in shares if len(shares) > 1 and all(textbook.UNIT.match(row.cell(at) or "unit 1") for row in rows)
    ]
    others = [column for column in shares if column not in units]
    best = max((shares[column] for column in others), default=0.0)
    text = next((column for column in others if shares[column] >= 0.75 * best), 0)
    found = {"text": [text], "meaning": [at for at in others if at < text], "more": [at for at in others if at > text]}
    return found | ({"unit": units} if units else {})


def _english_shares(rows: Sequence[Row]) -> dict[int, float]:
    """For each column that has letters in it, the share of rows that have English there."""
    shares = {}
    for column in range(max((len(row.cells) for row in rows), default=0)):
        cells = [cell for row in rows if (cell := row.cell(column))]
        if any(any(map(str.isalpha, cell)) for cell in cells):
            said = [textbook.split_dashes(textbook.split_gloss(cell)[0])[0] for cell in cells]
            shares[column] = sum(map(textbook.is_english, said)) / len(rows)
    return shares


def _is_unit(row: Row) -> bool:
    """A heading has its row to itself, or shares it with its name: `Unit 1`, `My Family`."""
    first, *rest = filled(row)
    return bool(textbook.UNIT.match(first)) and all(not cell[0].islower() for cell in rest) and len(rest) < 2


def _unit_name(row: Row) -> str:
    return " ".join(filled(row)).strip("#: ")


def _rejoined(row: Row, written: str) -> Row:
    """The commas of `Yes, please.` and of `run (n., v.)` do not part columns."""
    if len(row.cells) < 2 or _QUOTED_CELL.search(written):
        return row
    english = textbook.split_gloss(written)[0]
    in_sentence = textbook.is_sentence(english) and english[0].isupper() and not textbook.is_sentence(row.cells[0])
    spaced = not re.search(r"[,;](?!\"? |\d{3}\b)", english)
    return (
        Row(row.line, (written,))
        if (in_sentence and spaced) or row.cells[0].count("(") > row.cells[0].count(")")
        else row
    )
