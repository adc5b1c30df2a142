"""Class mode: one screen for a whole room, at the teacher’s pace."""
