"""What a tournament measures, and the statistics that it reports."""
