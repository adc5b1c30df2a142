"""The reward that a child is nearest to."""

from functools import partial

from game.progress.rewards import Goals, next_reward, progress_toward
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.table.rewards.catalogue import count_text, reward_art, reward_name, task, tell_of
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT, RIGHT
from sprites.engine.lettering import width
from sprites.engine.ui import Control, Ui
from sprites.journey.badges import meter
from sprites.theme import GAP, QUIET
from sprites.widgets.buttons import tile

GOAL_H = 58
_COUNT_SIZE = 14


def next_reward_tile(app: App, ui: Ui, box: Box, goals: Goals) -> None:
    """At least 250 × 54. Draws nothing once all that `goals` leads to is won."""
    reward = next_reward(app.player, goals)
    if reward is None:
        return
    progress = progress_toward(app.player, reward)
    heading, count = _("Next: {reward}").format(reward=reward_name(reward)), count_text(progress)
    label = f"{heading}. {task(progress)} {count}"
    face = tile(ui, Control("next-reward", box.at_most(460), label, partial(tell_of, app, reward)))
    picture, room = face.inset(GAP, 3).cut_left(face.h - 6, GAP)
    ui.put(reward_art(reward, round(picture.h)), picture.centre)
    below, words = room.cut_bottom(17)
    ui.text(task(progress), words, 18, align=LEFT)
    figures, bar = below.cut_right(width(count) * _COUNT_SIZE + 4, GAP)
    meter(ui, bar.at_most(h=10), progress.have / progress.need)
    ui.text(count, figures, _COUNT_SIZE, QUIET, RIGHT)
