"""The wordless stories: what a script is, the scripts, and the one player that acts them out."""
