"""What the teacher reads: summaries, heat maps and the gradebook."""
