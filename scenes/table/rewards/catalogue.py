"""Each badge, balloon and card back in words and as a picture, and a shelf of them."""

from collections.abc import Sequence
from functools import partial

from game.progress.player import Balloon, CardBack, Count
from game.progress.rewards import Badge, Feat, Progress, Reward, progress_toward
from scenes.engine.app import App
from scenes.engine.dialog import Dialog
from scenes.engine.i18n import N_, _, ngettext, number
from scenes.engine.pager import Pager
from sounds.cues import Cue
from sprites.characters.balloons import envelope
from sprites.engine.art import Art
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.journey.badges import faded, medal, meter
from sprites.maths import cards
from sprites.theme import GAP, PANEL, PLAYER, QUIET
from sprites.widgets import icons
from sprites.widgets.buttons import chosen_mark, tile
from sprites.widgets.icons import Icon, icon_art

_NAMES: dict[Reward, str] = {
    Badge.FIRST_SUM: N_("First sum"),
    Badge.HUNDRED_SUMS: N_("Hundred club"),
    Badge.THOUSAND_SUMS: N_("Rocket"),
    Badge.TRY_AGAIN: N_("Never give up"),
    Badge.SHARP_EYES: N_("Sharp eyes"),
    Badge.LEFTOVERS: N_("Leftovers"),
    Badge.COMEBACK: N_("Boomerang"),
    Badge.FIRST_GAME: N_("First game"),
    Badge.FIRST_WIN: N_("First win"),
    Badge.CHAMPION: N_("Gold cup"),
    Badge.FIRST_SKILL: N_("First flower"),
    Badge.TEN_SKILLS: N_("Big garden"),
    Badge.ALL_OPERATIONS: N_("Four islands"),
    Badge.PUZZLER: N_("Puzzle fan"),
    Badge.PERFECT_PUZZLES: N_("Diamond"),
    Badge.DAILY_PUZZLER: N_("Sunshine"),
    Balloon.PLAIN: N_("Plain"),
    Balloon.STRIPES: N_("Zigzag"),
    Balloon.DOTS: N_("Dots"),
    Balloon.HEART: N_("Hearts"),
    Balloon.RAINBOW: N_("Rainbow"),
    Balloon.GOLD: N_("Gold stars"),
    CardBack.PLAIN: N_("Plain"),
    CardBack.WAVES: N_("Waves"),
    CardBack.CHECKS: N_("Squares"),
    CardBack.FLOWERS: N_("Flowers"),
    CardBack.NIGHT: N_("Night"),
    CardBack.GOLD: N_("Gold"),
}
# What balloons and card backs are earned with.
_UNITS: dict[Count | Feat, Icon] = {
    Count.COINS: icons.star,
    Count.GAMES: icons.cards,
    Feat.PUZZLES_SOLVED: icons.jigsaw,
}


def reward_name(reward: Reward) -> str:
    return _(_NAMES[reward])


def reward_art(reward: Reward, h: float) -> Art:
    if isinstance(reward, Badge):
        return medal(reward, h)
    if isinstance(reward, Balloon):
        return envelope(h / 2.4, PLAYER, reward.value)
    return cards.back(h / 1.54, reward)


def task(progress: Progress) -> str:
    """What earns a reward."""
    need = progress.need
    tasks: dict[Count | Feat, str] = {
        Count.COINS: _("Collect {count} coins."),
        Count.FIRST_TRIES: ngettext(
            "Get {count} sum right first time.", "Get {count} sums right first time.", need
        ),
        Count.SECOND_TRIES: _("Get {count} sums right with help or a second try."),
        Count.SPOTTED: _("Spot {count} moves that go past the goal or below zero."),
        Count.REMAINDERS: _("Solve {count} sums with a remainder."),
        Count.REVIEWS: _("Solve {count} sums of a kind that was tricky before."),
        Count.GAMES: ngettext("Play {count} game.", "Play {count} games.", need),
        Count.WINS: ngettext("Win {count} game.", "Win {count} games.", need),
        Count.DAILY_PUZZLES: _("Solve {count} daily puzzles, on any days you like."),
        Feat.SKILLS_MASTERED: ngettext(
            "Grow {count} flower on your map.", "Grow {count} flowers on your map.", need
        ),
        Feat.OPERATIONS_MASTERED: _("Grow a flower on all {count} islands."),
        Feat.PUZZLES_SOLVED: _("Solve {count} puzzles."),
        Feat.PERFECT_PUZZLES: _("Get three coins in {count} puzzles."),
    }
    return tasks[progress.measure].format(count=number(need))


def use(app: App, look: Reward) -> None:
    """Play with this balloon or card back from now on."""
    app.change_preferences(**{"balloon" if isinstance(look, Balloon) else "card_back": look})
    app.speaker.play(Cue.PICK)


def _press(app: App, reward: Reward) -> None:
    if progress_toward(app.player, reward).earned and not isinstance(reward, Badge):
        use(app, reward)
    else:
        tell_of(app, reward)


def count_text(progress: Progress) -> str:
    return f"{number(progress.have)} / {number(progress.need)}"


def tell_of(app: App, reward: Reward) -> None:
    progress = progress_toward(app.player, reward)
    so_far = _("You did it!") if progress.earned else _("So far: {count}")
    words = f"{reward_name(reward)}\n{task(progress)}\n{so_far.format(count=number(progress.have))}"
    app.stack.push(Dialog(app, words, picture=reward_art(reward, 84)))


def shelf(app: App, ui: Ui, box: Box, pager: Pager, rewards: Sequence[Reward]) -> None:
    places = box.tiles(len(rewards), 1.2, GAP, 170)
    cells = list(zip(rewards, places, strict=True))
    if places[0].w < 86:
        cells = pager.cells(ui, box, rewards, 92, 108 if box.h > 260 else 88)
    for reward, place in cells:
        _draw_reward(app, ui, place, reward)


def _draw_reward(app: App, ui: Ui, box: Box, reward: Reward) -> None:
    progress, preferences = progress_toward(app.player, reward), app.player.preferences
    name, count = reward_name(reward), count_text(progress)
    can_choose = progress.earned and not isinstance(reward, Badge)
    control = Control(
        f"{type(reward).__name__}-{reward.name}".lower(),
        box,
        name if progress.earned else f"{name}: {count}",
        partial(_press, app, reward),
        chosen=reward in (preferences.balloon, preferences.card_back) if can_choose else None,
    )
    face = tile(ui, control)
    room = face.inset(5, 4)
    if not progress.earned:
        bar, room = room.cut_bottom(8, 0)
        meter(ui, bar.inset(6, 0), progress.have / progress.need)
    words, picture = room.cut_bottom(max(18 if box.h < 100 else 29, room.h * 0.22))
    art = reward_art(reward, round(min(picture.w, picture.h) - 2))
    ui.put(art if progress.earned else faded(art), picture.centre)
    if progress.earned:
        ui.text(name, words, 16)
    else:
        if not isinstance(reward, Badge):
            mark, words = words.at_most(110).cut_left(14, 2)
            ui.put(icon_art(_UNITS[progress.measure], 14, QUIET), mark.centre)
        ui.text(count, words, 16, QUIET)
        ui.put(icon_art(icons.lock, 17, PANEL), (face.right - 15, face.y + 15))
    if control.chosen:
        chosen_mark(ui, face)
