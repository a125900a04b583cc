"""Which of a word's letters spell each of its sounds."""

import heapq
import unicodedata
from collections import defaultdict
from typing import NamedTuple

from tutor.language.phones import VOWELS, Pronunciation, without_stress

_GRAPHEMES = {
    "AA": "a o ah aa ea ow au aw ou augh ough al",
    "AE": "a ai au",
    "AH": "a e i o u y ou oo oe ai eo eou ei ie ah uh re er or ar ur our ure",
    "AO": "o a au aw awe ou oa oo al augh ough or ar ore oor our oar",
    "AW": "ou ow ough au ao",
    "AY": "i y igh ie ye ei eigh uy ai ay eye ey",
    "EH": "e ea a ai ay ie ei ae eo",
    "ER": "er ir ur or ar ear our yr re ure r err urr irr orr arr ere eur",
    "EY": "a ai ay ey ei eigh aigh ea e et ee ae",
    "IH": "i y e a ui u o ee ea ie ai ei",
    "IY": "e ee ea ie ei i y ey eo ae oe ay",
    "OW": "o oa ow oe ou ough oh eau au ew",
    "OY": "oi oy eu",
    "UH": "oo u ou o oul eu",
    "UW": "oo u ew ue ui ou o oe ough eu wo ieu",
    "B": "b bb",
    "CH": "ch tch t ti c cc cz",
    "D": "d dd ed t tt",
    "DH": "th",
    "F": "f ff ph gh lf",
    "G": "g gg gh gu gue",
    "HH": "h wh j",
    "JH": "j g dg dge ge d dj gg gi",
    "K": "k c ck ch cc q qu que kh cq",
    "L": "l ll",
    "M": "m mm mb mn lm",
    "N": "n nn kn gn pn",
    "NG": "ng n ngue",
    "P": "p pp",
    "R": "r rr wr rh",
    "S": "s ss c sc ps st z",
    "SH": "sh ti ci ssi si ch sch s ss c sci t",
    "T": "t tt ed th bt d dt",
    "TH": "th",
    "V": "v f vv w ph",
    "W": "w wh u",
    "Y": "y i j e",
    "Z": "z zz s ss x",
    "ZH": "s si g z j ge ti",
    **{"K S": "x xc", "G Z": "x xh", "K SH": "x xi", "G ZH": "x", "T S": "z zz", "NG K": "ng"},
    **{"Y UW": "u ew eu ue eau iew", "Y UH": "u eu", "Y AH": "u", "Y ER": "ur ure", "W AH": "o"},
    **{"AH L": "l le", "AH M": "m", "AH N": "n", "AH K": "c", "IH Z": "s"},
}
_SOUNDS_OF: dict[str, list[Pronunciation]] = defaultdict(list)
for _sounds, _spellings in _GRAPHEMES.items():
    for _spelling in _spellings.split():
        _SOUNDS_OF[_spelling].append(tuple(_sounds.split()))

# Relative costs; a listed grapheme costs 1.
_SILENT, _OTHER_VOWEL, _UNWRITTEN, _UNRELATED = 3, 4, 7, 8


class Chunk(NamedTuple):
    """Letters and the phones they spell. Silent letters have no phones; a sound may have no letters."""

    letters: range
    phones: range


def plain_letters(word: str) -> str:
    """In lower case without accents, one character for each of `word`'s."""
    return "".join(unicodedata.normalize("NFD", letter.lower())[0] for letter in word)


def align_letters(word: str, pronunciation: Pronunciation) -> list[Chunk]:
    """The cheapest way to cut a word into graphemes that spell its phones, by Dijkstra's search."""
    letters, phones = plain_letters(word), without_stress(pronunciation)
    goal = (len(letters), len(phones))
    came_from: dict[tuple[int, int], tuple[int, int]] = {}
    frontier = [(0, (0, 0), (0, 0))]
    while goal not in came_from:
        cost, place, previous = heapq.heappop(frontier)
        if place not in came_from:
            came_from[place] = previous
            for extra, reached in _steps(letters, phones, *place):
                heapq.heappush(frontier, (cost + extra, reached, place))
    chunks = []
    while goal != (0, 0):
        start = came_from[goal]
        chunks.append(Chunk(range(start[0], goal[0]), range(start[1], goal[1])))
        goal = start
    return chunks[::-1]


def _steps(letters: str, phones: Pronunciation, letter: int, phone: int) -> list[tuple[int, tuple[int, int]]]:
    steps = [
        (1, (end, phone + len(sounds)))
        for end in range(letter + 1, min(letter + 4, len(letters)) + 1)
        for sounds in _SOUNDS_OF.get(letters[letter:end], ())
        if phones[phone : phone + len(sounds)] == sounds
    ]
    if letter < len(letters):
        steps.append((_SILENT, (letter + 1, phone)))
    if phone < len(phones):
        steps.append((_UNWRITTEN, (letter, phone + 1)))
    if letter < len(letters) and phone < len(phones) and letters[letter].isalpha():
        both_vowels = letters[letter] in "aeiouy" and phones[phone] in VOWELS
        steps.append((_OTHER_VOWEL if both_vowels else _UNRELATED, (letter + 1, phone + 1)))
    return steps


def letters_of_phones(word: str, pronunciation: Pronunciation) -> list[range]:
    """For each phone, where it is written in `word`. One with no letters of its own shares its neighbour's.

    Every phone of a word written with digits gets the whole word.
    """
    chunks = [chunk for chunk in align_letters(word, pronunciation) if chunk.phones]
    written = [chunk.letters for chunk in chunks if chunk.letters]
    if not written or any(map(str.isdigit, word)):
        return [range(len(word))] * len(pronunciation)
    spans, latest = [], written[0]
    for chunk in chunks:
        latest = chunk.letters or latest
        spans += [latest] * len(chunk.phones)
    return spans
