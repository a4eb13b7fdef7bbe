"""A course of exercises that mark themselves. The handouts are stored as text, since they are unfinished."""
