"""A child's own games in a lesson: one short game against Buddy after another."""

from collections.abc import Iterator
from functools import partial

from game.journey.flight import flight_rules
from game.journey.world import World
from game.progress.exercise import Settled
from scenes.classroom.at_once.reporting import Reporter
from scenes.engine.app import App
from scenes.engine.steps import Step
from scenes.journey.buddy import BUDDY, after_buddy, buddy_for, buddy_table
from scenes.starhunt.games import new_session
from scenes.starhunt.playing import Hunting
from scenes.table.feed import Change, LocalFeed
from scenes.table.preferring import knows_star_hunt
from scenes.table.runner import run


def own_games(app: App, reporter: Reporter, world: World) -> Iterator[Step]:
    while True:
        yield from run(_OwnGame(app, reporter, world))


class _OwnGame(Hunting):
    pays_in_full = keeps_to_topic = True

    def __init__(self, app: App, reporter: Reporter, world: World) -> None:
        rules, self._reporter = flight_rules(reporter.topic), reporter
        session = reporter.game_under_way() or new_session(app, rules, BUDDY)
        table, buddy = buddy_table(app, world), buddy_for(app.player, session)
        table.guided = not knows_star_hunt(app.player)
        super().__init__(table, LocalFeed(session, {1: buddy}, reporter.store))

    @property
    def ends_with_chest(self) -> bool:
        return True

    def note_answer(self, settled: Settled) -> None:
        self._reporter.note(settled)

    def result(self, seat: int) -> Change:
        return partial(after_buddy, won=self.feed.view.has_won(seat))
