"""Positions with a clear answer, made ahead of time."""
