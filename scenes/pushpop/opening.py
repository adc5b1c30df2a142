"""The art that a new game opens with, for the screens that lead to it."""

from game.pushpop.rules import PRESETS
from scenes.engine.app import App
from scenes.pushpop.presets import chosen_preset
from scenes.pushpop.table import world_for
from scenes.table.characters import bot_rider, chosen_opponent, own_rider
from scenes.table.stage.layout import layout_for
from sprites.characters.balloons import rig
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.group import Picture
from sprites.maths import cards
from sprites.worlds.drawing import pictures_of


def opening_pictures(app: App, screen: Box) -> list[Picture]:
    layout, riders = layout_for(screen, 2), (own_rider(app.player), bot_rider(chosen_opponent(app)))
    return [
        *pictures_of(world_for(PRESETS[chosen_preset(app)]), screen),
        *(rig(rider, Mood.HAPPY, layout.scale) for rider in riders),
        cards.back(layout.card_w, app.player.preferences.card_back),
    ]
