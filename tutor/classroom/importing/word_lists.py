"""Finding the lessons in a word list: its units, its English column, and the meanings beside it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tutor.classroom.classfile import ClassFile
from tutor.classroom.importing import layout, textbook
from tutor.classroom.importing.layout import Skipped, filled
from tutor.classroom.lessons import ensure_lesson
from tutor.classroom.records import LONGEST_NAME, LONGEST_TEXT, MOST_ENTRIES, Entry, Lesson
from tutor.engine.lists import split_rivals
from tutor.errors import BadPromptError
from tutor.language.prompt import read_prompt
from tutor.tables import Row, Table, TableError

_ROLES = layout.roles_by_heading(
    {
        "text": "word, words, english, english word, text, vocabulary, term, phrase, sentence, prompt, entry, "
        "headword, word or phrase, 单词, 單字, 英文, 英语, 英語, 単語, 英単語, 단어, 영어, inglés, palabra, anglais, "
        "englisch, слово",
        "meaning": "meaning, meanings, translation, definition, gloss, chinese, spanish, japanese, 中文, 汉语, 释义, "
        "词义, 意思, 中文意思, 中文释义, 意味, 日本語, 和訳, 뜻, español, significado, traducción, français, "
        "deutsch, перевод",
        "phones": "phones, arpabet",
        "contrast": "contrast, rivals",
        "unit": "unit, lesson, topic, module, week, chapter, 单元, 單元, unidad, tema",
    }
)
_UNIT = re.compile(
    r"(?:unit|lesson|module|chapter|week|topic|part|day|list|section|starter unit|unidad|lecci[oó]n|tema)\s*"
    r"(?:\d+[a-z]?|[ivx]+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b(?!.*[a-z][.]$)"
    r"|第.{1,4}[单單课課章]|#+ |[^:]+:$",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"\b(?:vocabulary|word ?list|words|spellings?|glossary|class|grade|year|book|term)\b|词汇|单词表", re.I
)
_HEADER_DEPTH = 10
_SAMPLE = 200


@dataclass(frozen=True)
class LessonPreview:
    title: str
    entries: list[Entry] = field(default_factory=list)
    guessed: set[str] = field(default_factory=set)
    """The texts with a word that is not in the dictionary."""


@dataclass(frozen=True)
class WordListPreview:
    lessons: list[LessonPreview]
    skipped: list[Skipped]


@dataclass(frozen=True)
class _Line:
    row: Row
    unit: str
    parts: list[str]
    """The English, then what follows it after a dash or in a column without a heading: more English, or a meaning."""
    meaning: str
    phones: str | None = None
    contrast: tuple[str, ...] = ()


def preview_lessons(table: Table, title: str | None = None) -> WordListPreview:
    """A lesson for each unit heading or sheet. Words under none take `title`, the list's own, or the file's name."""
    if len(table.rows) > 2 * MOST_ENTRIES:
        raise TableError(f"{table.name} has {len(table.rows):,} rows. Import at most {MOST_ENTRIES:,} words at a time.")
    sheets = list(table.sheets())
    found: dict[str, LessonPreview] = {}
    skipped: list[Skipped] = []
    met = set()
    for rows in sheets:
        read = list(_read_sheet(rows, table))
        lines = [line for line in read if isinstance(line, _Line)]
        skipped += [line for line in read if isinstance(line, Skipped)]
        own = next((line.text for line in read if isinstance(line, Skipped) and line.reason == layout.TITLE), "")
        default = rows[0].sheet if len(sheets) > 1 else title or own or Path(table.name).stem
        forms = _are_english([line.parts[1] for line in lines if len(line.parts) == 2])
        for line in lines:
            name = (f"{default}: {line.unit}" if line.unit and len(sheets) > 1 else line.unit or default)[:LONGEST_NAME]
            for entry in _entries(line, forms):
                try:
                    prompt = read_prompt(entry.text, entry.phones)
                except BadPromptError as error:
                    skipped.append(Skipped.of(line.row, str(error)))
                    continue
                if (name, entry) not in met:
                    met.add((name, entry))
                    lesson = found.setdefault(name, LessonPreview(name))
                    lesson.entries.append(entry)
                    if any(word.guessed for word in prompt.words):
                        lesson.guessed.add(entry.text)
    if not found:
        raise TableError(f"{table.name} has no English words in it. Put one word or sentence on each row.")
    if len(met) > MOST_ENTRIES:
        raise TableError(f"{table.name} has {len(met):,} words. Import at most {MOST_ENTRIES:,} at a time.")
    return WordListPreview(list(found.values()), skipped)


def add_lessons(room: ClassFile, preview: WordListPreview) -> list[Lesson]:
    """A lesson that the class already has, by title and words, is kept as it is, with its corrections."""
    with room.writing():
        return [ensure_lesson(room, new.title, new.entries) for new in preview.lessons]


def _read_sheet(rows: Sequence[Row], table: Table) -> Iterator[_Line | Skipped]:
    header = _header(rows)
    columns = {} if header is None else layout.column_roles(rows[header], _ROLES)
    if table.text and table.separator in (",", ";") and (header is None or len(rows[header].cells) == 1):
        written = table.text.split("\n")
        rows = [_rejoined(row, written[row.line - 1].strip()) for row in rows]
    start = _titles(rows) if header is None else header + 1
    unit = ""
    for index, row in enumerate(rows[:start]):
        if index != header and _is_unit(row):
            unit = _unit_name(row)
        else:
            yield Skipped.of(row, layout.HEADER if index == header else layout.TITLE)
    columns = columns or _guess_columns([row for row in rows[start:] if not _is_unit(row)][:_SAMPLE])
    for row in rows[start:]:
        if header is not None and row.cells == rows[header].cells and len(row.cells) > 1:
            yield Skipped.of(row, layout.HEADER)
        elif layout.is_footer(row):
            yield Skipped.of(row, layout.NOTE)
        elif _is_unit(row) and not ("unit" in columns and row.cell(columns["text"][0]) and len(filled(row)) > 1):
            unit = _unit_name(row)
        else:
            cells = {role: [cell for at in found if (cell := row.cell(at))] for role, found in columns.items()}
            for named in cells.get("unit", ())[:1]:
                unit = f"Unit {named}" if named.isdigit() else named
            yield from _lines(row, unit, cells)


def _lines(row: Row, unit: str, cells: dict[str, list[str]]) -> Iterator[_Line | Skipped]:
    english, gloss = textbook.split_gloss(" ".join(cells["text"][:1]))
    if not english or len(english) > LONGEST_TEXT:
        if any(cells.values()) and cells.get("unit") != filled(row):
            yield Skipped.of(row, layout.LONG_TEXT if english else layout.NO_ENGLISH)
        return
    parts, meanings = textbook.split_dashes(english), [gloss]
    for cell in cells.get("more", ()):
        more, its_gloss = textbook.split_gloss(cell)
        if more and not its_gloss and not any(meanings):
            parts.append(more)
        elif more or its_gloss:
            meanings.append(cell)
    meaning = " ".join(filter(None, [*meanings, *cells["text"][1:], *cells.get("meaning", ())]))
    rivals = tuple(rival[:LONGEST_NAME] for rival in split_rivals(" ".join(cells.get("contrast", ()))))
    yield _Line(row, unit, parts, meaning, next(iter(cells.get("phones", ())), None), rivals)


def _entries(line: _Line, pairs_are_english: bool) -> list[Entry]:
    first, *rest = line.parts
    said = pairs_are_english if len(rest) == 1 else _are_english(rest)
    meaning = " ".join(filter(None, [None if said else ", ".join(rest), line.meaning]))[:LONGEST_TEXT]
    if line.phones:
        return [Entry(first, meaning, line.phones, line.contrast)]
    texts = [text for part in (line.parts if said else [first]) for text in textbook.split_alternatives(part)]
    return [Entry(text, meaning, None, line.contrast) for text in texts]


def _are_english(texts: Sequence[str]) -> bool:
    """Decided for many at once, since `pan` after `bread` is an English word too."""
    short = sum(textbook.is_english(text) and text.count(" ") < 1 + (len(texts) > 1) for text in texts[:_SAMPLE])
    single = sum(" " not in text for text in texts[:_SAMPLE])
    return 5 * short >= 4 * len(texts[:_SAMPLE]) and 2 * single >= len(texts[:_SAMPLE])


def _header(rows: Sequence[Row]) -> int | None:
    """`word` and `English` are words too, so a header has another heading in it, or has only titles above it."""
    for index, row in enumerate(rows[:_HEADER_DEPTH]):
        roles = layout.column_roles(row, _ROLES)
        if "text" in roles and len(roles) > 1:
            return index
    index = _titles(rows)
    return index if index < len(rows) - 1 and "text" in layout.column_roles(rows[index], _ROLES) else None


def _titles(rows: Sequence[Row]) -> int:
    """How many rows stand above the words, or above their header."""
    width, count = layout.usual_width(rows), 0
    while count < min(len(rows) - 1, _HEADER_DEPTH):
        row, below = rows[count], rows[count + 1]
        text = " ".join(filled(row))
        alone = len(filled(row)) < max(width, 2) and not textbook.is_sentence(text)
        above_header = "text" in layout.column_roles(below, _ROLES) and below.cells != ("English",)
        headed = above_header or _is_unit(below) or layout.stands_apart(rows, count)
        named = (" " in text or not text.isascii()) and not text[0].islower()
        dated = re.search(r"\d{4}|\d[-/.]\d", text)
        if not (_is_unit(row) or (alone and named and (headed or dated or _TITLE.search(text)))):
            break
        count += 1
    return count


def _guess_columns(rows: Sequence[Row]) -> dict[str, list[int]]:
    """The English is in the first column that is mostly English, else in the one with the most."""
    shares: dict[int, float] = {}
    for column in range(max((len(row.cells) for row in rows), default=0)):
        cells = [cell for row in rows if (cell := row.cell(column))]
        if any(any(map(str.isalpha, cell)) for cell in cells):
            said = [textbook.split_dashes(textbook.split_gloss(cell)[0])[0] for cell in cells]
            shares[column] = sum(map(textbook.is_english, said)) / len(rows)
    units = [at for at in shares if len(shares) > 1 and all(_UNIT.match(row.cell(at) or "unit 1") for row in rows)]
    others = [column for column in shares if column not in units]
    best = max((shares[column] for column in others), default=0.0)
    text = next((column for column in others if shares[column] >= 0.75 * best), 0)
    found = {"text": [text], "meaning": [at for at in others if at < text], "more": [at for at in others if at > text]}
    return found | ({"unit": units} if units else {})


def _is_unit(row: Row) -> bool:
    """A heading has its row to itself, or shares it with its name: `Unit 1`, `My Family`."""
    first, *rest = filled(row)
    return bool(_UNIT.match(first)) and all(not cell[0].islower() for cell in rest) and len(rest) < 2


def _unit_name(row: Row) -> str:
    return " ".join(filled(row)).strip("#: ")


def _rejoined(row: Row, written: str) -> Row:
    """The commas of `Yes, please.` and of `run (n., v.)` do not part columns."""
    if len(row.cells) < 2 or '"' in written:
        return row
    english = textbook.split_gloss(written)[0]
    in_sentence = textbook.is_sentence(english) and english[0].isupper() and not textbook.is_sentence(row.cells[0])
    spaced = not re.search(r"[,;](?! |\d{3}\b)", english)
    return (
        Row(row.line, (written,))
        if (in_sentence and spaced) or row.cells[0].count("(") > row.cells[0].count(")")
        else row
    )
