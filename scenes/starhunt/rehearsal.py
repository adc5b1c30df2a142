"""Rehearses what a game may show, so that its art is ready before a tap asks for it."""

from collections.abc import Iterator

from game.maths.attempt import Attempt
from game.progress.exercise import Exercise
from game.starhunt import play
from game.starhunt.rules import SEATS
from game.starhunt.state import Game, Outcome
from scenes.starhunt.board import HuntBoard
from scenes.starhunt.finale import Finale
from scenes.starhunt.flying import Flying
from scenes.starhunt.ghost import Ghost
from scenes.table.scene import TableStep, rehearse_steps
from scenes.table.stage.calculating import Problem, Typing, Working
from scenes.table.stage.cards import thrown_face
from scenes.table.stage.revealing import Revealing
from scenes.table.stage.table import Table
from sprites.engine.box import Box
from sprites.engine.group import Picture

_LONG_STREAK = 6


def rehearse_tricks(table: Table, game: Game, screen: Box) -> Iterator[list[Picture]]:
    """The likeliest come first. The cards are the whole deck's, and nobody's hand."""
    layout = HuntBoard(game).layout(screen, raised=False)
    yield [
        thrown_face(table, layout, seat, card, True, True)
        for card in game.sums.deck
        for seat in SEATS
    ]
    yield from rehearse_steps(_steps(table, game), screen)


def _steps(table: Table, game: Game) -> Iterator[TableStep]:
    sky, deck = game.sky, game.sums.deck
    assert sky
    # A card for each kind of mark, and one that lands on none.
    cards = {sky.worth_at(card.apply(sky.balloons[0])): card for card in deck}
    for index, card in enumerate(sorted(cards.values(), reverse=True)):
        throws = card, deck[0] if card != deck[0] else deck[1]
        thrown = play.throw(game._replace(hands=((throws[0],), (throws[1],))), throws)
        board, moves = HuntBoard(thrown), thrown.moves[: len(SEATS)]
        if not index:
            yield Revealing(table, board, True)
            for move in moves:
                exercise = Exercise.of(game.rules.topic, thrown.sum_of(move))
                yield Typing(problem := Problem(table, board, move, True, exercise), Attempt())
            yield Working(problem, Attempt())
            yield from (Ghost(table, board, move) for move in moves)
        yield from (Flying(table, thrown, move, _LONG_STREAK, is_acted=True) for move in moves)
    for seat in SEATS:
        yield Finale(table, game._replace(sky=None, outcome=Outcome(seat)))
