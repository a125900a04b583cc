"""The learner's screens and their models."""
