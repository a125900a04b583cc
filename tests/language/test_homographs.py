import pytest

from tutor.language.dictionary import lookup_homograph
from tutor.language.display import Accent, model_pronunciation
from tutor.language.prompt import read_prompt
from tutor.language.variants import is_among


def marked_word(sentence):
    """The word after the star."""
    place = next(at for at, word in enumerate(sentence.split()) if word.startswith("*"))
    return read_prompt(sentence.replace("*", "")).words[place]


def senses_passing(word):
    senses = lookup_homograph(word.text).senses
    return [sense for sense in senses if is_among(sense.american[0], word.pronunciations)]


@pytest.mark.parametrize(
    ("sentence", "said"),
    [
        ("The *wind is cold", "W IH1 N D"),
        ("The strong *wind blew", "W IH1 N D"),
        ("*Wind the clock", "W AY1 N D"),
        ("I can *record it", "R IH0 K AO1 R D"),
        ("She broke the *record.", "R EH1 K ER0 D"),
        ("She *records every lesson", "R IH0 K AO1 R D Z"),
        ("We don't often *use it", "Y UW1 Z"),
        ("It's no *use", "Y UW1 S"),
        ("Where do you *live?", "L IH1 V"),
        ("It is a *live show", "L AY1 V"),
        ("Their *lives changed", "L AY1 V Z"),
        ("I have *read it", "R EH1 D"),
        ("Haven't you *read it?", "R EH1 D"),
        ("She *read a book", "R EH1 D"),
        ("Can she *read?", "R IY1 D"),
        ("I like to *read", "R IY1 D"),
        ("He *wound the rope", "W AW1 N D"),
        ("Be quiet, and please *close the door", "K L OW1 Z"),
        ("Are they *close?", "K L OW1 S"),
        ("I'll *present it", "P R IH0 Z EH1 N T"),
        ("I speak *Polish", "P OW1 L IH0 SH"),
        ("Wait a *minute", "M IH1 N AH0 T"),
        ("We will *house them", "HH AW1 Z"),
        ("*house", "HH AW1 S"),
    ],
)
def test_a_sure_sign_leaves_one_sense_in_both_accents(sentence, said):
    word = marked_word(sentence)
    (sense,) = senses_passing(word)
    assert word.pronunciations[0] == tuple(said.split())
    assert is_among(model_pronunciation(word, Accent.BRITISH), sense.british)


@pytest.mark.parametrize(
    ("sentence", "likelier"),
    [
        ("*wind", "W IH1 N D"),
        ("I *read a lot", "R IY1 D"),
        ("I *read it yesterday", "R EH1 D"),
        ("Watch it *live", "L AY1 V"),
        ("Let her *record it", "R IH0 K AO1 R D"),
        ("John's *record is good", "R EH1 K ER0 D"),
        ("Will *wind stop the game?", "W IH1 N D"),
        ("The poor *live here", "L IH1 V"),
        ("It is made of *lead", "L IY1 D"),
        ("*Polish people are kind", "P OW1 L IH0 SH"),
        ("Yes I can. *Wind and rain are nothing", "W IH1 N D"),
    ],
)
def test_in_doubt_both_pass_and_the_likelier_is_taught(sentence, likelier):
    word = marked_word(sentence)
    assert len(senses_passing(word)) == 2
    assert word.pronunciations[0] == tuple(likelier.split())


def test_a_stress_that_natives_mix_passes_either_way_unless_a_note_fixes_it():
    assert len(senses_passing(marked_word("We will *transfer it"))) == 2
    assert len(senses_passing(marked_word("*transfer (verb)"))) == 1


@pytest.mark.parametrize(("word", "said"), [("using", "Y UW1 Z"), ("winding", "W AY1 N D")])
def test_a_verbs_ending_settles_it(word, said):
    start = tuple(said.split())
    assert read_prompt(word).words[0].pronunciations[0][: len(start)] == start
    assert lookup_homograph(word) is None
