"""Near misses: a prompt changed by one sound, so that a well-said word becomes an example of a wrong one."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

from tutor.language.phones import CONSONANTS, VOWELS, Phone, Pronunciation, bare, is_vowel, stress_of

_GROUPS = (
    *("P B", "T D", "K G", "P T K", "B D G", "S Z", "S TH F", "Z DH V D", "SH S CH", "CH JH ZH", "M N NG"),
    *("L R N W", "L R", "V W B F", "HH F", "F P", "TH T DH", "JH Y Z", "CH T", "B M", "D N L", "HH P T K"),
    *("V W", "L N", "F TH"),
    *("IY IH EY", "IY IH", "EH AE EY IH", "EH AE", "AE AH AA AY", "AH AA", "AA AO OW AW", "UH UW OW", "UH UW"),
    *("ER AH", "ER AO UH", "AH UH EH", "AY OY EY"),
)
_NEIGHBOURS = {
    phone: [other for group in map(str.split, _GROUPS) if phone in group for other in group if other != phone]
    for phone in VOWELS + CONSONANTS
}
# What is said, and what was meant. The experts often forgive these slips, but they are what lessons are about.
_TAUGHT = (
    "S TH",
    "S TH",
    "TH S",
    "TH S",
    "F TH",
    "T TH",
    "B V",
    "B V",
    "V B",
    "W V",
    "V W",
    "L R",
    "R L",
    "N L",
    "Z DH",
)
_VOICELESS = {"P", "T", "K", "F", "TH", "S", "SH", "CH"}
_SIBILANTS = {"S", "Z", "SH", "ZH", "CH", "JH"}
_REDUCED = {"AH", "IH", "EH", "UH", "ER", "IY", "UW"}
_ONSETS = [phone for phone in CONSONANTS if phone not in ("NG", "ZH")]
_CODAS = ["T", "D", "K", "P", "S", "Z", "N", "M", "L", "G", "F", "V", "TH", "NG", "B", "SH", "CH"]


@dataclass(frozen=True)
class NearMiss:
    phones: Pronunciation
    sources: tuple[int | None, ...]
    """For each phone, the one that was said in its place; None where nothing was."""


def falsify(said: Pronunciation, random: Random, *, swap_only: bool = False) -> NearMiss | None:
    """Swap, add or drop a sound. None when the draw would give something that a native speaker might say."""
    kept = list(range(len(said)))
    chance = 0.0 if swap_only else random.random()
    if chance < 0.56:
        place = _stressed_vowel(said) if random.random() < 0.4 else random.randrange(len(said))
        own = bare(said[place])
        others = _NEIGHBOURS[own] if random.random() < 0.85 else VOWELS if is_vowel(own) else CONSONANTS
        other = random.choice(others)
        if other == own or _alike(said, place, other):
            return None
        miss = NearMiss((*said[:place], other + said[place][len(own) :], *said[place + 1 :]), tuple(kept))
    elif chance < 0.78:
        place, added = _addition(said, random)
        miss = NearMiss((*said[:place], *added, *said[place:]), (*kept[:place], *[None] * len(added), *kept[place:]))
    else:
        for place in sorted(_omission(said, random), reverse=True):
            del kept[place]
        miss = NearMiss(tuple(said[index] for index in kept), tuple(kept))
    phones = [bare(phone) for phone in miss.phones]
    doubled = any(first == second for first, second in pairwise(phones))
    return None if doubled or miss.phones == said or not any(map(is_vowel, phones)) else miss


def taught_slip(said: Pronunciation, random: Random) -> NearMiss | None:
    """One of the commonest, if the word has room for any. An s after a last t is very like that t's release."""
    kept = tuple(range(len(said)))
    misses = [
        NearMiss((*said[:place], meant, *said[place + 1 :]), kept)
        for sound, meant in map(str.split, _TAUGHT)
        for place in kept
        if said[place] == sound and meant not in said[max(0, place - 1) : place + 2] and _is_by_a_vowel(said, place)
    ]
    if has_faint_ending(said):
        misses += [NearMiss(said[:-1], kept[:-1])] * (1 + len(misses))
    return random.choice(misses) if misses else None


