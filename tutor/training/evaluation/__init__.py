"""Both papers' experiments, run on a rated corpus, and the report of them."""
