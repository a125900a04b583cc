"""Qt views and their models. The only package that may import PySide6."""
