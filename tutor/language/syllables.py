"""Cutting a pronunciation into syllables."""

from itertools import pairwise

from tutor.language.phones import CONSONANTS, Pronunciation, bare, is_vowel, stress_of

_CLUSTERS = (
    "P L,P R,P Y,B L,B R,B Y,T R,T W,T Y,D R,D W,D Y,K L,K R,K W,K Y,G L,G R,G W,G Y,F L,F R,F Y,V Y,TH R,TH Y,SH R,"
    "HH Y,HH W,M Y,N Y,S L,S M,S N,S W,S P,S T,S K,S P L,S P R,S P Y,S T R,S T Y,S K R,S K W,S K Y"
)
_ONSETS = {(), *((phone,) for phone in CONSONANTS if phone != "NG"), *(tuple(c.split()) for c in _CLUSTERS.split(","))}
_CHECKED_VOWELS = ("AE", "EH", "IH", "AH", "UH", "AA")


def split_syllables(pronunciation: Pronunciation) -> list[range]:
    """The phones of each syllable.

    Consonants go with the vowel after them as far as a word could begin so, but a short stressed vowel keeps one.
    """
    vowels = [index for index, phone in enumerate(pronunciation) if is_vowel(phone)]
    starts = [0]
    for vowel, following in pairwise(vowels):
        start = next(at for at in range(vowel + 1, following + 1) if pronunciation[at:following] in _ONSETS)
        checked = bare(pronunciation[vowel]) in _CHECKED_VOWELS and stress_of(pronunciation[vowel])
        if checked and start == vowel + 1 < following and stress_of(pronunciation[following]) != 1:
            start += 1
        starts.append(start)
    return [range(start, stop) for start, stop in pairwise([*starts, len(pronunciation)])]
