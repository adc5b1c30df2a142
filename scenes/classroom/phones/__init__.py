"""A class whose phones join the projected game.

`projector` is the teacher's side, and `pupil` the child's.
"""
