"""Where each phone of a prompt lies in a recording, and what was said that the prompt lacks. Both engines use it."""

from tutor.engine.alignment.records import AlignedWord, Alignment, Costs, Edit, FrameScores, Span, Stray, Words
from tutor.engine.alignment.search import Search
from tutor.engine.alignment.strays import align

__all__ = ["AlignedWord", "Alignment", "Costs", "Edit", "FrameScores", "Search", "Span", "Stray", "Words", "align"]
