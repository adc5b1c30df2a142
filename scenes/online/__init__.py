"""Playing across devices: hosting, joining, and the tables of both games.

`together` is the way in, and `connection` keeps a device in touch with its room.
"""
