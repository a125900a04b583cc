"""Which words hold a sentence together, and which carry its meaning."""

ARTICLES = frozenset(("a", "an", "the"))
POSSESSIVES = frozenset(("my", "your", "his", "her", "its", "our", "their", "whose"))
SUBJECT_PRONOUNS = frozenset(("i", "you", "he", "she", "it", "we", "they", "who"))
MODALS = frozenset(("can", "could", "may", "might", "must", "shall", "should", "will", "would", "ought"))
FORMS_OF_BE = frozenset(("am", "is", "are", "was", "were", "be", "been", "being"))
FORMS_OF_HAVE = frozenset(("have", "has", "had", "having"))
FORMS_OF_DO = frozenset(("do", "does", "did"))

_PREPOSITIONS = """
    about above across after against along among around as at before behind below beneath beside between beyond by
    despite down during for from in inside into near of off on onto out outside over per since through throughout till
    to toward towards under until up upon via with within
"""
_OTHER_PRONOUNS = """
    me him us them em mine yours hers ours theirs myself yourself himself herself itself ourselves yourselves themselves
    this that these those there some any whom which what
"""
_CONJUNCTIONS = "and or but so if because although though unless while whereas whether than when where"
PREPOSITIONS = frozenset(_PREPOSITIONS.split())
CONJUNCTIONS = frozenset(_CONJUNCTIONS.split())
_FUNCTION_WORDS = frozenset().union(
    *(ARTICLES, POSSESSIVES, SUBJECT_PRONOUNS, _OTHER_PRONOUNS.split(), PREPOSITIONS, CONJUNCTIONS),
    *(MODALS, FORMS_OF_BE, FORMS_OF_HAVE, FORMS_OF_DO),
)
_CONTRACTED = frozenset(("s", "m", "re", "ve", "d", "ll"))


def is_function_word(text: str) -> bool:
    """Whether it is an article, preposition, auxiliary, pronoun or conjunction, or a contraction of them.

    A negative ("not", "never", "don't", "without") is none: a sentence that loses it means the opposite.
    """
    word, *contracted = text.lower().replace("’", "'").strip("'").split("'")
    return word in _FUNCTION_WORDS and _CONTRACTED.issuperset(contracted)
