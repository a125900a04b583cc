"""A word as a stem and an ending, so that it shares the stem's corrections, British forms and senses."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

from likeness import Likeness, any_alike, likeness

from tutor.language.british import with_linking_r
from tutor.language.dictionary import Homograph, Role, Sense, Split
from tutor.language.endings import possible_stems, with_ending
from tutor.language.phones import Pronunciation, is_vowel

Forms: TypeAlias = tuple[Pronunciation, ...]

_SUFFIXES = {
    **{"er": ("ER0",), "est": ("AH0", "S", "T"), "ly": ("L", "IY0"), "ness": ("N", "AH0", "S")},
    **{"less": ("L", "AH0", "S"), "ful": ("F", "AH0", "L"), "ment": ("M", "AH0", "N", "T")},
}
_UNMISTAKABLE_STEM = 6
"""Letters. A shorter one may begin a name by chance."""


class Word(NamedTuple):
    american: Forms
    british: Forms = ()
    homograph: Homograph | None = None
    checked: bool = False
    """Whether more than CMUdict speaks for it, so that it can correct the words built on it."""
    cmudict: Forms = ()
    """CMUdict's own entries, right or wrong."""


def built_on_stem(word: str, listed: Forms, words: Mapping[str, Word], *, shortest: int) -> Word | None:
    """The word as a stem and an ending, if some dictionary says it so: "wicked" is not "wick" with -ed."""
    stems = [
        (stem, ending)
        for stem, ending in _stems(word)
        if len(stem) >= shortest and stem in words and words[stem].checked
    ]
    for most in (1, None):
        for stem, ending in stems:
            if any_alike(listed[:most], [_ended(entry, ending) for entry in words[stem].american[:most]]):
                return _inflected(words[stem], ending, listed)
    # Failing that, CMUdict's slip in the stem may run through its forms, or one form may have a slip of its own.
    for stem, ending in stems:
        said = [_ended(entry, ending) for entry in (*words[stem].american, *words[stem].cmudict)]
        same_consonants = not {*map(_consonants, listed)}.isdisjoint(map(_consonants, said))
        if any_alike(listed, said) or (len(stem) >= _UNMISTAKABLE_STEM and same_consonants):
            return _inflected(words[stem], ending, listed)
    return None


def _stems(word: str) -> Iterator[tuple[str, str]]:
    yield from ((stem, "'s" if "'" in word[-2:] else ending) for stem, ending in possible_stems(word) if ending)
    for ending in ("ed", "ing", *_SUFFIXES):
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 2:
            spellings = (stem + "e", stem, re.sub(r"(.)\1$", r"\1", stem), re.sub("i$", "y", stem))
            yield from ((spelling, ending) for spelling in spellings)


def _ended(stem: Pronunciation, ending: str) -> Pronunciation:
    if ending not in _SUFFIXES:
        return with_ending(stem, ending.lstrip("'"))
    return (*stem[: -1 if stem[-1] == _SUFFIXES[ending][0] == "L" else None], *_SUFFIXES[ending])


def _consonants(phones: Pronunciation) -> Pronunciation:
    return tuple(phone for phone in phones if not is_vowel(phone))


def _inflected(base: Word, ending: str, listed: Forms) -> Word:
    def ended(american: Forms, british: Forms) -> tuple[Forms, Forms]:
        if ending in ("ing", "er", "est"):
            british = tuple(with_linking_r(entry, american[0]) for entry in british)
        abroad = [_ended(entry, ending) for entry in british]
        if ending == "er":
            abroad = [(*entry[:-1], "AH0") for entry in abroad]
        return tuple(_ended(entry, ending) for entry in american), tuple(abroad)

    if not base.homograph:
        return Word(*ended(base.american, base.british))
    roles = {"s": {Role.NOUN, Role.VERB}, "'s": {Role.NOUN}, "ed": {Role.VERB}, "ing": {Role.VERB}}.get(ending, set())
    every = [Sense(sense.roles & roles, *ended(sense.american, sense.british)) for sense in base.homograph.senses]
    senses = [sense for sense in every if sense.roles]
    if base.homograph.split is Split.LOOSE or not senses:
        senses += [sense for sense in every if not sense.roles and any_alike(listed, sense.american)]
    senses = senses or every
    return Word(
        tuple(entry for sense in senses for entry in sense.american),
        tuple(entry for sense in senses for entry in sense.british),
        Homograph(base.homograph.split, tuple(senses)) if len(senses) > 1 and ending == "s" else None,
    )


def with_irregular(built: Forms, cmudict: Forms, gold: Forms) -> Forms:
    """The `built` forms, and any other that both dictionaries have, such as the voiced plural of "path"."""
    # CMUdict's way of writing the main form is kept, as the stem's is.
    built = (*[entry for entry in cmudict if likeness(entry, built[:1]) is Likeness.SAME][:1], *built)
    irregular = tuple(entry for entry in cmudict if likeness(entry, gold) and not likeness(entry, built))
    return (*irregular, *built) if irregular and irregular[0] == cmudict[0] else (*built, *irregular)
