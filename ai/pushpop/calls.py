"""Calls a PushPop bot with its view, and raises BotError unless the answer is legal."""

from ai.answers import chosen_move, thrown_card
from ai.pushpop.protocol import Bot
from game.maths.cards import Card
from game.pushpop.state import Game, Move
from game.pushpop.view import view_of


def ask_throw(bot: Bot, game: Game, seat: int) -> Card:
    return thrown_card(bot, view_of(game, seat))


def ask_move(bot: Bot, game: Game, seat: int) -> Move:
    return chosen_move(bot, view_of(game, seat))
