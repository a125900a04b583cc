"""The teacher's side of the window."""
