"""Who plays on this device.

`player_list` is the way in to adding, editing, exporting and importing them.
"""
