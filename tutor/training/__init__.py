"""Corpus readers, training and evaluation. The only package that may import torch."""
