"""Tournaments that a server runs: their people, rounds and tables, kept in the database."""
