"""A class: reading its list, and each pupil's progress."""
