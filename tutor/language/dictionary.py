"""CMUdict, searched where it lies on disk, so that a process pays only for the words it asks about."""

import mmap
from collections.abc import Iterator, Mapping
from functools import cache

from tutor.language.phones import Pronunciation
from tutor.locations import shipped

# One line a word, sorted by its bytes: the word, then each pronunciation, separated by tabs.
_PATH = shipped("resources", "dictionary", "cmudict.tsv")


@cache
def _contents() -> mmap.mmap:
    with _PATH.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


def _parse(line: str) -> tuple[str, tuple[Pronunciation, ...]]:
    word, *entries = line.split("\t")
    return word, tuple(tuple(entry.split()) for entry in entries)


def lookup(word: str) -> tuple[Pronunciation, ...]:
    """CMUdict's own entries for a word in any letter case; empty when it has none."""
    contents = _contents()
    key = word.lower().encode()
    low, high = 0, len(contents)
    while low < high:
        start = contents.rfind(b"\n", 0, (low + high) // 2) + 1
        end = contents.find(b"\n", start)
        found = contents[start : contents.find(b"\t", start)]
        if found == key:
            return _parse(contents[start:end].decode())[1]
        if found < key:
            low = end + 1
        else:
            high = start
    return ()


def all_entries() -> Iterator[tuple[str, tuple[Pronunciation, ...]]]:
    """Every word, in lower case and alphabetical order, with its entries."""
    with _PATH.open(encoding="ascii") as lines:
        yield from map(_parse, lines)


@cache
def supplement(name: str) -> Mapping[str, tuple[Pronunciation, ...]]:
    """One of the tutor's own small tables beside CMUdict, which share its format."""
    lines = _PATH.with_name(name).read_text(encoding="ascii").splitlines()
    return dict(map(_parse, lines))
