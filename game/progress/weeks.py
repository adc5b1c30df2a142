"""Puts a player's weeks in order, though a wrong clock may have dated some of them."""

from collections.abc import Iterable
from datetime import date, timedelta

# A room's server may be in a time zone where it is tomorrow already.
_DAYS_OF_GRACE = 1


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def is_misdated(day: date, today: date) -> bool:
    """Whether the day lies in the future, so that a wrong clock must have dated it."""
    return (day - today).days > _DAYS_OF_GRACE


def oldest_first(mondays: Iterable[date], today: date) -> list[date]:
    """Sorts weeks by their Mondays. A misdated week is in the past, so it counts as the oldest."""
    return sorted(mondays, key=lambda monday: (not is_misdated(monday, today), monday))
