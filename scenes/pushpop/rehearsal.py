"""Draws what a game may show next, unseen, so that its art is ready before a tap asks for it."""

from collections.abc import Iterator

from game.maths.attempt import Attempt
from game.maths.cards import Card
from game.pushpop.state import Game, Move
from scenes.pushpop.applying import Applying
from scenes.pushpop.board import BoardStep
from scenes.pushpop.calculating import Problem, Typing
from scenes.pushpop.cards import thrown_face
from scenes.pushpop.ending import Popping
from scenes.pushpop.table import Board, Table
from scenes.table.stage.layout import layout_for
from sprites.characters.balloons import envelope
from sprites.engine.box import Box
from sprites.engine.effects import confetti, starburst
from sprites.engine.group import Picture
from sprites.engine.ui import Attention, Ui
from sprites.theme import WHITE

_STARS, _LONG_STREAK = 2, 6


def rehearse(table: Table, game: Game, screen: Box) -> Iterator[list[Picture]]:
    """The likeliest come first. The cards are samples from the deck, and nobody's hand."""
    layout, board = layout_for(screen, len(game.scores)), Board.of(game)._replace(game=None)
    cards = [Card(2, op) for op in game.rules.operations]
    yield [
        envelope(layout.radius, WHITE),
        *(
            thrown_face(table, layout, seat, card, True, True)
            for seat in game.seats
            for card in cards
        ),
    ]
    for seat in game.seats:
        moves = [Move(card, seat, card.apply(game.scores[seat])) for card in cards]
        yield _drawn(Typing(Problem(table, board, moves[0], True, ()), Attempt()), 1, screen)
        yield _drawn(Applying(table, board, moves[0], _STARS, _LONG_STREAK, True), 0.7, screen)
        for move in moves:
            yield _drawn(Applying(table, board, move, _STARS), 1, screen)
    for seat in game.seats:
        yield _drawn(Popping(table, board, seat), 0.8, screen)
    ui = Ui(screen.w, screen.h, Attention())
    confetti(ui, screen, 0.5)
    starburst(ui, screen.centre, round(96 * layout.scale) / 2, 0.5)
    yield [each.art for each in ui.placed]


def _drawn(step: BoardStep, age: float, screen: Box) -> list[Picture]:
    ui, step.age = Ui(screen.w, screen.h, Attention()), age
    step.draw(ui)
    return [*(each.art for each in ui.placed), *ui.upcoming]
