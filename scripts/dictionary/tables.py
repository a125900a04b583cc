"""Every word's forms in both accents, worked out from the sources, the corrections and the word's stem."""

import re
import tomllib
from collections.abc import Sequence
from pathlib import Path

from likeness import any_alike, likeness, nearness
from misaki import Tagged, read_gold, usual_british
from stems import Forms, Word, built_on_stem, with_irregular
from voting import careful, vote

from tutor.language.british import guess_british
from tutor.language.dictionary import Homograph, Role, Sense, Split, parse_sense
from tutor.language.phones import Pronunciation, distinct

HERE = Path(__file__).resolve().parent
_ROLES = {"NOUN": {Role.NOUN}, "VERB": {Role.VERB}, "ADJ": {Role.ADJECTIVE}}
# Nouns and verbs so formed differ in stress, which CMUdict seldom lists.
_PREFIXED = re.compile(r"over|under|inter|counter|out|up|down|off|mis|re(?!fresh|vert|tard|gress|mit)|pre")
_TWO_STRESSES = re.compile(r"^(over|under|inter|counter|out|up|down|off|multi|semi|there|here)|teenth$")
_STRESS_FIXERS = ("ion", "ity", "ic", "ical", "ial", "ially", "eer", "ese", "ate", "able", "ant", "ance")


def read_table(name: str) -> dict[str, Forms]:
    rows = (line.split("\t") for line in (HERE / name).read_text("ascii").splitlines())
    return {word: tuple(tuple(entry.split()) for entry in entries) for word, *entries in rows}


class Tables:
    def __init__(self, wheel: Path) -> None:
        # "Doin'" is read from "doing", which gives it both accents.
        self.cmudict = {word: forms for word, forms in read_table("cmudict.tsv").items() if not word.endswith("in'")}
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
        built = None
        if word not in self.verdicts["whole"]:
            shortest = 3 if word in self.american else 1  # "reed" is not "re" with -ed
            built = built_on_stem(word, (*cmudict, *gold, *corrected), self.words, shortest=shortest)
        # misaki made many of its inflections by rule, so the stem is the better witness.
        regular = word.endswith(("s", "ed", "ing")) and not word.endswith("ss") and word not in self.splits
        if built and (not gold or (regular and (not cmudict or any_alike(cmudict, built.american)))):
            american = corrected or with_irregular(built.american, cmudict, gold)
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
        checked = bool(gold or abroad or built or corrected)
        return Word(distinct(american), distinct(british), homograph, checked, self.cmudict.get(word, ()))

    def _voted(self, word: str, cmudict: Forms, gold: Forms, abroad: Sequence[Pronunciation]) -> Forms:
        if not gold:
            return cmudict
        keep_all = word in self.verdicts["both"]
        return vote(cmudict, gold, abroad, keep_all=keep_all, either_stress=self._has_two_stresses(word, gold))

    def _has_two_stresses(self, word: str, gold: Forms) -> bool:
        """Whether either part may take the main stress. In a compound it moves only leftwards: "homemade"."""
        cuts = range(3, len(word) - 2)
        compound = any(word[:cut] in self.american and word[cut:] in self.american for cut in cuts)
        stressed_late = re.search("2.*1", "".join(gold[0]))
        return bool((compound and stressed_late) or _TWO_STRESSES.search(word)) and not word.endswith(_STRESS_FIXERS)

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
