"""Class mode: one screen for a whole room, at the teacher’s pace.

`setup` is its front page, and `teacher` runs any projected game.
"""
