from pathlib import Path

import pytest

LINES = Path(__file__).with_name("known-misses.txt").read_text(encoding="utf-8").splitlines()


def pytest_itemcollected(item):
    if item.name in LINES:
        item.add_marker(
            pytest.mark.xfail(strict=True, raises=AssertionError, reason="a known miss of the shipped model")
        )
