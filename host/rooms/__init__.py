"""A device's end of a room: the client, its link, and the ticket that keeps its seat.

The messages are in game.rooms.
"""
