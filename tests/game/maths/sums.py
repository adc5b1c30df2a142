import re

from game.maths.sums import Sum
from game.pushpop.cards import parse_card


def sum_(text):
    score, card = re.fullmatch(r"(\d+)(.+)", text).groups()
    return Sum(int(score), parse_card(card))
