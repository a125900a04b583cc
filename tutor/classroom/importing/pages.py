"""Text copied from a printed page: passages, entries that run over a line, page numbers and running heads."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from tutor.classroom.importing import layout, textbook
from tutor.classroom.importing.layout import Skipped
from tutor.tables import Row, Table

_PAGE_REFERENCE = re.compile(r"(?:^|(?<![A-Za-z]))\(?(?:pp?\. ?\d{1,3}(?:[-–]\d{1,3})?|(?<= )[pP]\d{1,3})\)?$")
_PAGE_NUMBER = re.compile(r"[-–— ]*\d{1,3}[-–— ]*")
_RUNNING_HEAD = re.compile(r"[A-Z\d].*[ ,].*")
_UNSPACED_SEPARATOR = re.compile(r"[,;](?![\"”’']?(?: |$)|\d{3}\b)|[\t|]")
_SHORTEST_FULL_LINE = 40
"""Characters. A shorter line was ended by its writer, not by the margin."""


def as_written(table: Table) -> tuple[Table, list[Skipped]]:
    """A row for each passage or entry, and the lines that belong to the page and not to the list."""
    rows = _without_references(_with_passages_whole(table))
    if not _is_glossary(rows, table):
        return replace(table, rows=tuple(rows)), []
    rows = list(map(_with_asides_whole, rows))
    furniture = _furniture(rows)
    entries: list[Row] = []
    for row in rows:
        if row.line in furniture:
            continue
        if entries and _runs_on(" ".join(entries[-1].cells), row.cells[0]):
            *start, end = entries[-1].cells
            entries[-1] = entries[-1]._replace(cells=(*start, f"{end} {', '.join(row.cells)}"))
        else:
            entries.append(row)
    skipped = [Skipped.of(row, layout.PAGE) for row in rows if row.line in furniture]
    return replace(table, rows=tuple(entries)), skipped


def _with_passages_whole(table: Table) -> list[Row]:
    """Their commas part no columns, and their line breaks no prompts."""
    if not table.text:
        return list(table.rows)
    passages: dict[int, str] = {}
    for _, numbered in groupby(enumerate(map(str.strip, table.text.split("\n")), 1), key=lambda line: bool(line[1])):
        block = dict(numbered)
        for numbers in _paragraphs(block):
            text = " ".join(block[number] for number in numbers)
            if textbook.is_passage(text) and not _UNSPACED_SEPARATOR.search(text) and not _is_one_cell(text):
                passages |= dict.fromkeys(numbers, "") | {numbers[0]: text}
    others = [row for row in table.rows if row.line not in passages]
    return sorted([*others, *(Row(line, (text,)) for line, text in passages.items() if text)])


def _is_one_cell(line: str) -> bool:
    """Quoted as CSV does it, which the table's reader has undone."""
    return bool(re.fullmatch(r'"(?:[^"]|"")*"', line))


def _paragraphs(lines: dict[int, str]) -> list[list[int]]:
    """Lines are wrapped prose where some break falls inside a sentence. Otherwise each stands alone."""
    numbers, found = list(lines), list[list[int]]()
    full = max(_SHORTEST_FULL_LINE, 0.7 * max(map(len, lines.values())))
    for number in numbers:
        if len(lines.get(number - 1, "")) >= full:
            found[-1].append(number)
        else:
            found.append([number])

    def is_wrapped(run: list[int]) -> bool:
        return any(lines[at][:1].islower() and not textbook.is_sentence(lines[at - 1]) for at in run[1:])

    return [part for run in found for part in ([run] if is_wrapped(run) else [[number] for number in run])]


def _is_glossary(rows: Sequence[Row], table: Table) -> bool:
    """Plain lines, most of which have a transcription, a word class or a meaning after the word."""
    if not table.text or table.separator == "\t":
        return False
    sample = [row.cells[0] for row in rows[:200] if not _PAGE_NUMBER.fullmatch(row.cells[0])]
    glossed = sum(map(textbook.is_glossed, sample))
    return glossed > 1 and 2 * glossed >= len(sample) - sum(map(textbook.is_gloss, sample))


def _with_asides_whole(row: Row) -> Row:
    """The comma between two transcriptions parts no columns, nor does that of `(n., v.)`."""
    is_cut = row.cell(1).startswith(("/", "[")) or row.cells[0].count("(") > row.cells[0].count(")")
    return row._replace(cells=(", ".join(row.cells),)) if is_cut else row


def _without_references(rows: Sequence[Row]) -> list[Row]:
    """`p.8` after a meaning, or after most of the words. In `Turn to p.8` it is to be said."""
    usual = 2 * sum(bool(_PAGE_REFERENCE.search(row.cells[-1])) for row in rows) > max(2, len(rows))

    def without(row: Row) -> Row:
        *start, end = row.cells
        rest = _PAGE_REFERENCE.sub("", end).rstrip()
        if rest == end or not (start or rest):
            return row
        is_reference = start or usual or textbook.is_glossed(rest) or textbook.is_gloss(rest)
        return row._replace(cells=(*start, rest)) if is_reference else row

    return list(map(without, rows))


def _furniture(rows: Sequence[Row]) -> set[int]:
    """The lines of page numbers, of the running heads beside them, and of a title that stands on every page."""
    texts = [", ".join(row.cells) for row in rows]
    pages = {at for at, text in enumerate(texts) if _PAGE_NUMBER.fullmatch(text) or _PAGE_REFERENCE.fullmatch(text)}

    def is_head(at: int) -> bool:
        text = texts[at]
        plain = not (textbook.is_glossed(text) or textbook.is_sentence(text) or textbook.UNIT.match(text))
        continued = at + 1 < len(texts) and _runs_on(text, texts[at + 1])
        return plain and not continued and bool(_RUNNING_HEAD.fullmatch(text))

    heads = {texts[at] for page in pages for at in (page - 1, page + 1) if 0 <= at < len(texts) and is_head(at)}
    heads |= {texts[0]} if is_head(0) else set()
    return {row.line for at, row in enumerate(rows) if at in pages or (at and texts[at] in heads)}


def _runs_on(above: str, line: str) -> bool:
    """The entry above still lacks its meaning, or the end of it, and this line has no word of its own."""
    if textbook.UNIT.match(above) or textbook.UNIT.match(line) or not textbook.is_gloss(line):
        return False
    english, gloss = textbook.split_gloss(above)
    unfinished = not textbook.split_word_class(gloss)[1] or above.endswith(tuple(",;，；、"))
    return bool(english) and (unfinished or bool(textbook.split_word_class(line)[0]))
