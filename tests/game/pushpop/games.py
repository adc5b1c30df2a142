"""Games for tests: set positions, and random play under any rules."""

from random import Random

from hypothesis import strategies as st

from game.maths.cards import Op, parse_card
from game.pushpop.play import deal, move, new_game, seeded_hands, throw
from game.pushpop.rules import PRESETS, Rules
from game.pushpop.state import Phase

TABLES = [
    (2, None),
    (3, None),
    (4, None),
    (3, (0, 0, 1)),
    (4, (0, 1, 0, 1)),
    (4, (0, 0, 0, 1)),
]


def cards(text):
    """Cards from text such as "+1 x3". A dot is the throw of a seat that is out."""
    return tuple(None if word == "." else parse_card(word) for word in text.split())


def position(hands, scores, rules=PRESETS["classic"], teams=None):
    """A game that waits for throws, with hands such as "+1 x3 | -2 /4". A seat at 0 is out."""
    held = tuple(tuple(sorted(cards(hand))) for hand in hands.split("|"))
    game = new_game(rules, len(scores), teams)
    out = frozenset(seat for seat, score in enumerate(scores) if score == 0)
    return game._replace(
        phase=Phase.THROW, hands=held, scores=tuple(scores), deals=(held,), out=out
    )


def after_throws(throws, scores, **table):
    """A game that waits for a move, after throws such as "x3 -2"."""
    return throw(
        position("|".join(throws.split()).replace(".", ""), scores, **table), cards(throws)
    )


def moments(game, seed, choices=None, most=150):
    """Every state of a game of random play, from `game` on."""
    rng = Random(seed if choices is None else choices)
    yield game
    while not game.outcome and game.trick < most:
        if game.phase is Phase.DEAL:
            game = deal(game, seeded_hands(game, seed))
        elif game.phase is Phase.THROW:
            game = throw(game, [rng.choice(hand) if hand else None for hand in game.hands])
        else:
            game = move(game, rng.choice(game.moves))
        yield game


@st.composite
def custom_rules(draw):
    start = draw(st.integers(1, 30))
    return Rules(
        numbers=tuple(draw(st.lists(st.integers(1, 20), min_size=4, max_size=6, unique=True))),
        operations=tuple(draw(st.lists(st.sampled_from(Op), min_size=1, unique=True))),
        hand=draw(st.integers(1, 8)),
        start=start,
        goal=start + draw(st.integers(1, 200)),
        cap=draw(st.none() | st.integers(1, 12)),
    )


@st.composite
def openings(draw):
    rules = draw(st.sampled_from(list(PRESETS.values())) | custom_rules())
    return new_game(rules, *draw(st.sampled_from(TABLES)))


seeds = st.integers(0, 2**32)
