"""Training the classic engine, with no deep-learning stack."""
