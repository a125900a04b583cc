"""Which sense of a homograph its neighbours allow. Only a sure sign rules one out; a weaker one puts another first."""

import re
from collections.abc import Sequence
from typing import TypeAlias

from tutor.language import grammar
from tutor.language.dictionary import Homograph, Role, Sense, Split

Roles: TypeAlias = tuple[Role, ...]
"""Those that are possible, the likeliest first; empty when nothing is known."""

_NOUN, _VERB, _PAST, _ADJECTIVE, _NAME = Role
_LIKELY_NOUN = (_NOUN, _ADJECTIVE, _VERB, _PAST)
_LIKELY_VERB = (_VERB, _PAST, _NOUN, _ADJECTIVE)


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_DETERMINERS = (grammar.ARTICLES | grammar.POSSESSIVES | _words("every another no")) - {"her"}
_MAYBE_DETERMINERS = _words("her this that these those some any each both many much few several")
# The others are also particles or conjunctions, which a verb may follow: "those who give up live longer".
_PREPOSITIONS = _words("of in on at for from with without into by during against between among towards")
_ADVERBS = _words("not never always often also just really usually still already ever sometimes now actually")
_ADJECTIVES = _words("new good bad big small great long strong cold warm high low main first last next best whole own")
_STARTS_OBJECT = _DETERMINERS | _words("it me him her us them this these those")
_LEADS_TO_VERB = _words("want wants wanted need needs like likes love learn try tried trying able have has had how")
_NEGATIVE = re.compile(r"(?:can|won|shan)(?='t$)|can(?=not$)|\w+(?=n't$)")
_CONTRACTIONS = {"ll": "will", "ve": "have", "m": "am", "re": "are"}
_AUXILIARIES = grammar.MODALS | grammar.FORMS_OF_DO | grammar.FORMS_OF_BE | grammar.FORMS_OF_HAVE
_OPENS_CLAUSE = grammar.CONJUNCTIONS | _words("what which how why")
_PAST_TIME = _words("yesterday ago last")


def allowed_senses(homograph: Homograph, clause: Sequence[str], place: int) -> tuple[Sense, ...]:
    """The senses that pass for the word at `place` among a `clause`'s words, the likeliest first."""
    if len(clause) == 1 and homograph.split is Split.LOPSIDED:
        return homograph.senses[:1]
    named = tuple(sense for sense in homograph.senses if _NAME in sense.roles)
    if named and place and clause[place].istitle() and not all(word[0].isupper() for word in clause):
        return named
    roles = _possible_roles([word.lower() for word in clause], place)
    if named and clause[place][0].isupper() and len(clause) > 1:
        roles = (*roles, _NAME) if roles else (_NAME, *_LIKELY_NOUN)
    fitting = senses_in_roles(homograph, roles)
    return tuple(dict.fromkeys((*fitting, *homograph.senses))) if homograph.split is Split.LOOSE else fitting


def senses_in_roles(homograph: Homograph, roles: Roles) -> tuple[Sense, ...]:
    """In the order of the `roles`; all of them if none fits."""
    fitting = (sense for role in roles for sense in homograph.senses if role in sense.roles)
    return tuple(dict.fromkeys(fitting)) or homograph.senses


def _possible_roles(clause: Sequence[str], place: int) -> Roles:
    before = [part for word in clause[:place] for part in _in_full(word)]
    following = clause[place + 1] if place + 1 < len(clause) else ""
    roles = _after_noun_marker(before, following) or _after_verb_marker(before, clause[place], following)
    if roles[:2] == (_VERB, _PAST) and not _PAST_TIME.isdisjoint(clause):
        return (_PAST, _VERB, *roles[2:])
    if roles or following in _STARTS_OBJECT:
        return roles or (_LIKELY_VERB if before else (_VERB, _PAST))
    return _LIKELY_NOUN if following in ("is", "was", "has", "of") else ()


def _in_full(word: str) -> list[str]:
    if negative := _NEGATIVE.match(word):
        return [{"won": "will", "shan": "shall"}.get(negative[0], negative[0]), "not"]
    first, _, contracted = word.rpartition("'")
    return [first, _CONTRACTIONS[contracted]] if first and contracted in _CONTRACTIONS else [word]


def _after_noun_marker(before: Sequence[str], following: str) -> Roles:
    """After an article, a possessive or a preposition, perhaps with adjectives between."""
    marker = next((word for word in reversed(before) if word not in _ADJECTIVES), "")
    ends_phrase = not following or grammar.is_function_word(following)
    if before and before[-1] in _ADJECTIVES and following in _STARTS_OBJECT:
        return ()  # "the best record it"
    if marker in _DETERMINERS:
        return (_NOUN,) if ends_phrase else (_ADJECTIVE, _NOUN)
    if marker in _PREPOSITIONS and following not in _STARTS_OBJECT:
        return (_NOUN, _ADJECTIVE)
    if marker in _MAYBE_DETERMINERS and following not in _STARTS_OBJECT:
        return _LIKELY_NOUN
    return ()


def _after_verb_marker(before: Sequence[str], word: str, following: str) -> Roles:
    """After a subject, an auxiliary or "to", perhaps with adverbs between."""
    earlier, last = ["", "", *(each for each in before if each not in _ADVERBS)][-2:]
    if last in grammar.SUBJECT_PRONOUNS:
        if earlier in _AUXILIARIES:
            # A question, unless the pronoun is an object: "do it live".
            asked = _after_auxiliary(earlier)
            return (*asked, *_LIKELY_VERB) if last == "it" else asked
        if last in ("you", "it") and earlier and earlier not in _OPENS_CLAUSE:
            return _LIKELY_VERB if last == "you" else (_ADJECTIVE, *_LIKELY_VERB)
        lacks_ending = last in ("he", "she", "it") and earlier not in ("and", "or") and not word.endswith("s")
        return (_PAST,) if lacks_ending else (_VERB, _PAST)
    if last in _AUXILIARIES:
        # The word may be a question's subject ("Will progress stop?") or an object ("They do research").
        opens_question = not earlier or earlier in _OPENS_CLAUSE
        unsure = "not" not in before[-2:] if last in grammar.FORMS_OF_DO else opens_question or earlier in _DETERMINERS
        roles = _after_auxiliary(last)
        return _LIKELY_NOUN if unsure and roles == (_VERB,) else roles
    if last == "to":
        return (_VERB,) if earlier in _LEADS_TO_VERB or following in _STARTS_OBJECT else (_VERB, _NOUN, _ADJECTIVE)
    if last == "let's" or (last == "please" and earlier != "to"):
        return (_VERB,)
    if last in ("very", "too"):
        return (_ADJECTIVE, _PAST)
    return (_ADJECTIVE, *_LIKELY_NOUN) if last in ("it's", "that's", "so", "quite") else ()


def _after_auxiliary(auxiliary: str) -> Roles:
    if auxiliary in grammar.FORMS_OF_BE:
        return (_ADJECTIVE, _PAST, _NOUN)
    return (_PAST, _NOUN, _ADJECTIVE) if auxiliary in grammar.FORMS_OF_HAVE else (_VERB,)
