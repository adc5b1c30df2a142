"""What one connection has been told, so that it is sent only what is new."""

from typing import Any

from game.rooms.news import PlayView, RoomView, State
from game.rooms.room import Person, Room


class Teller:
    def __init__(self, room: Room[Any], person: Person) -> None:
        self._room, self._person = room, person
        self._ack: int | None = None
        self._room_view: RoomView | None = None
        self._play: PlayView | None = None
        self._events = 0

    def next_state(self, saving: bool = True) -> State | None:
        room, person, before = self._room, self._person, self._play
        view, play = room.room_view(person)._replace(saving=saving), room.play_view(person)
        # A child who joins a team in the middle of a game is told it again, from that seat.
        goes_on = play and before and (play.game, play.seat) == (before.game, before.seat)
        start = self._events if goes_on else 0
        events = room.events(person, start)
        if (person.ack, view, play, events) == (self._ack, self._room_view, before, ()):
            return None
        state = State(
            person.ack,
            None if view == self._room_view else view,
            None if play == before else play,
            events,
            lobby=play is None,
        )
        self._ack, self._room_view, self._play = person.ack, view, play
        self._events = start + len(events)
        return state
