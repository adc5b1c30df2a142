"""Which of the two games Play leads to: the one that a link named, or else the last one played."""

from dataclasses import replace

from game.catalog import Kind
from scenes.engine.app import App


def preferred_game(app: App) -> Kind:
    is_linked = app.options.preset or app.options.opponent
    # A save may name a game that Play never leads to.
    is_hunt = app.player.preferences.game is Kind.STARHUNT
    return Kind.STARHUNT if is_hunt and not is_linked else Kind.PUSHPOP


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
