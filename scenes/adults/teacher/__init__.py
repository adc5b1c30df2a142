"""The teacher's pages: the class list, its progress, and paper."""
