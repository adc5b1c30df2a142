"""Which of the two balloon games comes first, a link's or the last played, and the way into it."""

from dataclasses import replace

from game.catalog import Kind
from game.progress.player import Player
from scenes.engine import routes
from scenes.engine.app import App


def preferred_game(app: App) -> Kind:
    is_linked = app.options.preset or app.options.opponent
    # A save may name any game.
    is_hunt = app.player.preferences.game is Kind.STARHUNT
    return Kind.STARHUNT if is_hunt and not is_linked else Kind.PUSHPOP


def is_race_linked(app: App) -> bool:
    """Whether a link or the command line named a part of a Race, to which Play then leads."""
    options = app.options
    is_named = options.preset or options.opponent or options.seed is not None
    return bool(is_named) and preferred_game(app) is Kind.PUSHPOP


def knows_star_hunt(player: Player) -> bool:
    """A child who came by a link has played it without the lesson."""
    return player.hunt_taught or Kind.STARHUNT.value in player.opponents


def way_into(app: App, kind: Kind) -> routes.Route:
    """The unfinished game, or else the one that teaches, or else the choice of a new one."""
    options, player = app.options, app.player
    if kind.value in app.saves.slots(player.id):
        return routes.SavedGame(kind)
    asked = options.preset or options.opponent or options.seed is not None
    knows = knows_star_hunt(player) if kind is Kind.STARHUNT else player.taught or asked
    return routes.ChooseGame(kind) if knows else routes.FirstGame(kind)


def prefer(app: App, kind: Kind) -> None:
    """Call it as a game starts or goes on. A link to the Race ends when Star Hunt is played."""
    if app.player.preferences.game is not kind:
        app.change_preferences(game=kind)
    if app.player.journey.playing:
        app.change_player(lambda old: replace(old, journey=old.journey._replace(playing=None)))
    if kind is not Kind.PUSHPOP:
        for name in ("preset", "opponent"):
            if getattr(app.options, name):
                setattr(app.options, name, None)
                app.host.forget_link(name)
