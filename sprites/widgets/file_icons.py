"""Icons for managing players and files."""

sheet = "sheet"
bring_in = "bring_in"
send_out = "send_out"
pencil = "pencil"
dustbin = "dustbin"
link = "link"
