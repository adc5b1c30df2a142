"""A class whose phones join the projected game."""
