"""The bots of Rummy 21, and matches between them."""
