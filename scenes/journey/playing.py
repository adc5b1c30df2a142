"""Plays one of the journey's games to the end of its chest, and books what it was played for."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from ai.seated import SeatedBot
from game.core.session import Session
from game.journey.starting import journey_of
from game.journey.world import World
from game.progress.player import Player
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.steps import Step
from scenes.starhunt.playing import Hunting
from scenes.table.characters import face_of, own_rider
from scenes.table.feed import Change, LocalFeed
from scenes.table.presenter import Presenter
from scenes.table.runner import run
from scenes.table.saving import empty_slot, slot_store
from scenes.table.scene import TableScene
from scenes.table.stage.table import Table
from sprites.characters.balloons import Rider

_Session = Session[Any, Any]


def rival_table(app: App, world: World, rival: Rider, face: str) -> Table:
    """`face` names the character who speaks for the rival."""
    riders, back = (own_rider(app.player), rival), app.player.preferences.card_back
    return Table(app, riders, 0, back, world=world, bots={1: face_of(face)})


def hunt_presenter(table: Table, session: _Session, slot: str, bot: SeatedBot) -> Hunting:
    return Hunting(table, LocalFeed(session, {1: bot}, slot_store(table.app, slot)))


def play_through(
    presenter: Presenter[Any],
    slot: str,
    finishing: Callable[[_Session], Change],
    then: Callable[[_Session], None],
    way_out: Choice | None = None,
) -> TableScene:
    """The table, to which Play leads back from now on.

    `finishing` is saved in the write that empties the slot, so it counts once. `then` must put
    another scene in the table's place. `way_out` is for the pause menu.
    """
    app, feed = presenter.app, presenter.feed
    assert isinstance(feed, LocalFeed)
    presenter.always_asks = presenter.keeps_to_own_topics = True

    def playing(player: Player) -> Player:
        return replace(player, journey=journey_of(player)._replace(playing=slot))

    def script() -> Iterator[Step]:
        yield from run(presenter)
        finished = replace(feed.session, work=feed.work)
        empty_slot(app, slot, finishing(finished))
        then(finished)

    app.change_player(playing)
    scene = TableScene(app, script(), [way_out] if way_out else [])
    scene.way_back = routes.PlayOn()
    return scene
