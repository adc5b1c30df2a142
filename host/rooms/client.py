"""One member's end of a room, as typed values. Poll it once a frame."""

import logging
from collections.abc import Callable
from dataclasses import replace
from enum import Enum
from random import Random
from typing import Any, NamedTuple

from game.core.rulebook import Decision, Event
from game.errors import MalformedError, PushPopError
from game.progress.player import Player
from game.pushpop.state import Game
from game.rooms import actions, news
from game.rooms.actions import (
    Action,
    Create,
    Entry,
    Fetch,
    Join,
    Leave,
    Request,
    Resume,
    Solve,
    SolveExact,
)
from game.rooms.consistency import check_lesson, check_play, check_room
from game.rooms.news import Began, Error, PlayView, Progress, RoomView, Said, State, Work
from game.rooms.room import check_setup
from game.rooms.values import CODE_LENGTH, REVISION, Kind, Reason, Setup, Stage, tidy_code
from host.rooms import tickets
from host.rooms.link import Link
from host.rooms.tickets import Ticket
from host.saves.classes import note_room_opened
from host.sockets import Socket
from host.storage import Storage

_log = logging.getLogger(__name__)
# How often to try a server that has never answered.
_FIRST_TRIES = 3
_MOST_KEPT = 50


class Status(Enum):
    IDLE = "idle"
    CONNECTING = "connecting"
    ONLINE = "online"
    # The values stay as they were, and actions wait.
    RECONNECTING = "reconnecting"
    # No room server answered.
    UNREACHABLE = "unreachable"
    # `ending` says why.
    ENDED = "ended"


class Heard(NamedTuple):
    """One game of a room, as far as it has been told."""

    play: PlayView
    events: tuple[Event, ...]
    views: tuple[Any, ...]


