"""The tournament's report. `page`, `charts` and `files` serve any game."""
