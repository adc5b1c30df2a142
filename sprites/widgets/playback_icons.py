"""Icons for watching a game, and for looking back at one."""

faster = "faster"
slower = "slower"
step = "step"
magnifier = "magnifier"
