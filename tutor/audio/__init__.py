"""Clips, decoding, recording checks, pitch, microphone and speaker."""
