"""Lets a number or a code be typed on any keyboard."""

import unicodedata


def with_plain_digits(text: str) -> str:
    """With 0 to 9 for any script's digits, and plain letters and signs for full-width ones."""
    narrow = unicodedata.normalize("NFKC", text)
    return "".join(str(unicodedata.decimal(each, each)) for each in narrow)
