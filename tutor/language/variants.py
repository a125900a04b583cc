"""Every way of saying a word that counts as right."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from tutor.language.british import guess_british, non_rhotic, with_linking_r
from tutor.language.dictionary import Sense, lookup, lookup_british, lookup_homograph, supplement
from tutor.language.phones import Pronunciation, distinct, is_vowel, rewritten, stress_of

MOST_VARIANTS = 12

# Between vowels, unless the second is stressed or the t is a glottal stop ("written" is never "ridden").
_FLAP = ((re.compile(r"(\d |\d R )T (?=(?!(AH|IH)0 N )[A-Z]{2}0 |(OW|IY)2 $)"), r"\1D "),)
_SCHWA = ((re.compile(r"IH0 (?=(JH|Z|D|T|S|S T) $)"), "AH0 "),)  # village, boxes, ticket
# Leaning on a secondary stress is mostly forgiven, but not where it makes the other word. AH0 would be another vowel.
_NO_SECONDARY_STRESS = ((re.compile(r"(?<!AH)(?<!ER)2"), "0"),)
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
_YOD_COALESCENCE = ((re.compile(r"\bT Y (?=U|AH0)"), "CH "), (re.compile(r"\bD Y (?=U|AH0)"), "JH "))
_CURE_AS_THOUGHT = ((re.compile(r"UH([12]) (?:AH0 |(?=R ))"), r"AO\1 "),)
_ALSO_BRITISH, _ALSO_AMERICAN = (_YOD_COALESCENCE, _CURE_AS_THOUGHT, _SYNCOPE), (_SCHWA, _SYNCOPE)


def in_accent(word: str, *, british: bool) -> tuple[Pronunciation, ...]:
    """A word's dictionary forms in one accent, the main one first; empty for a word that the dictionary lacks."""
    return british_forms(word, lookup(word)) if british else lookup(word)


def british_forms(word: str, entries: Sequence[Pronunciation]) -> tuple[Pronunciation, ...]:
    """The dictionary's, or else a guess from each of the word's American `entries`."""
    return lookup_british(word) or distinct(guess_british(word.lower(), entry) for entry in entries)


def accepted_variants(
    word: str, entries: Sequence[Pronunciation], *, in_sentence: bool, british: Sequence[Pronunciation] = ()
) -> tuple[Pronunciation, ...]:
    """The pronunciations that pass for `word`, given its American `entries`; the main one is first.

    `british` stands in for the dictionary's British forms.
    """
    weak = supplement("weak-forms.tsv").get(word.lower(), ()) if in_sentence else ()
    return _in_every_accent(entries, british or british_forms(word, entries), weak)


def variants_of_senses(word: str, senses: Sequence[Sense], *, in_sentence: bool) -> tuple[Pronunciation, ...]:
    """The pronunciations that pass for some of a homograph's senses."""
    american = [entry for sense in senses for entry in sense.american]
    british = [entry for sense in senses for entry in sense.british]
    variants = accepted_variants(word, american, in_sentence=in_sentence, british=british)
    if len(american) == len(lookup(word)):
        return variants
    return tuple(rewritten(variant, _NO_SECONDARY_STRESS) for variant in variants)


def variants_of_reading(word: str, reading: Pronunciation) -> tuple[Pronunciation, ...]:
    """`reading` itself, then the ways of saying it that pass: "record" as a verb in any accent, but not as a noun."""
    entries = lookup(word)

    def nearest(variant: Pronunciation) -> Pronunciation:
        alike = [entry for entry in entries if outline(entry)[0] == outline(variant)[0]]
        return max(alike or entries, key=lambda entry: SequenceMatcher(None, entry, variant).ratio())

    homograph = lookup_homograph(word)
    for sense in homograph.senses if homograph else ():
        if is_among(reading, sense.american):
            return _in_every_accent((reading, *sense.american), sense.british, ())
    same = [entry for entry in entries if is_among(reading, entries) and outline(entry) == outline(reading)]
    british = [variant for variant in lookup_british(word) if nearest(variant) in same]
    return _in_every_accent((reading, *same), british or [guess_british(word.lower(), reading)], ())


def is_among(reading: Pronunciation, entries: Sequence[Pronunciation]) -> bool:
    """Whether one of the `entries` has the same sounds and main stress."""
    return any(len(distinct((reading, entry))) == 1 for entry in entries)


def outline(phones: Pronunciation) -> tuple[object, ...]:
    """What tells a word's readings apart: the stressed vowel and its place, a voiced ending, or a full -ate."""
    vowels = [phone.replace("AO", "AA") for phone in phones if is_vowel(phone)]
    stressed = next(((at, vowel) for at, vowel in enumerate(vowels) if stress_of(vowel) == 1), (None, None))
    return *stressed, phones[-1] in ("Z", "DH"), phones[-2:] == ("EY2", "T")


def _in_every_accent(
    american: Sequence[Pronunciation], british: Sequence[Pronunciation], weak: Sequence[Pronunciation]
) -> tuple[Pronunciation, ...]:
    merged = [rewritten(entry, _MERGERS) for entry in american]
    variants = (
        *american,
        *british,
        *weak,
        *merged,
        *(rewritten(entry, _FLAP) for entry in (*american, *merged)),
        *(rewritten(entry, rules) for rules in _ALSO_BRITISH for entry in british),
        *(rewritten(entry, rules) for rules in _ALSO_AMERICAN for entry in american),
        *map(non_rhotic, (*american, *weak)),
        *(with_linking_r(entry, american[0]) for entry in british),
    )
    return distinct(variants)[:MOST_VARIANTS]
