"""A child's own games in a lesson: one short game against Buddy after another."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ai.starhunt.bots import Rival
from ai.starhunt.buddy import next_care
from ai.starhunt.seated import Seated
from game.core.session import Seat
from game.journey.flight import flight_rules
from game.journey.world import World
from game.progress.exercise import Settled
from game.progress.player import Player
from game.progress.recording import record_game
from game.starhunt.rulebook import RULEBOOK
from scenes.classroom.at_once.reporting import Reporter
from scenes.engine.app import App
from scenes.engine.steps import Step
from scenes.journey.playing import rival_table
from scenes.starhunt.games import new_session
from scenes.starhunt.playing import Hunting
from scenes.table.characters import bot_rider
from scenes.table.feed import Change, LocalFeed
from scenes.table.preferring import knows_star_hunt
from scenes.table.runner import run

_BUDDY = "buddy"


def own_games(app: App, reporter: Reporter, world: World) -> Iterator[Step]:
    while True:
        yield from run(_OwnGame(app, reporter, world))


class _OwnGame(Hunting):
    pays_in_full = keeps_to_topic = True

    def __init__(self, app: App, reporter: Reporter, world: World) -> None:
        rules, self._reporter = flight_rules(reporter.topic), reporter
        session = reporter.game_under_way() or new_session(app, rules, Seat(_BUDDY))
        buddy = Seated(partial(Rival, care=app.player.hunt_care), session.deals.seed, 1)
        table = rival_table(app, world, bot_rider(_BUDDY), _BUDDY)
        table.guided = not knows_star_hunt(app.player)
        super().__init__(table, LocalFeed(session, {1: buddy}, reporter.store))

    @property
    def ends_with_chest(self) -> bool:
        return True

    def note_answer(self, settled: Settled) -> None:
        self._reporter.note(settled)

    def result(self, seat: int) -> Change:
        won = self.feed.view.has_won(seat)

        def change(player: Player) -> Player:
            care = next_care(player.hunt_care, won).care
            return replace(record_game(player, RULEBOOK.name, won), hunt_care=care)

        return change