class RoomClient:
    def __init__(
        self,
        connect: Callable[[], Socket],
        storage: Storage,
        server: str = "",
        rng: Random | None = None,
    ) -> None:
        """`server` names what `connect` reaches, so that no other is shown this one's secrets."""
        self._connect, self._storage, self._server = connect, storage, server
        self._rng = rng or Random()
        self._link: Link | None = None
        self._reset(Status.IDLE)

    def _reset(self, status: Status) -> None:
        self.status = status
        self.ending: Reason | None = None
        self.room: RoomView | None = None
        self._clear_game()
        # The last game that was heard to end. The next may begin within the same `poll`.
        self._finished: Heard | None = None
        self._token = ""
        self._entry: Entry | None = None
        self._waiting: list[Request] = []
        # Those that are in the ticket, to be sent after a reload.
        self._kept: list[Request] = []
        self._in_flight: Request | None = None
        self._last_id, self._pause = 0, 0.0
        self._refusals: list[tuple[Action, Reason]] = []
        self._said: list[Said] = []
        self._progress: list[Player] = []
        self._work: list[Work] = []

    def _clear_game(self) -> None:
        self.play: PlayView | None = None
        self.began: Began | None = None
        # The game as this seat knew it after each event, and those events.
        self.views: tuple[Any, ...] = ()
        self.events: tuple[Event, ...] = ()

    @property
    def moments(self) -> tuple[Any, ...]:
        """`views`, under the name that was first offered for PushPop's. Else empty."""
        return self.views if self.views and isinstance(self.views[0], Game) else ()

    @property
    def sights(self) -> tuple[Any, ...]:
        """`views`, under the name that was first offered for another game's. Else empty."""
        return () if self.moments else self.views

    def create(self, setup: Setup, name: str = "", avatar: int = 0) -> None:
        key = None
        if setup.kind is Kind.CLASS:
            key = tickets.class_key(self._storage, self._server, note_room_opened(self._storage))
        self._enter(Create(tickets.new_secret(), setup, name, avatar, key))

    def join(self, code: str, name: str = "", avatar: int = 0) -> None:
        """`code` is a short code or an invitation. A seat held in that room is taken again."""
        code, saved = tidy_code(code)[:64], self._saved()
        token = saved.token if saved and saved.code == code[:CODE_LENGTH] else tickets.new_secret()
        self._enter(Join(token, code, name, avatar))

    def resume(self) -> bool:
        """Go back to the seat that this device last had on this server, if there is one."""
        if saved := self._saved():
            self._enter(Resume(saved.token))
        return saved is not None

    def act(self, action: Action) -> None:
        """It is sent until the server answers, and counts once, in the turn now in `play`."""
        if self._link and len(self._waiting) < _MOST_KEPT:
            self._last_id += 1
            self._waiting.append(Request(self._last_id, action, self.play.turn if self.play else 0))
            self._send_next()

    def leave(self) -> None:
        """Give up the seat for good. When a class's host leaves, the room closes."""
        if self._link:
            self._link.send(actions.to_text(Request(self._last_id + 1, Leave())))
        tickets.forget_ticket(self._storage, self._token)
        self.close()

    def close(self) -> None:
        """Hang up, and keep the seat."""
        self._stop(Status.IDLE)

    @property
    def pending(self) -> tuple[Action, ...]:
        """The actions that the server has not answered yet."""
        return tuple(request.action for request in self._waiting)

    @property
    def unsent(self) -> list[Request]:
        """The decisions and the answers among them. These outlast a reload."""
        return [
            each for each in self._waiting if isinstance(each.action, Decision | Solve | SolveExact)
        ]

    def heard_of(self, game: int) -> Heard | None:
        """The game with this number, if it is being played or was the last to end."""
        if self.play and self.play.game == game:
            return Heard(self.play, self.events, self.views)
        return self._finished if self._finished and self._finished.play.game == game else None

    def take_refusals(self) -> list[tuple[Action, Reason]]:
        taken, self._refusals = self._refusals, []
        return taken

    def take_said(self) -> list[Said]:
        taken, self._said = self._said, []
        return taken

    def take_progress(self) -> list[Player]:
        """In a class: a child's own progress, or for the host everyone's. Merge, don't add."""
        taken, self._progress = self._progress, []
        return taken

    def take_work(self) -> list[Work]:
        """For a class's host: the results that came with the progress."""
        taken, self._work = self._work, []
        return taken

    def poll(self, seconds: float) -> bool:
        """Returns whether anything has changed."""
        link, before = self._link, self.status
        if link is None:
            return False
        changed = False
        for text in link.poll(seconds):
            if self._link is link:
                changed |= self._hear(text)
        if self._link is link and not link.is_open:
            self._in_flight = None
            if self.room:
                self.status = Status.RECONNECTING
            elif link.failures >= _FIRST_TRIES:
                self._stop(Status.UNREACHABLE)
        self._pause = max(0, self._pause - seconds)
        self._send_next()
        if self._link and self.room and self.unsent != self._kept:
            self._kept = self.unsent
            tickets.keep_unsent(self._storage, self._token, self._kept)
        return changed or self.status is not before

    def _saved(self) -> Ticket | None:
        saved = tickets.saved_ticket(self._storage)
        return saved if saved and saved.server == self._server else None

    def _enter(self, entry: Entry) -> None:
        self.close()
        self._reset(Status.CONNECTING)
        self._token, self._entry = entry.token, entry

        def greeting() -> str:
            return actions.to_text(Resume(entry.token) if self.room else entry)

        self._link = Link(self._connect, greeting, self._rng)

    def _stop(self, status: Status) -> None:
        if self._link:
            self._link.drop()
        self._link, self.status, self._waiting = None, status, []

    def _send_next(self) -> None:
        ready = self.status is Status.ONLINE and not self._in_flight and not self._pause
        if ready and self._link and self._waiting:
            self._in_flight = self._waiting[0]
            self._link.send(actions.to_text(self._in_flight))

    def _hear(self, text: str) -> bool:
        message = None
        try:
            match message := news.from_text(text):
                case State() as state:
                    self._take_state(state)
                case Error() as error:
                    self._take_error(error)
                case Said() as said:
                    self._said = [*self._said, said][-_MOST_KEPT:]
                case Progress(players, work):
                    self._progress, self._work = list(players), list(work)
                case _:
                    return False
        except PushPopError as error:
            _log.warning("left the room, as its server made no sense: %s", error)
            # A state that can be read but does not fit suggests that the server has other rules.
            may_be_newer = self.room is None or self.room.revision > REVISION
            is_garbled = message is None and not may_be_newer
            self.ending = Reason.MALFORMED if is_garbled else Reason.VERSION
            self._stop(Status.ENDED)
        return True

    def _take_state(self, state: State) -> None:
        before = self._standing()
        room, play = state.room or self.room, None if state.lobby else state.play or self.play
        for event in state.events:
            self._take_event(event, play.seat if play else None)
        if room is None or (play and self.began is None and play.lesson is None):
            raise PushPopError("the server left out the room or the game")
        check_room(room, self.room)
        check_lesson(room, play)
        if play and self.began:
            check_play(room, play, self.began, self.views)
        if self.room is None:
            self._arrive(room, state.ack)
        self.room, self.play = room, play
        if play is None:
            self._clear_game()
        elif play.stage is Stage.OVER:
            self._finished = self.heard_of(play.game)
        self.status = Status.ONLINE
        if self._link:
            self._link.failures = 0
        self._settle(state.ack)
        if room.setup.kind is Kind.CLASS and self._standing() not in (before, None):
            self.act(Fetch())

    def _arrive(self, room: RoomView, ack: int) -> None:
        """Goes on from where an earlier connection to this seat stopped."""
        earlier = tickets.unsent_requests(self._storage, self._token)
        tickets.keep_ticket(self._storage, Ticket(self._token, room.code, self._server))
        counted = max([ack, *(each.id for each in earlier)])
        later = [each._replace(id=each.id + counted) for each in self._waiting]
        self._waiting, self._last_id = earlier + later, self._last_id + counted

    def _take_event(self, event: Event, seat: int | None) -> None:
        if isinstance(event, Began):
            check_setup(event.setup)
            self._clear_game()
            self.began, rulebook = event, event.setup.game.rulebook
            setup = rulebook.room_setup(event.setup, event.teams)
            self.views = rulebook.first_views(setup, event.setup.seats)
        elif self.began:
            setup = self.began.setup
            self.views = setup.game.rulebook.follow(self.views, event, seat, setup.seats)
        else:
            raise MalformedError("the server left out the beginning of the game")
        # An event that only amends the last view has no place of its own.
        self.events = (*self.events, event)[: len(self.views)]

    def _standing(self) -> tuple[bool, bool] | None:
        """Progress is fetched whenever this changes: on arrival, and as games begin and end."""
        room, play = self.room, self.play
        if self.status is Status.ONLINE and room and (room.is_host or room.you.seat is not None):
            return play is None, play is not None and play.stage is Stage.OVER
        return None

    def _take_error(self, error: Error) -> None:
        refused = self._in_flight
        if error.final:
            self._end(error.reason)
        elif error.reason is Reason.MALFORMED and self._is_opening_star_hunt():
            # That is all that a server from before this game can say.
            self._end(Reason.VERSION)
        elif refused and error.id is None and error.reason is Reason.TOO_FAST:
            self._in_flight, self._pause = None, 1.0
        elif refused and error.id in (refused.id, None):
            if error.reason is not Reason.REPEATED:
                self._refusals = [*self._refusals, (refused.action, error.reason)][-_MOST_KEPT:]
            self._settle(refused.id)

    def _is_opening_star_hunt(self) -> bool:
        entry = self._entry
        return self.room is None and isinstance(entry, Create) and entry.setup.game is Kind.STARHUNT

    def _end(self, reason: Reason) -> None:
        # At the door, this means that another phone has the child's name, and the token is spent.
        is_spent = reason is Reason.REPLACED and self.room is None
        if is_spent or reason in (Reason.NO_ROOM, Reason.REMOVED, Reason.CLOSED, Reason.EXPIRED):
            tickets.forget_ticket(self._storage, self._token)
        self.ending = reason
        self._stop(Status.ENDED)
        if is_spent and isinstance(self._entry, Join):
            self._enter(replace(self._entry, token=tickets.new_secret()))

    def _settle(self, answered: int) -> None:
        self._waiting = [request for request in self._waiting if request.id > answered]
        if self._in_flight and self._in_flight.id <= answered:
            self._in_flight = None
