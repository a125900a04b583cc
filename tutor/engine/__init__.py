"""Acoustic models, alignment, features, ranker and mappings, and the assessment."""
