"""Receipts and saves name a sum by its place in its topic, so no place may ever change."""

from zlib import crc32

import pytest

from game.maths.topics import TOPICS, topic_named

RELEASED_ORDERS = {
    "add-10": 1506692511,
    "subtract-10": 2394176409,
    "mixed-10": 2427551206,
    "add-20": 648751007,
    "subtract-20": 1873855659,
    "mixed-20": 2919529126,
    "ones-100": 2822211881,
    "tens-100": 2518918827,
    "add-100": 1093915307,
    "subtract-100": 4211491269,
    "times-all": 1898986547,
    "divide-all": 1114119137,
    "mixed-1000": 3821161076,
    "times-big": 952748115,
    "unit-fractions": 383830394,
    "negatives": 3530534713,
    "fractions": 1555773303,
    "tenths": 4277025904,
    "powers-of-10": 4194287463,
    "percent": 649990185,
    "times-6-7-8": 2651327830,
    "divide-2-7-12": 1167507497,
}


@pytest.mark.parametrize(("topic", "check"), RELEASED_ORDERS.items())
def test_a_topics_sums_keep_their_places(topic, check):
    written = (f"{each.score}{each.card}" for each in topic_named(topic).sums)
    assert crc32(" ".join(written).encode()) == check


def test_every_topic_is_pinned():
    assert TOPICS.keys() <= RELEASED_ORDERS.keys()
