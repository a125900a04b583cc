"""Every word's forms in both accents, worked out from the sources, the corrections and the word's stem."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

from likeness import Likeness, likeness, nearness
from misaki import Tagged, read_gold, usual_british
from voting import careful, vote

from tutor.language.british import guess_british, with_linking_r
from tutor.language.dictionary import Homograph, Role, Sense, Split, parse_sense
from tutor.language.endings import possible_stems, with_ending
from tutor.language.phones import Pronunciation, distinct, is_vowel

Forms: TypeAlias = tuple[Pronunciation, ...]

HERE = Path(__file__).resolve().parent
_ROLES = {"NOUN": {Role.NOUN}, "VERB": {Role.VERB}, "ADJ": {Role.ADJECTIVE}}
_SUFFIXES = {
    **{"er": ("ER0",), "est": ("AH0", "S", "T"), "ly": ("L", "IY0"), "ness": ("N", "AH0", "S")},
    **{"less": ("L", "AH0", "S"), "ful": ("F", "AH0", "L"), "ment": ("M", "AH0", "N", "T")},
}
# Nouns and verbs so formed differ in stress, which CMUdict seldom lists.
_PREFIXED = re.compile(r"over|under|inter|counter|out|up|down|off|mis|re(?!fresh|vert|tard|gress|mit)|pre")
_TWO_STRESSES = re.compile(r"(over|under|inter|counter|out|up|down|off|back|good|multi|semi)(?!.*(tion|ity|ic|ical)$)")
_UNMISTAKABLE_STEM = 6
"""Letters. A shorter one may begin a name by chance."""


class Word(NamedTuple):
    american: Forms
    british: Forms = ()
    homograph: Homograph | None = None
    checked: bool = False
    """Whether more than CMUdict speaks for it, so that it can correct the words built on it."""


def read_table(name: str) -> dict[str, Forms]:
    rows = (line.split("\t") for line in (HERE / name).read_text("ascii").splitlines())
    return {word: tuple(tuple(entry.split()) for entry in entries) for word, *entries in rows}


class Tables:
    def __init__(self, wheel: Path) -> None:
        self.cmudict = read_table("cmudict.tsv")
        self.american, self.british = read_gold(wheel, british=False), read_gold(wheel, british=True)
        self.american_corrections = read_table("american-corrections.tsv")
        self.british_corrections = read_table("british-corrections.tsv")
        verdicts = tomllib.loads((HERE / "verdicts.toml").read_text("ascii"))
        self.verdicts = {name: frozenset(words.split()) for name, words in verdicts.items()}
        homographs = tomllib.loads((HERE / "homographs.toml").read_text("ascii"))
        self.splits = {word: split for split in Split for word in homographs[split].split()}
        self.mostly_verbs = frozenset(homographs["mostly_verbs"].split())
        self.written_senses = homographs["senses"]
        listed = {word for word in self.american if word.isalpha() and len(word) > 3 and word in self.british}
        self.words: dict[str, Word] = {}
        for word in sorted({*self.cmudict, *listed, *self.american_corrections, *self.splits}, key=len):
            self.words[word] = self._word(word)

    def _word(self, word: str) -> Word:
        cmudict = careful(self.cmudict.get(word, ()))
        corrected = self.american_corrections.get(word, ())
        gold = self._american_gold(word, cmudict)
        abroad = list(self.british.get(word, {}).values())
        built = self._built_on_stem(word, (*cmudict, *gold, *corrected))
        # misaki made many of its inflections by rule, so the stem is the better witness.
        regular = word.endswith(("s", "ed", "ing")) and not word.endswith("ss") and word not in self.splits
        if built and (not gold or (regular and (not cmudict or _any_alike(cmudict, built.american)))):
            american = corrected or _with_irregular(built.american, cmudict, gold)
            unbuilt = [entry for entry in american if not (word.endswith("s") and likeness(entry, built.american))]
            british = [*built.british, *(entry for entry in abroad if likeness(entry, unbuilt, across=True))]
            homograph = None if corrected else built.homograph
        else:
            american = corrected or self._voted(word, cmudict, gold, abroad)
            british = self._british_gold(word, abroad, american) or list(built.british if built else ())
            homograph = None
        british = list(self.british_corrections.get(word, british))
        if word in self.splits:
            homograph = self._homograph(word, american, british)
        if homograph:
            american = tuple(entry for sense in homograph.senses for entry in sense.american)
            british = [entry for sense in homograph.senses for entry in sense.british]
        return Word(distinct(american), distinct(british), homograph, bool(gold or abroad or built or corrected))

    def _voted(self, word: str, cmudict: Forms, gold: Forms, abroad: Sequence[Pronunciation]) -> Forms:
        if not gold:
            return cmudict
        keep_all = word in self.verdicts["both"]
        return vote(cmudict, gold, abroad, keep_all=keep_all, either_stress=bool(_TWO_STRESSES.match(word)))

    def _american_gold(self, word: str, cmudict: Forms) -> Forms:
        """misaki's entries, less the rare senses that only it knows, such as the noun "affect"."""
        if word in self.verdicts["cmudict"]:
            return cmudict
        entries = self.american.get(word, {}).values()
        if word in self.splits or _PREFIXED.match(word):
            return tuple(entries)
        best = max((likeness(entry, cmudict) for entry in entries), default=None)
        return tuple(entry for entry in entries if likeness(entry, cmudict) == best)

    def _british_gold(self, word: str, entries: Sequence[Pronunciation], american: Forms) -> list[Pronunciation]:
        """Those of the senses that the `american` forms have, with the main one first."""
        alike = [entry for entry in entries if likeness(entry, american, across=True)]
        if word in self.splits or not (alike or word in self.verdicts["cmudict"]):
            alike = list(entries)
        mended = (form for entry in alike for form in usual_british(entry, american[0]))
        return sorted(mended, key=lambda entry: not likeness(entry, american[:1], across=True))

    def _built_on_stem(self, word: str, listed: Forms) -> Word | None:
        """The word as a stem and an ending, if some dictionary says it so: "wicked" is not "wick" with -ed."""
        if word in self.verdicts["whole"]:
            return None
        stems = [(stem, ending) for stem, ending in _stems(word) if stem in self.words and self.words[stem].checked]
        for stem, ending in stems:
            if _any_alike(listed, [_ended(entry, ending) for entry in self.words[stem].american]):
                return _inflected(self.words[stem], ending, listed)
        # Failing that, CMUdict's slip in the stem may run through its forms, or one form may have a slip of its own.
        for stem, ending in stems:
            said = [_ended(entry, ending) for entry in (*self.words[stem].american, *self.cmudict.get(stem, ()))]
            same_consonants = not {*map(_consonants, listed)}.isdisjoint(map(_consonants, said))
            if _any_alike(listed, said) or (len(stem) >= _UNMISTAKABLE_STEM and same_consonants):
                return _inflected(self.words[stem], ending, listed)
        return None

    def _homograph(self, word: str, american: Sequence[Pronunciation], british: Sequence[Pronunciation]) -> Homograph:
        """Each form goes to the sense whose own form is nearest."""
        if word in self.written_senses:
            written = [parse_sense(sense) for sense in self.written_senses[word]]
            if written[0].british:
                return Homograph(self.splits[word], tuple(written))
            anchors = [(set(sense.roles), sense.american[0]) for sense in written]
        else:
            anchors = _tagged_senses(self.american[word])
            anchors.sort(key=lambda anchor: (Role.VERB in anchor[0]) != (word in self.mostly_verbs))

        def nearest(entry: Pronunciation, across: bool) -> Pronunciation:
            return max((said for _, said in anchors), key=lambda said: nearness(entry, said, across=across))

        senses = []
        for roles, said in anchors:
            own = distinct(entry for entry in american if nearest(entry, False) == said) or (said,)
            abroad = [entry for entry in british if nearest(entry, True) == said] or [guess_british(word, own[0])]
            senses.append(Sense(frozenset(roles), own, distinct(abroad)))
        return Homograph(self.splits[word], tuple(senses))


