"""Icons for the teacher's tools."""

menu = "menu"
undo = "undo"
stopwatch = "stopwatch"
screen = "screen"
bell = "bell"
flag = "finish"
code = "code"
