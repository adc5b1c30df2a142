"""Playing across devices: hosting, joining, and the tables of both games.

`together` is the way in. What keeps a device in touch with its room is in `scenes.table.room`.
"""
