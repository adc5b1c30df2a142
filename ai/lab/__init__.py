"""What a tournament measures, and the statistics that it reports.

`cli.lab` runs the games and writes the report.
"""
