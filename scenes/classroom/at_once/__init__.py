"""A class in which every child plays at once: the projector's screens, and the phones'.

`own_games` plays and `reporting` tells the room. `duel` is the picture that both sides show.
"""
