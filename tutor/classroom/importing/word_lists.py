"""The lessons in a word list: what is to be said in each unit, and the meanings beside it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from tutor.classroom.importing import flashcards, layout, pages, textbook, translations
from tutor.classroom.importing.columns import ListColumn, Picked, check_picked
from tutor.classroom.importing.layout import Skipped, filled
from tutor.classroom.importing.word_sheets import SAMPLE, WordRow, read_sheet
from tutor.classroom.records import LONGEST_NAME, LONGEST_TEXT, MOST_ENTRIES, Entry, Lesson
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.lessons import ensure_lesson, lessons
from tutor.engine.lists import split_rivals
from tutor.errors import BadPromptError
from tutor.language.dictionary import lookup_homograph
from tutor.language.prompt import choosing, has_guess, read_prompt
from tutor.tables import Row, Table, TableError

WORD_ROLES = ("text", "more", "meaning", "unit", "phones", "contrast")


@dataclass(frozen=True)
class LessonPreview:
    title: str
    entries: list[Entry] = field(default_factory=list)
    guessed: set[str] = field(default_factory=set)
    """The texts with a word that is not in the dictionary."""


@dataclass(frozen=True)
class WordListPreview:
    lessons: list[LessonPreview]
    """Empty if the columns that were picked hold no English."""
    skipped: list[Skipped]
    columns: list[ListColumn]


@dataclass(frozen=True)
class AddedLessons:
    new: list[Lesson]
    updated: list[Lesson]
    known: list[Lesson]


@dataclass(frozen=True)
class _Line:
    row: Row
    unit: str
    parts: list[str]
    """The English, then what follows it after a dash or in a column without a heading: more English, or a meaning."""
    meaning: str
    phones: str | None = None
    contrast: tuple[str, ...] = ()


def preview_lessons(table: Table, title: str | None = None, picked: Picked | None = None) -> WordListPreview:
    """A lesson for each unit heading or sheet. Words under none take `title`, the list's own, or the file's name."""
    if len(table.rows) > 2 * MOST_ENTRIES:
        raise _too_long(table)
    table, skipped = pages.as_written(flashcards.without_markup(table))
    sheets = [rows for rows in table.sheets() if not layout.NOTES_SHEET.fullmatch(rows[0].sheet)] or list(
        table.sheets()
    )
    found: dict[str, LessonPreview] = {}
    columns: dict[int, ListColumn] = {}
    skipped += [
        Skipped(rows[0].line, rows[0].sheet, layout.OTHER_SHEET) for rows in table.sheets() if rows not in sheets
    ]
    met = set()
    for rows in sheets:
        placed, its_columns = read_sheet(rows, table, picked or {})
        columns = {one.index: one for one in its_columns} | columns
        read = [one for row in placed for one in (_lines(*row) if isinstance(row, WordRow) else [row])]
        lines = _with_translations_apart([line for line in read if isinstance(line, _Line)])
        skipped += [line for line in read if isinstance(line, Skipped)]
        own = next((line.text for line in read if isinstance(line, Skipped) and line.reason == layout.TITLE), "")
        default = rows[0].sheet if len(sheets) > 1 else title or own or Path(table.name).stem
        forms = _are_english([line.parts[1] for line in lines if len(line.parts) == 2])
        for line in lines:
            name = (f"{default}: {line.unit}" if line.unit and len(sheets) > 1 else line.unit or default)[:LONGEST_NAME]
            for entry in _entries(line, forms):
                try:
                    guessed = has_guess(entry.text, entry.phones)
                except BadPromptError as error:
                    skipped.append(Skipped.of(line.row, error))
                    continue
                if (name, entry) not in met:
                    met.add((name, entry))
                    lesson = found.setdefault(name, LessonPreview(name))
                    lesson.entries.append(entry)
                    if guessed:
                        lesson.guessed.add(entry.text)
    listed = [columns[index] for index in sorted(columns)]
    check_picked(picked or {}, listed, table.name)
    if not (found or picked):
        raise TableError("{name} has no English words in it. Put one word or sentence on each row.", name=table.name)
    if len(met) > MOST_ENTRIES:
        raise _too_long(table)
    return WordListPreview(list(found.values()), skipped, listed)


def add_lessons(room: ClassFile, preview: WordListPreview) -> AddedLessons:
    """A lesson that the class already has keeps its corrections, and gains what is new in the list."""
    with room.writing():
        before, added = {lesson.id: lesson for lesson in lessons(room)}, AddedLessons([], [], [])
        for listed in preview.lessons:
            lesson = ensure_lesson(room, listed.title, listed.entries)
            earlier = before.get(lesson.id)
            (added.new if earlier is None else added.known if earlier == lesson else added.updated).append(lesson)
    return added


def _too_long(table: Table) -> TableError:
    return TableError(
        "{name} is too long. Import at most {most} words at a time.", name=table.name, most=f"{MOST_ENTRIES:,}"
    )


def _lines(row: Row, unit: str, cells: dict[str, list[str]]) -> Iterator[_Line | Skipped]:
    text = " ".join(cells["text"][:1])
    is_passage = textbook.is_passage(text)
    english, gloss = (
        (" ".join(layout.without_numbering(text).split()), "") if is_passage else textbook.split_gloss(text)
    )
    if not english or len(english) > LONGEST_TEXT:
        if any(cells.values()) and cells.get("unit") != filled(row):
            yield Skipped.of(row, layout.LONG_TEXT if english else layout.NO_ENGLISH)
        return
    parts, meanings = [english] if is_passage else textbook.split_dashes(english), [gloss]
    for cell in cells.get("more", ()):
        more, its_gloss = textbook.split_gloss(cell)
        if more and not (its_gloss or any(meanings) or textbook.is_word_class(more)):
            parts.append(more)
        elif more or its_gloss:
            meanings.append(cell)
    meaning = " ".join(filter(None, [*meanings, *cells["text"][1:], *cells.get("meaning", ())]))
    rivals = tuple(rival[:LONGEST_NAME] for rival in split_rivals(" ".join(cells.get("contrast", ()))))
    yield _Line(row, unit, parts, meaning, next(iter(cells.get("phones", ())), None), rivals)


def _with_translations_apart(lines: list[_Line]) -> list[_Line]:
    for part in (_english_first, _translation_first):
        sample = [(one.parts[0], one.meaning) for line in lines[:SAMPLE] if (one := part(line))]
        if 2 * len(sample) > len(lines[:SAMPLE]) and translations.are_translated(sample):
            return [one if (one := part(line)) and one.meaning else line for line in lines]
    return lines


def _english_first(line: _Line) -> _Line | None:
    if line.meaning or line.phones:
        return None
    english, translation = translations.split_english_first(line.parts[0])
    return replace(line, parts=[english], meaning=translation and ", ".join([translation, *line.parts[1:]]))


def _translation_first(line: _Line) -> _Line | None:
    """What was taken for the meaning, as in `manzana = apple`, may be the English. A column leaves no such doubt."""
    first, *rest = line.parts
    word_class, after = textbook.split_word_class(line.meaning)
    english = textbook.split_gloss(textbook.unbracketed(after))[0]
    if len(filled(line.row)) > 1 or (after and not textbook.is_english(english)):
        return None
    if after or len(rest) == 1:
        parts, translation = textbook.split_dashes(english) if after else rest, first
    else:
        english, translation = translations.split_translation_first(first)
        parts = [english, *rest]
    return replace(line, parts=parts, meaning=translation and f"{translation} {word_class}".strip())


def _entries(line: _Line, pairs_are_english: bool) -> list[Entry]:
    first, *rest = line.parts
    said = pairs_are_english if len(rest) == 1 else _are_english(rest)
    meaning = " ".join(filter(None, [None if said else ", ".join(rest), line.meaning]))[:LONGEST_TEXT]
    if line.phones:
        return [Entry(first, meaning, line.phones, line.contrast)]
    texts = [text for part in (line.parts if said else [first]) for text in textbook.split_alternatives(part)]
    return [Entry(text, meaning, _reading(text, meaning), line.contrast) for text in texts]


def _reading(text: str, meaning: str) -> str | None:
    """`record (v.)` is to be stressed as the verb is."""
    if lookup_homograph(text) and (word_class := textbook.noun_or_verb(meaning)):
        (word,) = read_prompt(f"{text} ({word_class})").words
        return choosing([" ".join(word.pronunciations[0])])
    return None


def _are_english(texts: Sequence[str]) -> bool:
    """Decided for many at once, since `pan` after `bread` is an English word too."""
    short = sum(textbook.is_english(text) and text.count(" ") < 1 + (len(texts) > 1) for text in texts[:SAMPLE])
    single = sum(" " not in text for text in texts[:SAMPLE])
    return 5 * short >= 4 * len(texts[:SAMPLE]) and 2 * single >= len(texts[:SAMPLE])
