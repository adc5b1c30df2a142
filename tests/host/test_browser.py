"""What needs no browser. tests/web/test_shell.py drives the rest in a real one."""

from dataclasses import fields

from game.launch import Launch
from host.browser import LINK_NAMES, read_query


def test_a_link_takes_all_that_the_command_line_takes_but_the_windows_size():
    assert set(LINK_NAMES.values()) == {field.name for field in fields(Launch)} - {"size"}


def test_values_are_passed_on_raw_and_the_last_of_two_wins():
    pairs = [("seed", "1"), ("preset", " x "), ("class", ""), ("seed", "seven")]
    assert read_query(pairs) == (Launch(preset=" x ", seed="seven", classroom=""), [])


def test_every_twist_counts():
    pairs = [("twist", "apart"), ("topic", "tenths"), ("twist", "low-wins")]
    assert read_query(pairs) == (Launch(topic="tenths", twists=("apart", "low-wins")), [])


def test_unknown_names_are_listed_once_and_tracking_ones_never():
    names = ["size", "utm_campaign", "fbclid", "Seed", "", "size", "gclid"]
    assert read_query([(name, "1") for name in names]) == (Launch(), ["size", "Seed"])
