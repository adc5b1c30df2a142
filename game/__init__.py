"""Rules, records and progress, as plain values with no I/O."""