def _tagged_senses(tagged: Tagged) -> list[tuple[set[Role], Pronunciation]]:
    senses: dict[Pronunciation, set[Role]] = {}
    for tag, said in tagged.items():
        senses.setdefault(said, set()).update(_ROLES.get(tag, ()))
    left = {Role.NOUN, Role.VERB, Role.ADJECTIVE}.difference(*senses.values())
    senses[tagged["DEFAULT"]] |= {Role.VERB} if Role.VERB in left else left
    return [(roles, said) for said, roles in senses.items()]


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


def _any_alike(entries: Iterable[Pronunciation], others: Sequence[Pronunciation]) -> bool:
    return any(likeness(entry, others) for entry in entries)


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
        senses += [sense for sense in every if not sense.roles and _any_alike(listed, sense.american)]
    senses = senses or every
    return Word(
        tuple(entry for sense in senses for entry in sense.american),
        tuple(entry for sense in senses for entry in sense.british),
        Homograph(base.homograph.split, tuple(senses)) if len(senses) > 1 and ending == "s" else None,
    )


def _with_irregular(built: Forms, cmudict: Forms, gold: Forms) -> Forms:
    """The `built` forms, and any other that both dictionaries have, such as the voiced plural of "path"."""
    # CMUdict's way of writing the main form is kept, as the stem's is.
    built = (*[entry for entry in cmudict if likeness(entry, built[:1]) is Likeness.SAME][:1], *built)
    irregular = tuple(entry for entry in cmudict if likeness(entry, gold) and not likeness(entry, built))
    return (*irregular, *built) if irregular and irregular[0] == cmudict[0] else (*built, *irregular)