def has_faint_ending(said: Pronunciation) -> bool:
    return said[-2:] in (("T", "S"), ("D", "Z"))


def _is_by_a_vowel(said: Pronunciation, place: int) -> bool:
    return any(map(is_vowel, said[place + 1 : place + 2] or said[place - 1 : place]))


def _stressed_vowel(said: Pronunciation) -> int:
    return max(range(len(said)), key=lambda index: (stress_of(said[index]) == 1, is_vowel(said[index])))


def _alike(said: Pronunciation, place: int, other: Phone) -> bool:
    """Whether native speakers make no steady difference between the two sounds in this place."""
    before, after = (bare(said[i]) if 0 <= i < len(said) else "" for i in (place - 1, place + 1))
    pair = {bare(said[place]), other}
    if is_vowel(other):
        if place != _stressed_vowel(said) and pair <= _REDUCED:
            return True
        merged = {
            "R": ({"IY", "IH"}, {"EH", "AE", "EY"}, {"AO", "OW", "UH", "UW"}, {"ER", "AH", "UH"}),
            "NG": ({"IY", "IH"}, {"EH", "AE", "EY"}),
            "L": ({"AO", "OW"}, {"AH", "UH"}),
        }
        return (pair == {"AA", "AO"} and after != "R") or any(pair <= group for group in merged.get(after, ()))
    return (
        (pair == {"T", "D"} and (is_vowel(before) or before == "R") and is_vowel(after))
        or (before == "S" and pair in ({"P", "B"}, {"T", "D"}, {"K", "G"}))
        or (after == "R" and pair in ({"T", "CH"}, {"D", "JH"}))
        or (pair <= {"M", "N", "NG"} and after in ("K", "G", "P", "B", "F"))
    )


def _addition(said: Pronunciation, random: Random) -> tuple[int, Pronunciation]:
    last, chance = bare(said[-1]), random.random()
    if random.random() < 0.15:
        syllable = (random.choice(_ONSETS), random.choice(VOWELS) + "0", random.choice(_CODAS))
        return random.choice(((0, syllable[:2]), (0, syllable), (len(said), syllable[1:]), (len(said), syllable)))
    if chance < 0.35:
        plural = ("IH0", "Z") if last in _SIBILANTS else ("S",) if last in _VOICELESS else ("Z",)
        past = ("IH0", "D") if last in ("T", "D") else ("T",) if last in _VOICELESS else ("D",)
        return len(said), random.choice((plural, past))
    if chance < 0.5:
        return len(said), (random.choice(_CODAS),)
    if chance < 0.6:
        return len(said), random.choice((("IY0",), ("ER0",), ("IH0", "NG"), ("L", "IY0"), ("AH0", "N"), ("AH0", "L")))
    if chance < 0.8:
        return 0, (random.choice(_ONSETS if is_vowel(said[0]) else ("S", "S", "AH0", "B", "K", "F", "P", "G")),)
    place = random.randrange(len(said))
    after_vowel = place > 0 and is_vowel(said[place - 1])
    return place, (random.choice(("N", "L", "S", "M", "K") if after_vowel else ("L", "R", "W", "T")),)


def _omission(said: Pronunciation, random: Random) -> set[int]:
    chance, length = random.random(), 2 if len(said) > 4 and random.random() < 0.25 else 1
    if chance < 0.4:
        places = set(range(length))
    elif chance < 0.78:
        places = set(range(len(said) - length, len(said)))
    else:
        places = {random.randrange(len(said))}
    place = min(places)
    after = said[place + 1] if place + 1 < len(said) else ""
    silent_r = said[place] == "R" and not is_vowel(after)
    syllabic = said[place] == "AH0" and place > 0 and after in ("L", "N", "M", "R")
    return set() if len(places) == 1 and (silent_r or syllabic) else places
