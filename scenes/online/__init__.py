"""Playing across devices: hosting, joining, and the tables of both games."""
