"""Phones, the dictionary, unknown words, prompt text and advice."""
