"""A bot in a seat of a session, for any game."""

from collections.abc import Callable, Generator, Mapping
from random import Random
from typing import Any, Protocol

from game.catalog import Kind
from game.core.rulebook import Decision
from game.core.session import Session


class SeatedBot(Protocol):
    """Its luck depends on the seed and the position alone, so resuming never changes its choice."""

    def decide(self, state: Any) -> Generator[None, None, Decision]:
        """It yields now and then during a long thought, so that a screen can go on drawing."""


def built_in_bots(kind: Kind) -> Mapping[str, Callable[[Random], object]]:
    bots: Mapping[str, Callable[[Random], object]] = kind.module("ai", "catalog").BUILT_IN
    return bots


def seat_bot(kind: Kind, name: str, seed: int, seat: int) -> SeatedBot:
    """A saved game never names a file to run, so the usual bot stands in for an unknown one."""
    bots = built_in_bots(kind)
    factory = bots.get(name) or bots[kind.rulebook.usual_bot]
    seated: SeatedBot = kind.module("ai", "seated").Seated(factory, seed, seat)
    return seated


def seat_bots(kind: Kind, session: Session[Any, Any]) -> dict[int, SeatedBot]:
    seats, seed = enumerate(session.seats), session.deals.seed
    return {seat: seat_bot(kind, bot, seed, seat) for seat, (bot, _player) in seats if bot}


def decide_now(bot: SeatedBot, state: object) -> Decision:
    thoughts = bot.decide(state)
    try:
        while True:
            next(thoughts)
    except StopIteration as finished:
        decision: Decision = finished.value
        return decision
