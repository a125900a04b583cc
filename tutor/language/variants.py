"""Every way of saying a word that counts as right."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from tutor.language.british import british_vowels, non_rhotic
from tutor.language.dictionary import lookup, supplement
from tutor.language.phones import Pronunciation, is_vowel, rewritten, stress_of

MOST_VARIANTS = 12

# Between vowels, unless the second is stressed or the t is a glottal stop ("written" is never "ridden").
_FLAP = ((re.compile(r"(\d |\d R )T (?=(?!(AH|IH)0 N )[A-Z]{2}0 |(OW|IY)2 $)"), r"\1D "),)
_SCHWA = ((re.compile(r"IH0 (?=(JH|Z|D|T|S|S T) $)"), "AH0 "),)  # village, boxes, ticket
# Leaning on a secondary stress is mostly forgiven, but not where it makes the other word. AH0 would be another vowel.
_NO_SECONDARY_STRESS = ((re.compile(r"(?<!AH)2"), "0"),)
_MERGERS = (
    (re.compile(r"AO(?=\d (?!R ))"), "AA"),  # cot and caught
    (re.compile(r"AE(?=[12] R )"), "EH"),  # marry and merry
    (re.compile(r"IY(?=[12] R )"), "IH"),  # nearer and mirror
    (re.compile(r"\b(Y|SH|CH|JH|ZH) UH([12]) R "), r"\1 ER\2 "),  # cure and insurance, with the vowel of bird
)
_AFTER_CONSONANT = r"(?<=[^012RWY] )(?<!NG G )"  # "Hungary" is never "hungry"
# A weak vowel between the stress and another weak syllable may be lost: factory, finally, personal.
_SYNCOPE = (
    (re.compile(rf"(1 .*){_AFTER_CONSONANT}(?:ER0|AH0 R) (?=[A-Z]{{2}}0 )"), r"\1R "),
    (re.compile(rf"(1 .*){_AFTER_CONSONANT}(?<!L )[AI]H0 (?=(L IY0|N AH0 L) $)"), r"\1"),
)
# As most people in Britain now say tune, during and tourist.
_YOD_COALESCENCE = ((re.compile(r"\bT Y (?=U)"), "CH "), (re.compile(r"\bD Y (?=U)"), "JH "))
_CURE_AS_THOUGHT = ((re.compile(r"UH(?=[12] R )"), "AO"),)
_ALSO_BRITISH, _ALSO_AMERICAN = (_YOD_COALESCENCE, _CURE_AS_THOUGHT, _SYNCOPE), (_SCHWA, _SYNCOPE)


def accepted_variants(word: str, entries: Sequence[Pronunciation], *, in_sentence: bool) -> tuple[Pronunciation, ...]:
    """The pronunciations that pass for `word`, given its dictionary `entries`; the main American one is first."""
    word = word.lower()
    american = _careful_entries(word, entries)
    weak = [*supplement("weak-forms.tsv").get(word, ()), *_casual_entries(entries)] if in_sentence else []
    return _in_every_accent(american, british_vowels(word, american), weak)


def variants_of_reading(word: str, reading: Pronunciation) -> tuple[Pronunciation, ...]:
    """`reading` itself, then the ways of saying it that pass: "record" as a verb in any accent, but not as a noun."""
    word = word.lower()
    entries = _careful_entries(word, lookup(word))
    same = [reading, *(entry for entry in entries if reading in entries and outline(entry) == outline(reading))]

    def nearest(variant: Pronunciation) -> Pronunciation:
        alike = [entry for entry in (*same, *entries) if outline(entry)[0] == outline(variant)[0]]
        return max(alike or (*same, *entries), key=lambda entry: SequenceMatcher(None, entry, variant).ratio())

    # A listed British form is given whichever reading was asked about.
    return _in_every_accent(same, [variant for variant in british_vowels(word, same) if nearest(variant) in same], ())


def outline(phones: Pronunciation) -> tuple[object, ...]:
    """What tells a heteronym's readings apart: the stressed vowel and its place, a voiced ending, or a full -ate."""
    vowels = [phone.replace("AO", "AA") for phone in phones if is_vowel(phone)]
    stressed = next(((at, vowel) for at, vowel in enumerate(vowels) if stress_of(vowel) == 1), (None, None))
    return *stressed, phones[-1] in ("Z", "DH"), phones[-2:] == ("EY2", "T")


def _in_every_accent(
    american: Sequence[Pronunciation], british: Sequence[Pronunciation], weak: Sequence[Pronunciation]
) -> tuple[Pronunciation, ...]:
    merged = [rewritten(entry, _MERGERS) for entry in american]
    variants = (
        *american,
        *map(non_rhotic, british),
        *weak,
        *merged,
        *(rewritten(entry, _FLAP) for entry in (*american, *merged)),
        *(non_rhotic(rewritten(entry, rules)) for rules in _ALSO_BRITISH for entry in british),
        *(rewritten(entry, rules) for rules in _ALSO_AMERICAN for entry in american),
        *map(non_rhotic, (*american, *weak)),
        *british,
    )
    return tuple(dict.fromkeys(variants))[: max(MOST_VARIANTS, len(american))]


def as_part_of_speech(word: str, variants: tuple[Pronunciation, ...], *, verb: bool) -> tuple[Pronunciation, ...]:
    """Only the verb's or the noun's variants, for a word such as "record" whose stress tells the two apart."""
    if word.lower() not in supplement("stress-pairs.txt"):
        return variants
    chosen = (variant for variant in variants if (stress_of(next(filter(is_vowel, variant))) != 1) == verb)
    return tuple(dict.fromkeys(rewritten(variant, _NO_SECONDARY_STRESS) for variant in chosen))


def _careful_entries(word: str, entries: Sequence[Pronunciation]) -> Sequence[Pronunciation]:
    """The American pronunciations of a lower-case word said alone: CMUdict's, less what would pass a wrong word."""
    if revised := supplement("revised.tsv").get(word):
        return revised
    casual = _casual_entries(entries)
    careful = [entry for entry in entries if entry not in casual]
    # The first entry is the one shown and spoken, so it must not be merely a blurred form of a later one.
    blurred = [said for entry in careful[1:] for rule in (_FLAP, _SCHWA) if (said := rewritten(entry, rule)) != entry]
    return sorted(careful, key=blurred.__contains__)


def _casual_entries(entries: Sequence[Pronunciation]) -> list[Pronunciation]:
    """Those that only running speech allows: one weak syllable, or a last t or d left off."""
    if len(entries) < 2:
        return []
    some_stressed = not all(map(_is_weak, entries))
    return [
        entry
        for entry in entries
        if (some_stressed and _is_weak(entry)) or (*entry, "T") in entries or (*entry, "D") in entries
    ]


def _is_weak(entry: Pronunciation) -> bool:
    return [stress_of(phone) for phone in entry if is_vowel(phone)] == [0]
