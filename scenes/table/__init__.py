"""The PushPop table: its layout, the steps of a game, and the scripts that run them."""
