"""Hints and reviews for a server's tables, worked out in other processes."""
