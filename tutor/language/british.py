"""Standard British pronunciations, derived from American ones and kept within the same 39 phones.

AO stands for both /ɔː/ and /ɒ/, and AH0 for the end of /ɪə/, /eə/ and /ʊə/. BATH and LOT are Wells's lexical sets.
"""

import re
from collections.abc import Sequence

from tutor.language.dictionary import supplement
from tutor.language.endings import possible_stems, with_ending
from tutor.language.letters import letters_of_phones
from tutor.language.phones import Pronunciation, rewritten

_CARRY_SPELLING = r"arr|chara|[hl]arit|clarif|aran|compari|par[ae][cdglns][^t]|[ps]parent"
# The spelling that marks a set, the American sounds, and the British ones. Rules see each phone followed by a space.
_VOWEL_RULES = tuple(
    (re.compile(spelling), re.compile(american), british)
    for spelling, american, british in (
        (r"[tdn]h?(u|ew|eu)", r"\b(T|D|N|TH) (?=UW)", r"\1 Y "),  # yod: tune, new
        (_CARRY_SPELLING, r"EH(?=[12] R [AEIOU])", "AE"),  # carry, parrot
        (r"(?<![flp])urr(?!ing)|orr|oura|ouris", r"ER1 (?=[AEIOU])", "AH1 R "),  # hurry
        (r"[ao]r(y|ies)$", r"(?<=1 )(.+ )(?:EH|AO)2 (?=R IY0)", r"\1AH0 "),  # dictionary
        (r"i[sz]ation", r"(?:AH|IH)0 (?=Z EY1 SH)", "AY0 "),  # organization
    )
)
_LOT = re.compile(r"AA\d (?!R (?![AEIOU]))[^AEIOU]")
# Matched at the vowel's first letter: stop, watch and sorry, but not the a of koala.
_LOT_SPELLING = re.compile(r"o|a(?:w|u(?!nt)|l[lkts])|(?:(?<=w)|(?<=wh)|(?<=qu))a")
_BATH = re.compile(r"AE(?=\d (F|V|S|SH|TH|DH|N|M|L|K IY0) )")
_NO_VOWEL_NEXT = r"(?![AEIOU])"
_R_RULES = tuple(
    (re.compile(american + _NO_VOWEL_NEXT), british)
    for american, british in (
        (r"ER0 ", "AH0 "),
        (r"(AA|AO)(\d) R ", r"\1\2 "),
        (r"OW(\d) R ", r"AO\1 "),
        (r"IY(\d) R ", r"IH\1 AH0 "),
        (r"UW(\d) R ", r"UH\1 AH0 "),
        (r"((?:IH|EH|UH|AY|AW)\d) R ", r"\1 AH0 "),
    )
)


def british_vowels(word: str, entries: Sequence[Pronunciation]) -> list[Pronunciation]:
    """A lower-case word with British vowels and stress but every r kept, as it is before a vowel."""
    stems = list(possible_stems(word))
    listed = supplement("british.tsv")
    for stem, ending in stems:
        # Only long stems are trusted: "was" is no stem of "wasing", nor "ate" of "ating".
        if stem in listed and (not ending or len(stem) > 3):
            return [with_ending(entry, ending) for entry in listed[stem]]
    rules = [(american, british) for spelling, american, british in _VOWEL_RULES if spelling.search(word)]
    if any(stem in supplement("bath-words.txt") for stem, _ in stems):
        rules.append((_BATH, "AA"))
    return [rewritten(_with_lot_rounded(word, entry), rules) for entry in entries]


def non_rhotic(pronunciation: Pronunciation) -> Pronunciation:
    """Without each r that no vowel follows. Stressed ER stays, being the only phone for the vowel of "bird"."""
    return rewritten(pronunciation, _R_RULES)


def _with_lot_rounded(word: str, phones: Pronunciation) -> Pronunciation:
    """The letters are aligned only where the word has an a, which may spell either vowel."""
    written = " ".join(phones) + " "
    places = {written.count(" ", 0, vowel.start()) for vowel in _LOT.finditer(written)}
    if places and "a" in word:
        letters = letters_of_phones(word, phones)
        places = {place for place in places if _LOT_SPELLING.match(word, letters[place].start)}
    elif "o" not in word:
        return phones
    return tuple(phone.replace("AA", "AO") if place in places else phone for place, phone in enumerate(phones))
