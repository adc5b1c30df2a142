"""The server behind `pushpop serve`: the site, and the rooms of docs/reference/protocol.md.

It holds transport, journals and limits. What happens inside a room is in game/rooms.
"""
