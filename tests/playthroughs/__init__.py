"""Seeded playthroughs of every mode, compared with the transcripts in `transcripts/`.
`python -m tests.playthroughs --record [NAME...]` rewrites them after a change that is meant.
"""
