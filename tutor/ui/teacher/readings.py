"""How the tutor reads an entry of a lesson, and what in that a teacher should check."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from tutor.classroom.records import Entry
from tutor.errors import BadPromptError
from tutor.language.dictionary import lookup, lookup_homograph
from tutor.language.display import Accent, show_word
from tutor.language.phones import Pronunciation
from tutor.language.prompt import Prompt, PromptWord, choosing, chosen_readings, read_prompt
from tutor.language.variants import is_among
from tutor.ui.explanations import explain


@dataclass(frozen=True)
class WordReading:
    text: str
    phones: Pronunciation
    choices: tuple[Pronunciation, ...]
    """The dictionary's, without the accents and casual forms that also pass."""
    guessed: bool
    heteronym: bool
    chosen: bool

    def ipa(self, phones: Pronunciation | None = None) -> str:
        return show_word(self.text, phones or self.phones, Accent.AMERICAN).ipa


@dataclass(frozen=True)
class Reading:
    words: tuple[WordReading, ...] = ()
    prompt: Prompt | None = None
    fault: str = ""
    as_written: bool = True
    """False where a list's own phones are grouped otherwise than the text's words."""

    @cached_property
    def ipa(self) -> str:
        """Worked out only for the lines that come into view."""
        return " ".join(map(_shown, self.words))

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
        """The entry with one word's reading chosen, or with no `phones` left open again."""
        groups = [" ".join(word.phones) if word.chosen else "" for word in self.words]
        groups[index] = phones
        if not self.as_written:
            return replace(entry, phones=" | ".join(groups) if phones else None)
        return replace(entry, phones=choosing(groups))


@dataclass(eq=False)
class Line:
    """An entry while it is being edited."""

    entry: Entry
    reading: Reading | None = None
    """None until it has been worked out: a long list is read a little at a time."""
    recorded: bool = False


def read_entry(entry: Entry) -> Reading:
    try:
        prompt = read_prompt(entry.text, entry.phones)
    except BadPromptError as error:
        return Reading(fault=explain(error))
    free = judged = prompt.words
    chosen = [False] * len(judged)
    if entry.phones:
        free = ()
        chosen = list(map(bool, chosen_readings(entry.phones))) or [True] * len(judged)
        with suppress(BadPromptError):
            free = read_prompt(entry.text).words
    as_written = len(free) == len(judged)
    words = tuple(
        WordReading(
            word.text,
            word.pronunciations[0],
            choices := _choices(own_word),
            word.guessed,
            not is_chosen and _is_heteronym(word.text, choices),
            is_chosen,
        )
        for word, own_word, is_chosen in zip(judged, free if as_written else judged, chosen, strict=True)
    )
    return Reading(words, prompt, as_written=as_written)


def _shown(word: WordReading) -> str:
    return "/".join(map(word.ipa, word.choices)) if word.heteronym else word.ipa()


def _choices(word: PromptWord) -> tuple[Pronunciation, ...]:
    main, *others = word.pronunciations
    return (main, *(other for other in others if is_among(other, lookup(word.text))))


def _is_heteronym(text: str, choices: tuple[Pronunciation, ...]) -> bool:
    homograph = lookup_homograph(text)
    senses = homograph.senses if homograph else ()
    return sum(any(is_among(choice, sense.american) for choice in choices) for sense in senses) > 1
