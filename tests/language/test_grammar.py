import pytest

from tutor.language.grammar import is_function_word


@pytest.mark.parametrize("text", ["the", "A", "OF", "I", "I'm", "they’ll", "could've", "it's", "because", "'em", "Was"])
def test_small_words_and_their_contractions_are_function_words(text):
    assert is_function_word(text)


@pytest.mark.parametrize("text", ["not", "no", "never", "don't", "can't", "cannot", "nor", "red", "John's", "5", ""])
def test_negatives_and_words_with_a_meaning_are_not(text):
    assert not is_function_word(text)
