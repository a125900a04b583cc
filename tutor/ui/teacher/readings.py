"""How the tutor reads an entry of a lesson, and what in that a teacher should check."""

from contextlib import suppress
from dataclasses import dataclass, replace

from tutor.classroom.records import Entry
from tutor.errors import BadPromptError
from tutor.language.dictionary import lookup, supplement
from tutor.language.display import Accent, show_word
from tutor.language.phones import Pronunciation, is_vowel, stress_of
from tutor.language.prompt import PromptWord, read_prompt
from tutor.ui.explanations import explain


@dataclass(frozen=True)
class WordReading:
    text: str
    phones: Pronunciation
    choices: tuple[Pronunciation, ...]
    """The dictionary's, without the accents and casual forms that also pass."""
    guessed: bool
    heteronym: bool

    def ipa(self, phones: Pronunciation | None = None) -> str:
        return show_word(self.text, phones or self.phones, Accent.AMERICAN).ipa


@dataclass(frozen=True)
class Reading:
    words: tuple[WordReading, ...] = ()
    ipa: str = ""
    fault: str = ""

    @property
    def guessed(self) -> bool:
        return any(word.guessed for word in self.words)

    @property
    def heteronym(self) -> bool:
        return any(word.heteronym for word in self.words)

    @property
    def to_check(self) -> bool:
        return bool(self.fault) or self.guessed or self.heteronym

    def with_word(self, entry: Entry, index: int, phones: str) -> Entry:
        """The entry with one word's pronunciation fixed, and so the others' too, as they are read now."""
        groups = [" ".join(word.phones) for word in self.words]
        groups[index] = phones
        return replace(entry, phones=" | ".join(groups))


@dataclass(eq=False)
class Line:
    """An entry while it is being edited."""

    entry: Entry
    reading: Reading | None = None
    """None until it has been worked out: a long list is read a little at a time."""
    recorded: bool = False


def read_entry(entry: Entry) -> Reading:
    try:
        judged = free = read_prompt(entry.text, entry.phones).words
    except BadPromptError as error:
        return Reading(fault=explain(error))
    if entry.phones:
        with suppress(BadPromptError):
            free = own if len(own := read_prompt(entry.text).words) == len(judged) else judged
    words = tuple(
        WordReading(
            word.text,
            word.pronunciations[0],
            choices := _choices(own_word),
            # In a sentence, fixing one word does not vouch for the guess at another.
            word.guessed or (len(judged) > 1 and own_word.guessed and word.pronunciations[0] == choices[0]),
            not entry.phones and _is_heteronym(word.text, choices),
        )
        for word, own_word in zip(judged, free, strict=True)
    )
    return Reading(words, " ".join(map(_shown, words)))


def _shown(word: WordReading) -> str:
    return "/".join(map(word.ipa, word.choices)) if word.heteronym else word.ipa()


def _choices(word: PromptWord) -> tuple[Pronunciation, ...]:
    main, *others = word.pronunciations
    listed = supplement("revised.tsv").get(word.text.lower()) or lookup(word.text)
    return (main, *(other for other in others if other in listed))


def _is_heteronym(text: str, choices: tuple[Pronunciation, ...]) -> bool:
    """Two readings differ in stress, stressed vowel or the voicing of a last s, and not just in a weak syllable."""

    def outline(phones: Pronunciation) -> tuple[object, ...]:
        vowels = [phone.replace("AO", "AA") for phone in phones if is_vowel(phone)]
        return next(((at, vowel) for at, vowel in enumerate(vowels) if stress_of(vowel) == 1), None), phones[-1] == "Z"

    stressed = {outline(phones) for phones in choices if 1 in map(stress_of, phones)}
    return len(stressed) > 1 and text.lower() not in supplement("weak-forms.tsv")
