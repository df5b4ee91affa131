"""Tricks: follow the number that is led, and try to take nothing."""
