"""Starts and resumes games on this device, and books them to the player."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ai.errors import BotError
from ai.pushpop.buddy import Buddy, Shift, next_care
from ai.pushpop.catalog import BUILT_IN
from ai.pushpop.profiler.bot import Level6
from ai.pushpop.protocol import BotFactory
from ai.pushpop.seated import SeatedBot
from game.errors import PushPopError
from game.progress.player import Player
from game.progress.recording import record_game
from game.pushpop import sitting as sittings
from game.pushpop.record import Record
from game.pushpop.rules import Rules
from game.pushpop.sitting import Seat, Sitting
from game.pushpop.state import Phase
from host.saves import MAX_GAME_LENGTH
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.replacing import ask_before_replacing
from scenes.engine.steps import Step
from scenes.pushpop.board import Table
from scenes.pushpop.coach.learners import afresh, kept, tell
from scenes.pushpop.coach.recorder import Recorder
from scenes.pushpop.local import Change, LocalGame
from scenes.pushpop.result import Afterword, Result
from scenes.pushpop.scene import TableScene
from scenes.table.characters import (
    FRIEND,
    GUEST_BOT,
    PROFILER,
    bot_rider,
    distinct,
    guest_rider,
    own_rider,
    player_rider,
)
from sprites.characters.balloons import Rider

# Leaves room in a save for all but the choices.
_LONGEST_SAVED = MAX_GAME_LENGTH - 2_000


def new_game(
    app: App, rules: Rules, others: tuple[Seat, ...], teams: tuple[int, ...] | None = None
) -> TableScene:
    """The current player takes the first seat."""
    seats = (Seat(player=app.player.id), *others)
    return resume(app, Sitting.begin(rules, seats, app.new_seed(), teams))


def start_game(
    app: App, rules: Rules, others: tuple[Seat, ...], teams: tuple[int, ...] | None = None
) -> None:
    open_table(app, partial(new_game, app, rules, others, teams))


def open_table(app: App, new_table: Callable[[], TableScene]) -> None:
    """Asks first, if it would take the place of a game in which a card has been thrown."""

    def start() -> None:
        app.stack.reset(new_table())

    saved = saved_game(app)
    if saved and saved.choices:
        words = _("You have a game that is not finished.")
        ask_before_replacing(app, words, lambda: app.stack.reset(resume(app, saved)), start)
    else:
        start()


def saved_game(app: App, slot: str = sittings.KIND) -> Sitting | None:
    saved = app.saves.game(app.player.id, slot)
    with suppress(PushPopError):
        # The table always gives the first seat to the current player.
        if saved is not None and not (sitting := sittings.from_json(saved)).seats[0].bot:
            return sitting
    return None


def resume(app: App, sitting: Sitting) -> TableScene:
    return TableScene(app, _script(app, sitting))


def table_for(app: App, sitting: Sitting) -> Table:
    players = (
        {player.id: player for player in app.saves.players()}
        if len(sitting.seats) > 2 or sitting.seats[1].player
        else {}
    )
    riders: list[Rider] = [player_rider(app.player)]
    for seat, (bot, player_id) in enumerate(sitting.seats[1:], 1):
        if bot:
            riders.append(bot_rider(bot, seat))
        elif player_id in players:
            riders.append(player_rider(players[player_id], seat))
        else:
            riders.append(guest_rider(seat, riders))
    alone = all(seat.bot for seat in sitting.seats[1:])
    if alone:
        riders[0] = own_rider(app.player)
    return Table(app, distinct(riders), 0 if alone else None, app.player.preferences.card_back)


def _factory(app: App, bot: str) -> BotFactory:
    if bot == "buddy":
        return partial(Buddy, care=app.player.care)
    if bot == PROFILER:
        return partial(Level6, profile=app.player.habits)
    if bot == GUEST_BOT and app.options.guest:
        return app.options.guest
    # A saved game never names a file to run, so a level stands in for a bot that is not here.
    return BUILT_IN.get(bot, BUILT_IN["level2"])


def _script(app: App, sitting: Sitting) -> Iterator[Step]:
    before, table = app.player, table_for(app, sitting)
    seats = enumerate(sitting.seats)
    factories = {seat: _factory(app, bot) for seat, (bot, _id) in seats if bot}
    if len(factories) > 1:
        # One learner in two seats would see two hands.
        factories = {seat: afresh(factory) for seat, factory in factories.items()}
    bots = {seat: SeatedBot(factory, sitting.seed, seat) for seat, factory in factories.items()}
    recorder = Recorder(app.saves)
    local = LocalGame(table, sitting, bots, partial(_keep, app, recorder), recorder.study)
    try:
        yield from local.play()
    except BotError as error:
        app.notices.append(_("The bot has stopped: {error}").format(error=error))
        app.stack.reset()
        return
    game, opponent = local.sitting.game, _opponent(sitting, 0)
    _tell_guest(app, local.sitting, bots)

    rematch = partial(start_game, app, game.rules, sitting.seats[1:], game.teams)
    shift = next_care(before.care, game.has_won(0)).shift if opponent == "buddy" else Shift.SAME
    rated = opponent if opponent in BUILT_IN else None
    app.stack.replace(Result(table, game, rematch, Afterword(before, rated, shift)))


def _tell_guest(app: App, finished: Sitting, bots: dict[int, SeatedBot]) -> None:
    names = tuple(seat.bot or "player" for seat in finished.seats)
    if app.options.guest is None or GUEST_BOT not in names:
        return
    seats = [seat for seat, name in enumerate(names) if name == GUEST_BOT]
    try:
        for seat in seats:
            tell(bots[seat].bot, Record(names, finished.game), seat)
    except BotError as error:
        app.notices.append(_("The bot has stopped: {error}").format(error=error))
    if len(bots) == 1:
        app.options.guest = kept(app.options.guest, bots[seats[0]].bot)


def _opponent(sitting: Sitting, seat: int) -> str:
    """The name that the game is counted under."""
    others = [each for other, each in enumerate(sitting.seats) if other != seat]
    return others[0].bot or FRIEND if len(others) == 1 else FRIEND


def _keep(
    app: App, recorder: Recorder, sitting: Sitting, answered: tuple[int, Change] | None
) -> None:
    over = sitting.game.phase is Phase.OVER

    def change_at(seat: int, player: Player) -> Player:
        if answered and answered[0] == seat:
            player = answered[1](player)
        if over:
            opponent, won = _opponent(sitting, seat), sitting.game.has_won(seat)
            player = recorder.with_game(record_game(player, opponent, won), sitting.game, seat)
            if opponent == "buddy":
                player = replace(player, care=next_care(player.care, won).care)
        return player

    saved = None if over or len(sitting.choices) > _LONGEST_SAVED else sittings.to_json(sitting)
    app.player = app.saves.save_game(app.player.id, saved, partial(change_at, 0))
    for seat, (_bot, player_id) in enumerate(sitting.seats[1:], 1):
        if player_id and (over or answered):
            # They may have been deleted since the game began.
            with suppress(PushPopError):
                app.saves.change_player(player_id, partial(change_at, seat))
