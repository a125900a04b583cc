"""How one written word is pronounced: from the dictionary, from a word it is built on, as letters, or by a guess."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from tutor.errors import BadPromptError
from tutor.language.dictionary import lookup, lookup_british
from tutor.language.endings import possible_stems, with_ending
from tutor.language.phones import Pronunciation, is_vowel
from tutor.language.tokens import unaccented
from tutor.language.variants import MOST_VARIANTS, accepted_variants

LONGEST_WORD = 45
"""Letters, as in the longest word of any English dictionary."""
_LONGEST_INITIALS = 5
_LIKELY_GUESS = 0.1
# Read as letters even where everything is in capitals.
_WORDS_OR_INITIALS = ("US", "IT", "WHO", "AM")
_AMERICAN_SPELLINGS = (
    (r"(?<=\w\w)our(?=s?$|ed|ing|ful|less|abl|ite|hood|er)", "or"),
    (r"(?<=\w\w\w)([iy])s(?=e[sdr]?$|ers$|ing$|ation)", r"\1z"),
    (r"([tb])re(?=s?$)", r"\1er"),
    (r"(?<=\w\w[aeiou])ll(?=ed$|ing$|[eo]rs?$|ous$)", "l"),
    (r"(?<=\w)[ao]e(?=[mdsc]\w\w)", "e"),
)


class Found(NamedTuple):
    pronunciations: tuple[Pronunciation, ...]
    guessed: bool = False


@lru_cache(maxsize=4096)
def pronounce(written: str, in_sentence: bool, all_capitals: bool) -> Found:
    """Every accepted pronunciation of a run of letters and apostrophes, or of a letter's name such as "b.".

    A word in capitals may be read as letters, unless the whole prompt is in `all_capitals`.
    """
    word = unaccented(written)
    if not word.isascii():
        raise BadPromptError("“{word}” is not written in English letters.", word=written[:LONGEST_WORD])
    if len(word) > LONGEST_WORD:
        raise BadPromptError(
            "“{start}…” is too long to be a word: the most is {most} letters.", start=written[:20], most=LONGEST_WORD
        )
    initials = re.fullmatch(rf"([A-Z]{{2,{_LONGEST_INITIALS}}})('?s)?", written)
    spelled = _spelled(initials[1], plural=bool(initials[2])) if initials else ()
    if known := _known(word, in_sentence):
        also_spelled = written in _WORDS_OR_INITIALS or not all_capitals
        return Found(tuple(dict.fromkeys((*known, *spelled))) if also_spelled else known)
    if not re.search("[aeiouy]", word):
        if len(word) > _LONGEST_INITIALS and not initials:
            raise BadPromptError("“{word}” cannot be said: it has no vowel. Check its spelling.", word=written)
        return Found(spelled or _spelled(word.replace("'", "")), guessed=not initials)
    guesses = accepted_variants(word, _guesses(word), in_sentence=False)
    # Three capitals are mostly said as letters, and more as a word.
    ordered = (*spelled, *guesses) if initials and len(initials[1]) <= 3 else (*guesses, *spelled)
    return Found(tuple(dict.fromkeys(ordered)), guessed=True)


def in_sequence(parts: Sequence[Sequence[Pronunciation]]) -> Iterator[Pronunciation]:
    """Words said one after another: all in their main way, all in their second, then one word varied at a time."""
    main = [part[0] for part in parts]
    yield tuple(chain(*main))
    yield tuple(chain(*(part[:2][-1] for part in parts)))
    for variant in range(1, MOST_VARIANTS):
        for index, part in enumerate(parts):
            if variant < len(part):
                yield tuple(chain(*main[:index], part[variant], *main[index + 1 :]))


def _known(word: str, in_sentence: bool) -> tuple[Pronunciation, ...]:
    """From the dictionary: as written, in its American spelling, without a last g, or as a plural or possessive."""
    for spelling in _spellings(word):
        if entries := lookup(spelling):
            return accepted_variants(spelling, entries, in_sentence=in_sentence)
    if word.endswith(("in", "in'")) and (known := _without_g(word.removesuffix("'"))):
        return known
    for stem, ending in possible_stems(word):
        if ending == "s" and (len(stem) > 3 or "'" in word) and (entries := lookup(stem)):
            american = [with_ending(entry, ending) for entry in entries]
            british = [with_ending(entry, ending) for entry in lookup_british(stem)]
            return accepted_variants(word, american, in_sentence=False, british=british)
    return ()


def _without_g(word: str) -> tuple[Pronunciation, ...]:
    """As "doin'" is said, then as "doing" is. After a word such as "cabin", the apostrophe is a stray."""
    full = accepted_variants(f"{word}g", entries, in_sentence=False) if (entries := lookup(f"{word}g")) else ()
    if not full or sum(map(is_vowel, full[0])) < 2:
        return accepted_variants(word, entries, in_sentence=False) if (entries := lookup(word)) else ()
    return (*((*variant[:-1], "N") for variant in full), *full)[:MOST_VARIANTS]


def _spellings(word: str) -> Iterator[str]:
    yield word
    for british, american in _AMERICAN_SPELLINGS:
        yield re.sub(british, american, word)


def _spelled(letters: str, *, plural: bool = False) -> tuple[Pronunciation, ...]:
    names = [pronounce(f"{letter}.", False, False).pronunciations for letter in letters.lower()]
    return tuple(dict.fromkeys(with_ending(said, "s" * plural) for said in islice(in_sequence(names), 3)))


def _guesses(word: str) -> list[Pronunciation]:
    from tutor.language.spelling import shipped_model  # which a prompt of known words never waits for

    best, *others = shipped_model().guess(word)
    return [best[0], *(phones for phones, probability in others[:2] if probability >= _LIKELY_GUESS)]
