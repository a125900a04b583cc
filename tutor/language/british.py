"""The British r, and a British form for the names and guesses that the dictionary has only in American.

Within the 39 phones, AO stands for both /ɔː/ and /ɒ/, and AH0 for the end of /ɪə/, /eə/ and /ʊə/.
"""

import re

from tutor.language.letters import letters_of_phones
from tutor.language.phones import Pronunciation, bare, rewritten

_LOT = re.compile(r"AA\d (?!R (?![AEIOU]))[^AEIOU]")
# Matched at the vowel's first letter: Scott and Watson, but not the a of Obama.
_LOT_SPELLING = re.compile(r"o|a(?:w|u(?!nt)|l[lkts])|(?:(?<=w)|(?<=wh)|(?<=qu))a")
_YOD_SPELLING = re.compile(r"[tdn](u|ew|eu)")
_YOD = ((re.compile(r"\b([TDN]) (?=UW)"), r"\1 Y "),)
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
_LINKING_R = (
    (re.compile(r"((?:IH|EH|UH)\d) AH0 $"), r"\1 R "),
    (re.compile(r"AH0 $"), "ER0 "),
    (re.compile(r"(A[AO]\d) $"), r"\1 R "),
)


def guess_british(word: str, american: Pronunciation) -> Pronunciation:
    """A lower-case word with the rounded vowel of "Scott", the y sound of "Newton", and no r before a consonant."""
    rounded = _with_lot_rounded(word, american)
    return non_rhotic(rewritten(rounded, _YOD) if _YOD_SPELLING.search(word) else rounded)


def non_rhotic(pronunciation: Pronunciation) -> Pronunciation:
    """Without each r that no vowel follows. Stressed ER stays, being the only phone for the vowel of "bird"."""
    return rewritten(pronunciation, _R_RULES)


def with_linking_r(british: Pronunciation, american: Pronunciation) -> Pronunciation:
    """As it is before a vowel, where the r that ends the `american` form is sounded in Britain too."""
    return rewritten(british, _LINKING_R) if bare(american[-1]) in ("R", "ER") else british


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
