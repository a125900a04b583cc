"""The class file: lessons, attempts, ratings, review schedule, exchange and report data."""
