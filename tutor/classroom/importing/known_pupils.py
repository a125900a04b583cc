"""Which rows of a roster are pupils whom the class already has."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from tutor.classroom.events import Kind
from tutor.classroom.importing.roster_sheets import RosterRow
from tutor.classroom.records import Pupil, name_key, text_key
from tutor.classroom.store import log
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.roster import pupils

_RESPELLED = 0.75
"""How alike two names under one school number must be to pass for one, until the teacher says otherwise."""


def mark_known(rows: Sequence[RosterRow], room: ClassFile) -> list[RosterRow]:
    """Each pupil accounts for one row at most. Names are matched before numbers, which schools hand out afresh."""
    unmatched = {pupil.id: pupil for pupil in pupils(room)}
    by_name, by_number = defaultdict(list), defaultdict(list)
    for event in log.read_events(room, kind=Kind.PUPIL):
        for key in _name_keys(event.fields.get("name", "")):
            by_name[key].append(unmatched[event.subject])
    for pupil in unmatched.values():
        by_number[_number(pupil)].append(pupil)
    matches: dict[int, Pupil] = {}

    def match(candidates: Callable[[RosterRow], Iterable[Pupil]]) -> set[int]:
        before = set(matches)
        for index, row in enumerate(rows):
            if index not in matches and (found := next((one for one in candidates(row) if one.id in unmatched), None)):
                matches[index] = unmatched.pop(found.id)
        return matches.keys() - before

    def named(name: str) -> list[Pupil]:
        return [pupil for key in _name_keys(name) for pupil in by_name[key]] if name else []

    def numbered(row: RosterRow) -> list[Pupil]:
        return by_number[_number(row)] if row.number else []

    match(lambda row: (one for one in named(row.name) if _number(one) == _number(row)))
    match(lambda row: (one for one in numbered(row) if _bare_words(one.name) == _bare_words(row.name)))
    match(lambda row: (one for one in named(row.name) if not (one.number and row.number)))
    match(lambda row: (one for one in named(row.turned_name) if not _differ(one, row)))
    other_number = match(lambda row: named(row.name)) | match(lambda row: named(row.turned_name))
    other_name = match(numbered)
    alike = {index for index in other_name if _are_alike(matches[index].name, rows[index].name)}
    # A lone namesake among strangers is a newcomer. Among classmates, or with their number given away, they have moved.
    listed, among_classmates = set(map(_number, rows)), len(matches.keys() - (other_name - alike)) > 1
    moved = {index for index in other_number if among_classmates or _number(matches[index]) in listed}
    respelled = set() if moved else alike
    in_doubt, likely = other_number | other_name, moved | respelled

    def marked(index: int, row: RosterRow) -> RosterRow:
        if index not in in_doubt:
            return replace(row, match=matches.get(index), in_doubt=False, known=index in matches)
        known = index in likely if row.answer is None else row.answer
        return replace(row, match=matches[index], in_doubt=True, known=known)

    return [marked(index, row) for index, row in enumerate(rows)]


def has_new_number(row: RosterRow) -> bool:
    return bool(row.known and row.match and row.number and _number(row.match) != _number(row))


def _number(one: Pupil | RosterRow) -> str:
    """A spreadsheet drops the zeros of `007` when it opens a CSV."""
    return one.number.lstrip("0") or one.number[:1]


def _differ(pupil: Pupil, row: RosterRow) -> bool:
    return bool(pupil.number and row.number) and _number(pupil) != _number(row)


def _are_alike(name: str, other: str) -> bool:
    return SequenceMatcher(None, name, other).ratio() >= _RESPELLED


def _bare_words(name: str) -> list[str]:
    """Without accents or order."""
    letters = unicodedata.normalize("NFD", text_key(name).replace(",", " "))
    return sorted("".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f").split())


def _name_keys(name: str) -> list[str]:
    """`García, José` is `José García` too."""
    family, _, given = name.partition(",")
    return [name_key(family + given), name_key(given + family)]
