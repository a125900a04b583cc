"""From the text that a learner is shown to the words and sounds expected of them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest
from typing import TypeAlias

from tutor.errors import BadPromptError
from tutor.language.dictionary import Role, lookup, lookup_homograph
from tutor.language.homographs import allowed_senses, senses_in_roles
from tutor.language.notation import from_arpabet, from_ipa
from tutor.language.phones import Pronunciation, to_ipa
from tutor.language.tokens import Token, split_tokens, tidy, unaccented
from tutor.language.variants import MOST_VARIANTS, variants_of_reading, variants_of_senses
from tutor.language.words import in_sequence, pronounce

Lexicon: TypeAlias = Mapping[str, Sequence[Pronunciation]]

# What a fluent reader says in the five minutes that a recording may last.
MOST_WORDS = 800
MOST_PHONES = 3600
_ANY_ACCENT = "~"  # before phones, it makes them a choice of readings
_MOST_CHARACTERS = 16_000
_EDGE_PUNCTUATION = '.,;:!?"“”«»()[]¿¡…—。，、！？'
_PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "adj": "adjective", "adv": "adverb"}
_PARTS_OF_SPEECH |= {name: name for name in _PARTS_OF_SPEECH.values()}
_ROLES = {"noun": (Role.NOUN,), "verb": (Role.VERB,), "adjective": (Role.ADJECTIVE,), "adverb": (Role.ADJECTIVE,)}
_NOTE = re.compile(rf"(.+?) ?\(({'|'.join(_PARTS_OF_SPEECH)})\.?\)", re.IGNORECASE | re.ASCII)


@dataclass(frozen=True)
class PromptWord:
    text: str
    pronunciations: tuple[Pronunciation, ...]
    """Every one that counts as right; the main American one is first."""
    guessed: bool = False


@dataclass(frozen=True)
class Prompt:
    text: str
    words: tuple[PromptWord, ...]


def read_prompt(text: str, phones: str | None = None, *, lexicon: Lexicon | None = None) -> Prompt:
    """The words of `text` with their pronunciations, or BadPromptError with the reason why it cannot be said.

    `phones` is ARPAbet with `|` between words. It is then the one pronunciation, and the text only names its words.
    What `choosing` wrote only picks among each word's readings.
    With a `lexicon`, in any phone set, nothing else is consulted.
    """
    if len(text) > _MOST_CHARACTERS or len(phones or "") > 2 * _MOST_CHARACTERS:
        raise _too_long()
    if (readings := chosen_readings(phones)) and lexicon is None:
        words = _with_chosen_readings(_from_text(tidy(text)), readings)
    elif phones and phones.strip():
        words = _with_given_phones(split_note(tidy(text))[0], phones, any_phone_set=lexicon is not None)
    elif lexicon is not None:
        words = [_from_lexicon(word, lexicon) for word in between_spaces(tidy(text))]
    else:
        words = _from_text(tidy(text))
    if not words:
        if text.strip():
            raise BadPromptError("There is nothing to say: the text has no words in it.")
        raise BadPromptError("There is nothing to say: the text is empty.")
    if len(words) > MOST_WORDS or sum(len(word.pronunciations[0]) for word in words) > MOST_PHONES:
        raise _too_long()
    return Prompt(text, tuple(words))


def choosing(readings: Sequence[str]) -> str | None:
    """The `phones` that fix some words' readings, which then pass in every accepted accent; None if all are empty.

    There is a reading in ARPAbet, or an empty one, for each word: `~|R EH1 D|` for "I read it".
    """
    return _ANY_ACCENT + "|".join(readings) if any(readings) else None


def chosen_readings(phones: str | None) -> list[str]:
    """The reverse of `choosing`; empty for any other `phones`."""
    if not (phones and phones.startswith(_ANY_ACCENT)):
        return []
    return [reading.strip() for reading in phones.removeprefix(_ANY_ACCENT).split("|")]


def has_guess(text: str, phones: str | None = None) -> bool:
    """Whether `read_prompt` guesses at a word, raising as it does. A dictionary word's variants are not worked out."""
    if not phones and text.isalpha() and lookup(text):
        return False
    return any(word.guessed for word in read_prompt(text, phones).words)


def split_note(text: str) -> tuple[str, str]:
    """A prompt without its note, which is not said, and the note: "record (noun)" gives "record" and "noun"."""
    if match := _NOTE.fullmatch(text):
        return match[1], _PARTS_OF_SPEECH[match[2].lower()]
    return text, ""


