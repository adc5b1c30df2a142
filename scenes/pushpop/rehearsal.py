"""Rehearses what a game may show, so that its art is ready before a tap asks for it."""

from collections.abc import Iterator
from dataclasses import replace

from game.maths.attempt import Attempt
from game.maths.cards import Card
from game.pushpop.state import Ending, Game, Move, Outcome
from scenes.pushpop.applying import Applying
from scenes.pushpop.board import Board
from scenes.pushpop.calculating import RaceProblem, Spotting
from scenes.pushpop.choosing import AreYouSure
from scenes.pushpop.ending import Finale, Popping
from scenes.table.scene import TableStep, rehearse_steps
from scenes.table.stage.calculating import Typing, Working
from scenes.table.stage.cards import thrown_face
from scenes.table.stage.layout import layout_for
from scenes.table.stage.revealing import Revealing
from scenes.table.stage.table import Table
from sprites.engine.box import Box
from sprites.engine.group import Picture

_COINS, _LONG_STREAK = 2, 6
# A card and a score that leave a remainder.
_SAMPLE, _SCORE = 3, 10


def rehearse_tricks(table: Table, game: Game, screen: Box) -> Iterator[list[Picture]]:
    """The likeliest come first. The cards are samples from the deck, and nobody's hand."""
    layout, cards = (
        layout_for(screen, len(game.scores)),
        [Card(_SAMPLE, op) for op in game.rules.operations],
    )
    faces = (thrown_face(table, layout, seat, cards[0], True, True) for seat in game.seats)
    yield [
        *faces,
        *(thrown_face(table, layout, 0, card, False) for card in cards),
    ]
    yield from rehearse_steps(_steps(table, game, cards), screen)


def _steps(table: Table, game: Game, cards: list[Card]) -> Iterator[TableStep]:
    table = replace(table, coins=_COINS)
    throws = tuple(cards[0]._replace(number=1 + each) for each in game.seats)
    game = game._replace(scores=(_SCORE,) * len(throws), thrown=(throws,))
    board = Board.of(game)._replace(game=None)
    moves = [Move(card, 0, card.apply(_SCORE)) for card in cards]
    problem = RaceProblem.on(table, board, moves[0], True, ())
    yield Revealing(table, Board.of(game), True)
    for seat in game.seats:
        move = moves[0]._replace(target=seat)
        yield Typing(RaceProblem.on(table, board, move, True, ()), Attempt())
        yield Applying(table, board, move, _COINS, _LONG_STREAK, True)
    yield from (Applying(table, board, move) for move in moves)
    yield Spotting(problem, Attempt())
    yield Working(problem, Attempt())
    for card in cards:
        thrown = game._replace(thrown=((card, *throws[1:]),))
        yield AreYouSure(table, thrown, Move(card, 0, 0))
        yield AreYouSure(table, thrown, Move(throws[1], 0, 0))
    for seat in game.seats:
        yield Popping(table, board, seat)
        for result in (0, game.rules.goal):
            yield AreYouSure(table, game, Move(cards[0], seat, result))
    for seat in game.seats:
        outcome = Outcome(seat, Ending.GOAL)
        yield Finale(table, game._replace(outcome=outcome), outcome)
