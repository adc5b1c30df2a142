"""The game that `--topic` or `?topic=` names, and how long that link stays in the address."""

from game.core.session import Seat
from game.starhunt.rulebook import HuntSession
from scenes.engine.app import App
from scenes.starhunt.chosen import FIRST_RIVAL, chosen_rules, chosen_seat
from scenes.starhunt.games import resume, saved_game, start_game
from scenes.starhunt.result import HuntResult
from scenes.table.scene import TableScene


class LinkedGame:
    """The link lasts through its game and "Play again", so that a reload goes straight on.

    Once the child goes anywhere else, it is taken out of the address.
    """

    def __init__(self, app: App) -> None:
        self.app = app
        self._rules, self._seed = chosen_rules(app), app.options.seed
        # The friend of the last game may not be here now.
        self._other = Seat(chosen_seat(app).bot or FIRST_RIVAL)

    def follow(self) -> None:
        app, saved = self.app, saved_game(self.app)
        if saved and self._is_like(saved) and self._seed in (None, saved.deals.seed):
            if self._seed is not None:
                app.options.seed = self._seed + 1
            app.stack.reset(resume(app, saved))
        else:
            start_game(app, self._rules, self._other)
        # The table, or the question about an unfinished game.
        self._screen = app.stack.scenes[1]
        app.every_frame.append(self._watch)

    def _is_like(self, session: HuntSession) -> bool:
        return (session.setup.rules, session.seats[1]) == (self._rules, self._other)

    def _watch(self, _seconds: float) -> bool:
        app = self.app
        screen = app.stack.scenes[:2][-1]
        if screen is self._screen or isinstance(screen, HuntResult):
            return False
        self._screen = screen
        saved = saved_game(app) if isinstance(screen, TableScene) else None
        if saved is None or not self._is_like(saved):
            app.host.forget_link("topic", "twist", "opponent", "seed")
            app.every_frame.remove(self._watch)
        elif self._seed is not None:
            # Each game has the next seed, and a reload must know this one for the link's.
            app.host.keep_link("seed", str(saved.deals.seed))
        return False
