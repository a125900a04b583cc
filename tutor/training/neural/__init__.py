"""Training the neural engine, on torch."""