def _too_long() -> BadPromptError:
    return BadPromptError(
        "The text is too long to say in five minutes: the most is {words} words or {sounds} sounds.",
        words=MOST_WORDS,
        sounds=MOST_PHONES,
    )


def _from_text(text: str) -> list[PromptWord]:
    said, note = split_note(text)
    tokens = split_tokens(said)
    if sum(len(token.readings[0].split()) if token.readings else 1 for token in tokens) > MOST_WORDS:
        raise _too_long()
    in_sentence, words = len(tokens) > 1, []
    for clause in _clauses(said, tokens):
        texts = [token.text for token in clause]
        for place, token in enumerate(clause):
            if homograph := lookup_homograph(token.text):
                noted = note and not in_sentence
                senses = senses_in_roles(homograph, _ROLES[note]) if noted else allowed_senses(homograph, texts, place)
                words.append(PromptWord(token.text, variants_of_senses(token.text, senses, in_sentence=in_sentence)))
            else:
                words.append(_read_token(token, in_sentence, said.isupper()))
    return words


def _clauses(text: str, tokens: Sequence[Token]) -> list[list[Token]]:
    """The tokens, cut wherever there is punctuation between them."""
    clauses: list[list[Token]] = []
    end = 0
    for token in tokens:
        start = text.index(token.text, end)
        if not clauses or text[end:start].strip():
            clauses.append([])
        clauses[-1].append(token)
        end = start + len(token.text)
    return clauses


def _read_token(token: Token, in_sentence: bool, all_capitals: bool) -> PromptWord:
    if not token.readings:
        return PromptWord(token.text, (from_ipa(token.text),))
    readings = [reading.split() for reading in token.readings]
    if "-" in token.text and lookup(unaccented(token.text)):
        readings.insert(0, [token.text])
    if len(readings) == len(readings[0]) == 1:
        return PromptWord(token.text, *pronounce(readings[0][0], in_sentence, all_capitals))
    found = [[pronounce(word, len(words) > 1, all_capitals) for word in words] for words in readings]
    said = (in_sequence([word.pronunciations for word in words]) for words in found)
    # Every reading's main pronunciation comes before any reading's second.
    in_turn = dict.fromkeys(filter(None, chain.from_iterable(islice(zip_longest(*said), MOST_VARIANTS))))
    return PromptWord(token.text, tuple(in_turn)[:MOST_VARIANTS], any(word.guessed for word in found[0]))


def between_spaces(text: str) -> list[str]:
    return [word for piece in text.split() if (word := piece.strip(_EDGE_PUNCTUATION))]


def _from_lexicon(word: str, lexicon: Lexicon) -> PromptWord:
    for key in (word, word.lower(), word.upper()):
        if entries := lexicon.get(key):
            return PromptWord(word, tuple(map(tuple, entries)))
    raise BadPromptError("“{word}” is not in this model's lexicon.", word=word)


def _with_chosen_readings(words: Sequence[PromptWord], readings: Sequence[str]) -> list[PromptWord]:
    if len(readings) != len(words):
        raise BadPromptError("After ~, the phones need a place for each word, with | between them.")
    return [
        PromptWord(word.text, variants_of_reading(word.text, reading)) if reading else word
        for word, reading in zip(words, map(from_arpabet, readings), strict=True)
    ]


def _with_given_phones(text: str, phones: str, *, any_phone_set: bool) -> list[PromptWord]:
    groups = [tuple(group.split()) if any_phone_set else from_arpabet(group) for group in phones.strip("| ").split("|")]
    if not all(groups):
        raise BadPromptError("One of the words in the phones is empty: put a single | between words.")
    return [PromptWord(name, (group,)) for name, group in zip(_name_words(text, groups), groups, strict=True)]


def _name_words(text: str, groups: Sequence[Pronunciation]) -> list[str]:
    """The text's words where they can be matched with the groups of phones, and otherwise the phones in IPA."""
    spaced = between_spaces(text)
    if len(spaced) == len(groups):
        return spaced
    tokens = split_tokens(text)
    spoken = [word for token in tokens for reading in token.readings[:1] for word in reading.split()]
    for names in ([token.text for token in tokens], spoken, [text] * bool(text)):
        if len(names) == len(groups):
            return names
    return [f"/{''.join(map(to_ipa, group))}/" for group in groups]
