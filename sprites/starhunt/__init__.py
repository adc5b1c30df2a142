"""The art that only Star Hunt uses: the marks in the sky, and the points."""
