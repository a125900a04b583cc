"""The commands of `tutor`."""
