"""Widgets that the learner's and the teacher's screens share."""
