"""The pronouncing dictionary, searched where it lies on disk, so that a process pays only for the words it asks about.

Each table has one line a word, sorted by its bytes, with tabs between the fields. `scripts/dictionary` builds them.
"""

import mmap
from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from tutor.language.phones import Pronunciation
from tutor.locations import shipped

_FOLDER = shipped("resources", "dictionary")


class Role(StrEnum):
    """What a word does in its sentence. Adverbs count as adjectives."""

    NOUN = "noun"
    VERB = "verb"
    PAST = "past"
    ADJECTIVE = "adjective"
    NAME = "name"


class Split(StrEnum):
    """How firmly speakers keep a homograph's senses apart."""

    FIRM = "firm"
    LOPSIDED = "lopsided"
    """Firm, and only the first sense is meant by the word alone: "house" is no verb."""
    LOOSE = "loose"
    """Many natives say one for the other: "to transfer"."""


class Sense(NamedTuple):
    roles: frozenset[Role]
    american: tuple[Pronunciation, ...]
    british: tuple[Pronunciation, ...]


class Homograph(NamedTuple):
    split: Split
    senses: tuple[Sense, ...]
    """The commonest is first."""


def lookup(word: str) -> tuple[Pronunciation, ...]:
    """The American entries of a word in any letter case, the main one first; empty when it has none."""
    return _pronunciations(_fields("american.tsv", word))


def lookup_british(word: str) -> tuple[Pronunciation, ...]:
    """The British entries. Most surnames have none."""
    return _pronunciations(_fields("british.tsv", word))


def lookup_homograph(word: str) -> Homograph | None:
    """The senses of a word that is said differently in each."""
    fields = _fields("homographs.tsv", word)
    return Homograph(Split(fields[0]), tuple(map(parse_sense, fields[1:]))) if fields else None


def parse_sense(field: str) -> Sense:
    """From its roles, American forms and British forms, with slashes between these and commas between forms."""
    roles, american, *british = field.split("/")
    forms = (_pronunciations(said.split(",") if said else []) for said in (american, "".join(british)))
    return Sense(frozenset(map(Role, roles.split())), *forms)


def all_entries() -> Iterator[tuple[str, tuple[Pronunciation, ...]]]:
    """Every word, in lower case and alphabetical order, with its American entries."""
    return _read("american.tsv")


@cache
def supplement(name: str) -> Mapping[str, tuple[Pronunciation, ...]]:
    """One of the small tables beside the dictionary, read whole."""
    return dict(_read(name))


def _read(table: str) -> Iterator[tuple[str, tuple[Pronunciation, ...]]]:
    with (_FOLDER / table).open(encoding="ascii") as lines:
        for word, *entries in (line.split("\t") for line in lines):
            yield word, _pronunciations(entries)


def _pronunciations(entries: list[str]) -> tuple[Pronunciation, ...]:
    return tuple(tuple(entry.split()) for entry in entries)


@cache
def _contents(table: str) -> mmap.mmap:
    with (_FOLDER / table).open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


def _fields(table: str, word: str) -> list[str]:
    contents = _contents(table)
    key = word.lower().encode()
    low, high = 0, len(contents)
    while low < high:
        start = contents.rfind(b"\n", 0, (low + high) // 2) + 1
        end = contents.find(b"\n", start)
        found = contents[start : contents.find(b"\t", start)]
        if found == key:
            return contents[start:end].decode().split("\t")[1:]
        if found < key:
            low = end + 1
        else:
            high = start
    return []
