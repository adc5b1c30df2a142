"""What every scene can reach: the host, the saves, the speaker and the stack."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from ai.pushpop.protocol import BotFactory
from game.catalog import Kind
from game.progress.player import Player
from game.starhunt.rules import Rules
from host.base import Host
from host.saves import Saves
from scenes.engine import i18n
from scenes.engine.notation import spoken
from scenes.engine.routes import Route
from scenes.engine.stack import Stack
from sounds.speaker import Speaker

if TYPE_CHECKING:
    from ai.starhunt.protocol import BotFactory as HuntBotFactory


@dataclass
class Options:
    """What the command line or the link asked for. None of it is saved."""

    preset: str | None = None
    opponent: str | None = None
    # The first game's seed. Each later game takes the next number.
    seed: int | None = None
    language: str | None = None
    # A bot from a file, which plays as the opponent called "guest".
    guest: BotFactory | None = None
    hides_rummy: bool = False
    # With a topic, the opponent is one of Star Hunt's.
    hunt_rules: Rules | None = None
    hunt_opponent: str | None = None
    hunt_guest: "HuntBotFactory | None" = None


class App:
    def __init__(
        self,
        host: Host,
        options: Options,
        rng: Random,
        today: Callable[[], date],
        router: Callable[["App", Route], None],
    ) -> None:
        self.host, self.options, self.rng, self.today = host, options, rng, today
        self._router = router
        self.saves = Saves(host.storage, rng)
        self.speaker = Speaker()
        self.stack = Stack()
        self.running = True
        self._is_heard = True
        # Whether the last press came from a presentation clicker.
        self.clicking = False
        # Sentences that are waiting to be shown.
        self.notices: list[str] = []
        # Called on every frame with the seconds passed, whatever scene is on top. True redraws.
        self.every_frame: list[Callable[[float], bool]] = []
        self.toggle_fullscreen: Callable[[], None] = host.toggle_fullscreen
        self.settings = self.saves.settings()
        # Only on a first visit, so that the game's own switch has the last word.
        if host.asks_for_less_motion() and not self.saves.players():
            self.settings = self.saves.change_settings(partial(replace, reduced_motion=True))
        self.player = self.saves.current_player()
        self._apply_settings()

    def understudy(self) -> "App":
        """A silent copy with a stack of its own, for a screen that is only rehearsed."""
        app = copy(self)
        app.speaker, app.stack, app._is_heard = Speaker(), Stack(), False
        app.stack.animated = self.stack.animated
        return app

    def offers(self, kind: Kind) -> bool:
        """Whether the menus show this game. Rummy 21 is the one that an adult can hide."""
        hides_rummy = self.settings.hide_rummy or self.options.hides_rummy
        return not (kind is Kind.RUMMY21 and hides_rummy)

    def go(self, route: Route) -> None:
        """Opens the screen that the route names."""
        self._router(self, route)

    def change_settings(self, **changes: Any) -> None:
        if "language" in changes:
            self.options.language = None
            self.host.forget_link("lang")
        self.settings = self.saves.change_settings(lambda old: replace(old, **changes))
        self._apply_settings()

    def _apply_settings(self) -> None:
        settings = self.settings
        asked = self.options.language, settings.language, settings.link_language
        tags = [*filter(None, asked), *self.host.languages()]
        locale = i18n.best_locale(tags) or i18n.BASE_LANGUAGE
        self.language = i18n.language_of(locale)
        i18n.use(locale, settings.times_sign, settings.divide_sign)
        self.speaker.set_volumes(settings.effects_volume, settings.music_volume)
        self.stack.animated = not settings.reduced_motion

    def change_player(self, change: Callable[[Player], Player]) -> None:
        self.player = self.saves.change_player(self.player.id, change)

    def change_preferences(self, **changes: Any) -> None:
        self.change_player(
            lambda old: replace(old, preferences=replace(old.preferences, **changes))
        )

    def new_seed(self) -> int:
        seed = self.options.seed
        if seed is None:
            return self.rng.getrandbits(63)
        self.options.seed = seed + 1
        return seed

    def say(self, text: str) -> None:
        """Tell a screen reader, and read aloud if that is switched on."""
        if not self._is_heard:
            return
        self.host.announce(text)
        if self.settings.read_aloud and self.host.has_voice(self.language):
            self.host.speak(spoken(text), self.language)
