"""The web site: building it, writing it to a folder, and serving it."""
